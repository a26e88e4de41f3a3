"""Turkey Races: a spectator sport. Start reading at race/run.py."""
