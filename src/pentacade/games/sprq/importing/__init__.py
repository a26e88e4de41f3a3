"""Converting the original SPRQ's rooms.json into a pack. docs/importing.md is the guide."""
