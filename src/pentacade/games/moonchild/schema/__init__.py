"""What a pack for this game holds."""
