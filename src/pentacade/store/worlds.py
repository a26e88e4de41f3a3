"""One world within one transaction: what rules read from it, and what they write back."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from operator import attrgetter

from msgspec.structs import replace
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from pentacade.engine.circumstances import Circumstances
from pentacade.engine.context import Changes, Notice, Standing, Visitor
from pentacade.engine.documents import Key, Stored
from pentacade.store import (
    accounts,
    badges,
    boards,
    channels,
    journal,
    notices,
    presence,
    receipts,
    schema,
    timers,
)
from pentacade.store.prepared import Prepared
from pentacade.store.saves import Save
from pentacade.store.schema import documents, saves

_THE_DOCUMENT = (
    (documents.c.world == bindparam("of_world"))
    & (documents.c.kind == bindparam("of_kind"))
    & (documents.c.id == bindparam("of_id"))
)
_READ = Prepared(select(documents.c.version, documents.c.body).where(_THE_DOCUMENT))
_INSERT = Prepared(insert(documents), "world", "kind", "id", "version", "body")
_UPDATE = Prepared(update(documents).where(_THE_DOCUMENT), "version", "body")
_DELETE = Prepared(delete(documents).where(_THE_DOCUMENT))
_NAME = Prepared(
    select(accounts.TITLE).join_from(saves, schema.accounts).where(saves.c.id == bindparam("save"))
)


class StoredWorld:
    """A save's world, as the engine's `World`."""

    def __init__(self, connection: Connection, save: Save, now: datetime) -> None:
        self._connection = connection
        self._save = save
        self._now = now
        self._boards_read: dict[str, Sequence[Standing]] = {}
        self._notices_read: Sequence[Notice] = ()

    @property
    def is_shared(self) -> bool:
        return self._save.realm is not None

    def names(self, players: Collection[str]) -> Mapping[str, str]:
        found = ((player, _NAME.first(self._connection, save=player)) for player in players)
        return {player: row[0] for player, row in found if row}

    def read(self, key: Key) -> Stored | None:
        row = _READ.first(self._connection, **self._where(key))
        return Stored(*row) if row else None

    def present(self, place: str | None) -> Sequence[Visitor]:
        if not self.is_shared:
            return ()
        return presence.visitors(self._connection, self._save.world, place, self._now)

    def top(self, board: str, count: int) -> Sequence[Standing]:
        best = boards.top(self._connection, self._save.game, self._save.pack, board, count)
        self._boards_read[board] = max(best, self._boards_read.get(board, ()), key=len)
        return best

    def notices(self, count: int) -> Sequence[Notice]:
        newest = notices.newest(self._connection, self._save, count)
        self._notices_read = max(newest, self._notices_read, key=len)
        return newest

    def circumstances(self, name: str) -> Circumstances:
        """With what has been read from beyond this world, less the ids of other saves."""
        read = {
            board: [it if it.player == self._save.id else replace(it, player="") for it in best]
            for board, best in self._boards_read.items()
        }
        return Circumstances(name, boards=read, notices=self._notices_read)

    def write(self, changes: Changes) -> None:
        for key, stored in changes.documents.items():
            self._write_document(key, stored)
        # In one order for everybody, or two who swap rooms would each wait for the other.
        for message in sorted(changes.messages, key=attrgetter("place")):
            channel = channels.of_place(self._save.world, message.place)
            channels.post(self._connection, channel, message.sender, message.text, self._now)
        for name, due in changes.timers.items():
            timers.OF_SAVES.set(self._connection, self._save.id, name, due)
        for name, due in changes.world_timers.items():
            timers.OF_WORLDS.set(self._connection, self._save.world, name, due)
        for (board, player), score in changes.scores.items():
            boards.post(self._connection, player, board, score, self._now)
        for text in changes.notices:
            notices.post(self._connection, self._save, text, self._now)
        for badge, player in changes.badges.items():
            badges.award(self._connection, badge, player)
        for player, since in changes.forgotten.items():
            journal.wipe(self._connection, player)
            receipts.wipe(self._connection, player, since)
            self._connection.execute(update(saves).filter_by(id=player).values(summary=""))
        for player, log in changes.letters.items():
            seen = None if self.is_shared else self.circumstances(self.names([player])[player])
            journal.append(self._connection, player, self._now, "wake", "", log, seen)

    def _where(self, key: Key) -> dict[str, str]:
        return {"of_world": self._save.world, "of_kind": key[0], "of_id": key[1]}

    def _write_document(self, key: Key, stored: Stored | None) -> None:
        connection, (kind, id) = self._connection, key
        if stored is None:
            _DELETE.run(connection, **self._where(key))
        elif not _UPDATE.run(connection, **self._where(key), **stored._asdict()):
            _INSERT.run(connection, world=self._save.world, kind=kind, id=id, **stored._asdict())
