"""Co-op: parties, shared fights, gifts and trades."""
