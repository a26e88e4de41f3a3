"""Stocking a server's shelf with the packs that its settings name."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from stat import S_ISDIR
from typing import Any

from pentacade import games
from pentacade.engine.errors import Failure
from pentacade.engine.packs.loader import LONE_ID
from pentacade.engine.packs.manifest import MANIFEST_FILE
from pentacade.engine.packs.problems import BrokenPack
from pentacade.engine.referee import Referee
from pentacade.host.shelf import Shelf
from pentacade.server.config import Config


def stocked(config: Config) -> Shelf:
    packs = {game: _found(place) for game, place in config.packs.items()}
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
            referee = _load(_found(place), config)
        except Failure as failure:
            faults += _causes(place, failure)
            continue
        if (other := places.get(_identity(referee))) and Path(other) == Path(place):
            faults.append(f"{place} is listed twice. List it once.")
        elif other:
            faults.append(
                f"{place} has the id '{referee.pack.pack.id}', and so has {other}. Saves go by "
                "that id: give one of them another, or list only one."
            )
        places.setdefault(_identity(referee), place)
        extras.append(referee)
    if faults:
        raise Failure("\n".join(["The server can't start with these extra_packs:", *faults]))
    return extras


def _found(place: str) -> Path:
    path = Path(place)
    try:
        inside = sorted(path.iterdir()) if S_ISDIR(path.stat().st_mode) else []
    except OSError as error:
        raise Failure(f"The pack {place} can't be read: {error.strerror}.") from None
    packs = (it for it in (path, *inside) if os.access(it / MANIFEST_FILE, os.F_OK))
    if (nearest := next(packs, path)) != path:
        raise Failure(f"{place} holds packs, and isn't one. Name each, such as {nearest}.")
    return path


def _is_lone(path: Path) -> bool:
    return path.is_file() and path.name != MANIFEST_FILE


def _causes(place: str, failure: Failure) -> list[str]:
    if not isinstance(failure, BrokenPack):
        return [str(failure)]
    findings = [*map(str, failure.findings)]
    if _is_lone(Path(place)):
        return [f"{place} is read as one stage, since any other pack is a folder.", *findings]
    return findings


def _identity(referee: Referee[Any]) -> tuple[str, str]:
    return referee.game.id, referee.pack.pack.id


def _load(path: Path, config: Config) -> Referee[Any]:
    referee = games.referee_for(games.open_pack(path))
    pack = referee.pack
    if hosting := config.games.get(referee.game.id):
        referee = Referee(referee.game, pack.hosted(hosting), referee.pack_digest)
    if _is_lone(path):  # It has only a borrowed manifest.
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
