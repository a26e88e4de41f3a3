"""Stocking a server's shelf with the packs that its settings name."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from pentacade import games
from pentacade.engine.errors import Failure
from pentacade.engine.packs.loader import LONE_ID
from pentacade.engine.referee import Referee
from pentacade.host.shelf import Shelf
from pentacade.server.config import Config


def stocked(config: Config) -> Shelf:
    packs = {game: Path(pack) for game, pack in config.packs.items()}
    own = [games.load(game, packs.get(game), config.games.get(game)) for game in games.GAME_IDS]
    return Shelf(own, _told_apart(_extras(config, own), own))


def _extras(config: Config, own: Iterable[Referee[Any]]) -> list[Referee[Any]]:
    """Every one is tried, so that a host hears of all that is wrong at once."""
    places = {
        _identity(it): config.packs.get(it.game.id, f"the shipped pack of {it.game.id}")
        for it in own
    }
    extras, faults = [], []
    for place in config.extra_packs:
        try:
            referee = _load(Path(place), config)
        except Failure as failure:
            faults.append(str(failure))
            continue
        if other := places.get(_identity(referee)):
            faults.append(
                f"{place} has the id '{referee.pack.pack.id}', and so has {other}. Saves go by "
                "that id: give one of them another, or list only one."
            )
        places.setdefault(_identity(referee), place)
        extras.append(referee)
    if faults:
        raise Failure("\n".join(["The server can't start with these extra_packs:", *faults]))
    return extras


def _identity(referee: Referee[Any]) -> tuple[str, str]:
    return referee.game.id, referee.pack.pack.id


def _load(path: Path, config: Config) -> Referee[Any]:
    folder = games.open_pack(path)
    referee = games.referee_for(folder)
    pack = referee.pack
    if hosting := config.games.get(referee.game.id):
        referee = Referee(referee.game, pack.hosted(hosting), referee.pack_digest)
    if path != folder.files[0].path and path.is_file():  # It has only a borrowed manifest.
        stage = getattr(pack, str(pack.pack.one_per_file))[LONE_ID]
        return _billed(referee, title=stage.name, blurb=f"One stage of {pack.pack.title}.")
    return referee


def _told_apart(
    extras: Iterable[Referee[Any]], own: Iterable[Referee[Any]]
) -> Iterator[Referee[Any]]:
    """A copy of a pack often keeps its title, and then its id is added to that."""
    taken = {referee.pack.pack.title.casefold() for referee in own}
    for referee in extras:
        manifest = referee.pack.pack
        is_taken = manifest.title.casefold() in taken
        taken.add(manifest.title.casefold())
        yield _billed(referee, title=f"{manifest.title} ({manifest.id})") if is_taken else referee


def _billed(referee: Referee[Any], **words: str) -> Referee[Any]:
    pack = referee.pack.model_copy(update={"pack": referee.pack.pack.model_copy(update=words)})
    return Referee(referee.game, pack, referee.pack_digest)
