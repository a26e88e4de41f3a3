"""Replays: a game as a file, which can be watched for good and checked against the rules."""
