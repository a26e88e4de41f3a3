"""A race, as a pure function of the pack's figures, a seed and five entrants."""
