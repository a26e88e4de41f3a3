"""The meeting: its hours, the pool, the races that it runs, and its seasons."""
