"""What a WoMon pack holds."""
