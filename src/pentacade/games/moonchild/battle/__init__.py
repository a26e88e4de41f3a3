"""Fights: the six-step attack, and all that is built on it."""
