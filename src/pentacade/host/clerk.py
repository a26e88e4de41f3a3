"""The way from the event loop to the store."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from math import inf

from sqlalchemy import Connection

from pentacade.engine.errors import Failure
from pentacade.host.bells import Bells
from pentacade.host.onlookers import Onlookers
from pentacade.store.base import InDoubt, Store, T, Unavailable

Clock = Callable[[], datetime]

_AWAY = "The arcade can't reach its saves just now. Try again shortly, or tell its host."
_IN_DOUBT = (
    "The arcade can't reach its saves just now, and can't tell whether that was saved. Check "
    "before you do it again."
)
_REPORTED_EVERY = timedelta(minutes=1)

_log = logging.getLogger(__name__)


def real_time() -> datetime:
    return datetime.now(UTC)


@dataclass
class Clerk:
    store: Store
    clock: Clock
    bells: Bells
    is_public: bool = False
    """If so the store's troubles, which name its files and servers, are for the log alone."""
    onlookers: Onlookers = field(default_factory=Onlookers, init=False)
    transactions: int = field(default=0, init=False)
    """How many are waiting or under way."""
    on_command: Callable[[str, str, float], None] = lambda game, outcome, seconds: None
    found_sound: datetime | None = field(default=None, init=False)
    """When a trial write last went through, if there has been no trouble since."""
    _last_report: datetime | None = field(default=None, init=False)

    def seconds_until(self, moment: datetime | None) -> float:
        """Infinite for one that has passed, so that a failed look isn't tried again at once."""
        seconds = (moment - self.clock()).total_seconds() if moment else 0
        return seconds if seconds > 0 else inf

    async def transact(self, work: Callable[[Connection, datetime], T]) -> T:
        """Run one transaction, at one reading of the clock.

        A bug is logged and becomes a Failure, with nothing written.
        """
        self.transactions += 1
        try:
            return await asyncio.wrap_future(self.store.submit(lambda db: work(db, self.clock())))
        except Unavailable as trouble:
            self.found_sound = None
            if not self.is_public:
                raise
            self._report(trouble)
            raise Unavailable(_IN_DOUBT if isinstance(trouble, InDoubt) else _AWAY) from trouble
        except Failure:
            raise
        except Exception as bug:
            _log.exception("A transaction was rolled back")
            raise Failure(
                "Sorry: that ran into a bug in Pentacade. Nothing was changed, and the details are "
                "in the log."
            ) from bug
        finally:
            self.transactions -= 1

    def _report(self, trouble: Unavailable) -> None:
        """Now and then, since every connection meets it at every heartbeat."""
        now = self.clock()
        if self._last_report is None or abs(now - self._last_report) >= _REPORTED_EVERY:
            _log.error("%s", trouble)
            self._last_report = now
