"""What every game stands on. Nothing here knows of a screen, a socket or SQL."""
