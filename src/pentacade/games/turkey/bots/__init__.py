"""Turkey Races' bots: what `check`, `solve` and `simulate` run."""

from pentacade.games.turkey.bots.audit import audit, judge, solve
from pentacade.games.turkey.bots.simulation import simulate

__all__ = ["audit", "judge", "simulate", "solve"]
