"""Ted Moonchild and the Roadies in Space: a rock-and-roll RPG."""
