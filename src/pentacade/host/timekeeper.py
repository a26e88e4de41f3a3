"""Runs worlds' timers: for whoever looks at a world first, or else at a server's heartbeat."""

import asyncio
import logging
from collections.abc import Hashable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from msgspec.structs import replace
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from pentacade.engine.context import NOBODY, Changes, Wake
from pentacade.engine.errors import Failure
from pentacade.engine.referee import Referee
from pentacade.host.clerk import Clerk
from pentacade.host.shelf import Shelf
from pentacade.store import channels, timers
from pentacade.store.saves import Save
from pentacade.store.worlds import StoredWorld

_PUT_OFF = timedelta(minutes=5)

_log = logging.getLogger(__name__)


async def keep_time(clerk: Clerk, shelf: Shelf) -> None:
    """A private world is left until its player comes back, since nobody else could tell."""
    while True:
        with suppress(Failure):
            for world, game, pack, realm in await clerk.transact(timers.shared_worlds_overdue):
                if cabinet := shelf.cabinet_for(game, pack):
                    nobodys = nobodys_save(world, game, pack, realm, clerk.clock())
                    work = partial(catch_up, await shelf.referee(cabinet), nobodys)
                    clerk.bells.ring(*await clerk.transact(work))
        await asyncio.sleep(clerk.bells.heartbeat)


def nobodys_save(world: str, game: str, pack: str, realm: str, now: datetime) -> Save:
    """For looking at a shared world with no player."""
    return Save(NOBODY.id, "", game, pack, 0, world, 0, "", realm, now)


def catch_up(
    referee: Referee[Any], save: Save, connection: Connection, now: datetime
) -> set[Hashable]:
    """Wake a save's world for each timer, as of when it was due. Returns the bells to ring.

    A wake that fails is put off, so that it shuts nobody out of the world meanwhile.
    """
    touched: set[Hashable] = set()
    if referee.game.wake_world:
        while timer := timers.OF_WORLDS.take_overdue(connection, save.world, now):
            name, due = timer
            world = StoredWorld(connection, replace(save, id=NOBODY.id), due)
            try:
                changes = referee.wake_world(world, Wake(name), due)
            except DBAPIError:
                raise
            except Exception:
                _log.exception("The timer %s of %s failed, and is put off", name, save.game)
                changes = Changes(world_timers={name: now + _PUT_OFF})
            world.write(changes)
            touched |= bells_for(save, changes)
    return touched


def bells_for(save: Save, changes: Changes) -> set[Hashable]:
    places = (channels.of_place(save.world, message.place) for message in changes.messages)
    return {*places, *changes.letters}
