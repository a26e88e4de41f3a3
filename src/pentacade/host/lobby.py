"""What the lobby offers: saves to continue, and games to start."""

from collections.abc import Sequence

from msgspec import Struct

from pentacade import games
from pentacade.engine.packs.manifest import Pack
from pentacade.store.saves import Save

SAVES_SHOWN = 4


class Choice(Struct, frozen=True):
    label: str
    detail: str
    game: str
    poster: Pack
    slot: int | None = None
    """None starts a new one."""


def choices(saves: Sequence[Save]) -> list[Choice]:
    posters = {game: games.poster(game) for game in games.GAME_IDS}
    shipped = {(game, poster.pack.id) for game, poster in posters.items()}
    saves = [save for save in saves if (save.game, save.pack) in shipped]
    offered = []
    for save in saves[:SAVES_SHOWN]:
        poster = posters[save.game]
        has_others = sum(other.game == save.game for other in saves) > 1
        label = f"Continue {poster.pack.title}" + (f", slot {save.slot}" if has_others else "")
        offered.append(Choice(label, save.summary, save.game, poster, save.slot))
    for game, poster in posters.items():
        if any(save.game == game for save in saves):
            label, detail = f"New game of {poster.pack.title}", "Your other saves are kept."
        else:
            label, detail = f"Play {poster.pack.title}", "It saves as you go."
        offered.append(Choice(label, detail, game, poster))
    return offered
