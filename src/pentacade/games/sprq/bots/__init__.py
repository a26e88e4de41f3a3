"""SPRQ's bots: what `check`, `solve` and `simulate` run."""

from pentacade.games.sprq.bots.audit import audit
from pentacade.games.sprq.bots.simulation import simulate
from pentacade.games.sprq.bots.solver import judge, solve, solve_mode

__all__ = ["audit", "judge", "simulate", "solve", "solve_mode"]
