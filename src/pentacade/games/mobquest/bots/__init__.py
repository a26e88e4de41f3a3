"""Mob Quest's bots: what `check`, `solve` and `simulate` run."""

from pentacade.games.mobquest.bots.simulation import simulate
from pentacade.games.mobquest.bots.solver import audit, judge, solve

__all__ = ["audit", "judge", "simulate", "solve"]
