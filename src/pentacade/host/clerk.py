"""The way from the event loop to the store."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from math import inf

from sqlalchemy import Connection

from pentacade.engine.errors import Failure
from pentacade.host.bells import Bells
from pentacade.store.base import Store, T

Clock = Callable[[], datetime]

_log = logging.getLogger(__name__)


def real_time() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Clerk:
    store: Store
    clock: Clock
    bells: Bells

    def seconds_until(self, moment: datetime | None) -> float:
        """Infinite for one that has passed, so that a failed look isn't tried again at once."""
        seconds = (moment - self.clock()).total_seconds() if moment else 0
        return seconds if seconds > 0 else inf

    async def transact(self, work: Callable[[Connection, datetime], T]) -> T:
        """Run one transaction, at one reading of the clock.

        A bug is logged and becomes a Failure, with nothing written.
        """
        try:
            return await asyncio.wrap_future(self.store.submit(lambda db: work(db, self.clock())))
        except Failure:
            raise
        except Exception as bug:
            _log.exception("A transaction was rolled back")
            raise Failure(
                "Sorry: that ran into a bug in Pentacade. Nothing was changed, and the details are "
                "in the log."
            ) from bug
