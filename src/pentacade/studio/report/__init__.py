"""A simulation as one HTML page. It draws whatever charts it is given, and names no game."""
