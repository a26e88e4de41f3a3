"""The Randomizer: a shuffled city, against the clock."""
