"""This game's bots: what `check`, `solve` and `simulate` run."""

from pentacade.games.moonchild.bots.audit import audit
from pentacade.games.moonchild.bots.simulation import simulate
from pentacade.games.moonchild.bots.solver import judge, solve

__all__ = ["audit", "judge", "simulate", "solve"]
