"""Packs: folders of TOML that hold a game's prose, figures and look."""
