"""The ways in which a player meets a game. No front knows any game."""
