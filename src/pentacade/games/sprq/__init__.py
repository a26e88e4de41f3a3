"""SPRQ: a text adventure across Vancouver, where soup is power. Start reading at game.py."""
