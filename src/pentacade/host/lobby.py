"""What the lobby offers: saves to continue, games to start, and the leaderboards."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct

from pentacade.engine.context import Standing
from pentacade.engine.game import LEAGUE
from pentacade.engine.packs.manifest import Pack
from pentacade.host.host import Host, Wish
from pentacade.host.visit import Visit
from pentacade.store import boards, saves
from pentacade.store.accounts import Account
from pentacade.store.saves import Save

SAVES_SHOWN = 4
_STANDINGS_SHOWN = 10


class Choice(Struct, frozen=True):
    label: str
    detail: str
    game: str
    poster: Pack
    slot: int | None = None
    """None starts a new one."""


class Leaderboard(Struct, frozen=True):
    game: str
    game_title: str
    id: str
    title: str
    unit: str
    standings: Sequence[Standing]


@dataclass(frozen=True)
class Lobby:
    host: Host
    account: Account

    async def saves(self) -> list[Save]:
        """Those that can be played here, the most recent first."""
        offered = {(game, poster.pack.id) for game, poster in self.host.shelf.posters.items()}
        own = await self.host.clerk.transact(lambda db, _: saves.of_account(db, self.account.id))
        return [
            save for save in own if (save.game, save.pack) in offered and self.host.offers(save)
        ]

    async def choices(self) -> list[Choice]:
        own, posters = await self.saves(), self.host.shelf.posters
        offered = [_continuing(save, own, posters[save.game]) for save in own[:SAVES_SHOWN]]
        for game, poster in posters.items():
            if league := next((it for it in own if (it.game, it.realm) == (game, LEAGUE)), None):
                if league not in own[:SAVES_SHOWN]:
                    offered.append(_continuing(league, own, poster))
                continue
            if any(save.game == game for save in own):
                label, detail = f"New game of {poster.pack.title}", "Your other saves are kept."
            else:
                label, detail = f"Play {poster.pack.title}", "It saves as you go."
            offered.append(Choice(label, detail, game, poster))
        return offered

    async def choose(self, choice: Choice) -> Visit:
        return await self.open(choice.game, Wish(choice.slot, new=choice.slot is None))

    async def open(self, game: str, wish: Wish) -> Visit:
        return await self.host.visit(self.account, await self.host.shelf.referee(game), wish)


async def leaderboards(host: Host) -> list[Leaderboard]:
    referees = [await host.shelf.referee(game) for game in host.shelf.posters]
    wanted = [(it.game.id, it.pack.pack, board) for it in referees for board in it.game.boards]
    tops = await host.clerk.transact(
        lambda db, _: [boards.top(db, g, pack.id, b.id, _STANDINGS_SHOWN) for g, pack, b in wanted]
    )
    return [
        Leaderboard(game, pack.title, board.id, board.title, board.unit, _as_figures(top))
        for (game, pack, board), top in zip(wanted, tops, strict=True)
    ]


def _continuing(save: Save, own: Sequence[Save], poster: Pack) -> Choice:
    has_others = sum(other.game == save.game for other in own) > 1
    label = f"Continue {poster.pack.title}" + (f", slot {save.slot}" if has_others else "")
    return Choice(label, save.summary, save.game, poster, save.slot)


def _as_figures(top: Sequence[Standing]) -> list[Standing]:
    return [Standing(best.name, abs(best.score)) for best in top]
