"""WoMon Online: a term at an academy for monster tamers."""
