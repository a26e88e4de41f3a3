"""Joins games to the store: accounts, saves, and each command as one transaction."""
