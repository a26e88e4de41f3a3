"""What the lobby offers: saves to continue, games to start, and the leaderboards."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from pentacade.engine.achievements import Trophies
from pentacade.engine.context import Standing
from pentacade.engine.documents import decode
from pentacade.engine.errors import Failure
from pentacade.engine.game import LEAGUE
from pentacade.engine.packs.manifest import Pack
from pentacade.engine.referee import Referee
from pentacade.host.host import Host, Wish
from pentacade.host.shelf import is_extra
from pentacade.host.visit import Visit
from pentacade.store import boards, saves
from pentacade.store.accounts import Account
from pentacade.store.saves import Save
from pentacade.store.worlds import StoredWorld

SAVES_SHOWN = 4
_STANDINGS_SHOWN = 10


class Shelved(NamedTuple):
    cabinet: str
    save: Save


class Choice(Struct, frozen=True):
    label: str
    detail: str
    cabinet: str
    poster: Pack
    slot: int | None = None
    """None starts a new one."""
    earned: int = 0
    """How many of the cabinet's achievements the player has, in any save."""


class Leaderboard(Struct, frozen=True):
    game: str
    """The id of its cabinet."""
    game_title: str
    id: str
    title: str
    unit: str
    standings: Sequence[Standing]


@dataclass(frozen=True)
class Lobby:
    host: Host
    account: Account

    async def saves(self) -> list[Shelved]:
        """Those that can be played here, the most recent first."""
        own = await self.host.clerk.transact(lambda db, _: saves.of_account(db, self.account.id))
        return [
            Shelved(cabinet, save)
            for save in filter(self.host.offers, own)
            if (cabinet := self.host.shelf.cabinet_for(save.game, save.pack))
        ]

    async def earned(self, own: Sequence[Shelved]) -> dict[str, set[str]]:
        """By cabinet, the achievements that any of these saves has."""
        posters = self.host.shelf.posters

        def read(connection: Connection, now: datetime) -> dict[str, set[str]]:
            found: dict[str, set[str]] = {cabinet: set() for cabinet in posters}
            for cabinet, save in own:
                if stored := StoredWorld(connection, save, now).read((Trophies.kind, save.id)):
                    with suppress(Failure):  # One damaged save mustn't shut the lobby.
                        found[cabinet] |= decode(Trophies, stored).earned_in(posters[cabinet])
            return found

        return await self.host.clerk.transact(read)

    async def choices(self) -> list[Choice]:
        """The latest saves, and then for each cabinet a way to go on, and a way to start."""
        own, posters = await self.saves(), self.host.shelf.posters
        latest = own[:SAVES_SHOWN]
        offered = [_continuing(it, own, posters[it.cabinet]) for it in latest]
        for cabinet, poster in posters.items():
            here, title = [it for it in own if it.cabinet == cabinet], poster.pack.title
            league = next((it for it in here if it.save.realm == LEAGUE), None)
            if here and (last := league or here[0]) not in latest:
                offered.append(_continuing(last, own, poster))
            if not here:
                detail = "" if is_extra(cabinet) else "It saves as you go."
                offered.append(Choice(f"Play {title}", detail, cabinet, poster))
            elif not league:
                detail = "Your other saves are kept."
                offered.append(Choice(f"New game of {title}", detail, cabinet, poster))
        earned = await self.earned(own)
        return [replace(choice, earned=len(earned[choice.cabinet])) for choice in offered]

    async def choose(self, choice: Choice) -> Visit:
        return await self.open(choice.cabinet, Wish(choice.slot, new=choice.slot is None))

    async def open(self, cabinet: str, wish: Wish) -> Visit:
        return await self.host.visit(self.account, await self.host.shelf.referee(cabinet), wish)


async def leaderboards(host: Host) -> list[Leaderboard]:
    """An extra pack's are left out while they are empty, since there may be dozens."""
    referees = {cabinet: await host.shelf.referee(cabinet) for cabinet in host.shelf.posters}

    def read(connection: Connection, now: datetime) -> list[Leaderboard]:
        return [
            Leaderboard(cabinet, it.pack.pack.title, board.id, board.title, board.unit, top)
            for cabinet, it in referees.items()
            for board in it.game.boards
            if (top := _standings(connection, it, board.id)) or not is_extra(cabinet)
        ]

    return await host.clerk.transact(read)


def _continuing(shelved: Shelved, own: Sequence[Shelved], poster: Pack) -> Choice:
    cabinet, save = shelved
    has_others = sum(other.cabinet == cabinet for other in own) > 1
    label = f"Continue {poster.pack.title}" + (f", slot {save.slot}" if has_others else "")
    return Choice(label, save.summary, cabinet, poster, save.slot)


def _standings(connection: Connection, referee: Referee[Any], board: str) -> list[Standing]:
    top = boards.top(connection, referee.game.id, referee.pack.pack.id, board, _STANDINGS_SHOWN)
    return [Standing(best.name, abs(best.score)) for best in top]
