"""Tools for authors: checking, solving and simulating a pack."""
