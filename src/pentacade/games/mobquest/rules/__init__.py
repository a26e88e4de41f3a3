"""The puzzle itself: pure functions from one state to the next, for play and search alike."""
