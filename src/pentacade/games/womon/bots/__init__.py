"""This game's bots: what `check`, `solve` and `simulate` run."""

from pentacade.games.womon.bots.audit import audit
from pentacade.games.womon.bots.simulation import simulate
from pentacade.games.womon.bots.solver import judge, solve

__all__ = ["audit", "judge", "simulate", "solve"]
