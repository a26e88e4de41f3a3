"""Two radio commentators, who know only what has happened so far."""

from pentacade.games.turkey.race.commentary.booth import Booth, commentary
from pentacade.games.turkey.race.commentary.remarks import Remark

__all__ = ["Booth", "Remark", "commentary"]
