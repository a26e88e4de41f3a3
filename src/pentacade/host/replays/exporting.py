"""From a save's journal to a replay.

A journal has only words. So a private world is played again here, to draw the screens that went
with them, and those go in the file too: watching must need neither the pack nor the rules.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple, cast

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection

from pentacade import __version__
from pentacade.engine.errors import Failure
from pentacade.engine.packs.fields import did_you_mean
from pentacade.engine.prose import listed
from pentacade.engine.referee import Referee
from pentacade.host.replays import files
from pentacade.host.replays.model import (
    FORMAT,
    NO_SCENE,
    VERSION,
    Header,
    Replay,
    Step,
    as_pack,
    look_of,
)
from pentacade.host.replays.rerun import Impossible, Rerun
from pentacade.store import accounts, journal, saves
from pentacade.store.base import Store
from pentacade.store.paging import Paged
from pentacade.store.saves import Save

_MOST_FRAMES = 500
"""Of what the clock shows between two entries."""


class Export(NamedTuple):
    replay: Replay
    slot: int
    caveat: str
    """Why any of it is in words alone."""


def export(
    store: Store, player: str, referee: Referee[Any], slot: int | None, now: datetime
) -> Export:
    """With no slot, of the save last played."""
    name, save = store.submit(lambda db: _find(db, player, referee, slot)).result()
    release, pack_digest = store.submit(lambda db: saves.begun_with(db, save)).result()
    steps = [
        Step(it.at, it.kind, it.line, it.log, it.circumstances)
        for it in _records(store, save)
        if it.kind != "wake" or it.line or it.log
    ]
    if not steps:
        raise Failure(
            f"The journal of slot {save.slot} is empty: it has been pruned or wiped, or was never "
            "played. Play on, and export what happens then."
        )
    is_private, caveat = save.realm is None, ""
    if not is_private:
        caveat = "A shared world's replay has words alone, and can't be verified."
    elif steps[0].kind != "start":
        caveat = "So it has words alone, and can't be verified."
    else:
        steps, drawn = _illustrated(Rerun(referee, save.id, name, save.seed), steps, now)
        if drawn < len(steps):
            is_same = (release, pack_digest) == (__version__, referee.pack_digest)
            why = "" if is_same else ", since it began with another release or pack"
            caveat = f"From step {drawn + 1:,} on it has words alone{why}."
    header = Header(
        format=FORMAT,
        version=VERSION,
        release=release,
        pack_digest=pack_digest,
        player=name,
        world="private" if is_private else "shared",
        seed=save.seed if is_private else None,
        save=save.id if is_private else "",
        steps=len(steps),
        look=look_of(referee.pack),
    )
    return Export(Replay(header, as_pack(header.look), steps), save.slot, caveat)


def _find(
    connection: Connection, player: str, referee: Referee[Any], slot: int | None
) -> tuple[str, Save]:
    if not (account := accounts.named(connection, player)):
        names = [account.name for account, _ in accounts.every(connection)]
        hint = did_you_mean(player, names) or ". `pentacade admin list` shows who has."
        raise Failure(f"Nobody named {player} has played here{hint}")
    game, pack = referee.game.id, referee.pack.pack.id
    of_game = [save for save in saves.of_account(connection, account.id) if save.game == game]
    if not (own := [save for save in of_game if save.pack == pack]):
        others = listed(sorted({save.pack for save in of_game}))
        remedy = f" with the pack {pack}, only with {others}. Give its folder with --pack."
        raise Failure(
            f"{account.name} has no save of {game}"
            + (remedy if others else f". `pentacade play {game}` starts one.")
        )
    if not (save := next((save for save in own if slot in (None, save.slot)), None)):
        slots = listed(map(str, sorted(save.slot for save in own)))
        raise Failure(f"There is no slot {slot} ({account.name} has: {slots}).")
    return account.title, save


def _records(store: Store, save: Save) -> Iterator[journal.Record]:
    rest: Paged | None = journal.records(save)
    while rest:
        page, rest = store.submit(rest.read).result()
        yield from cast("list[journal.Record]", page)


def _illustrated(rerun: Rerun, entries: Sequence[Step], now: datetime) -> tuple[list[Step], int]:
    """The steps, and how many have their screens: all, unless the rules differ or room runs out."""
    steps: list[Step] = []
    size, scene, done = 0, None, 0
    for step in _played(rerun, entries, now):
        steps.append(replace(step, scene=None) if step.scene == scene else step)
        size, scene = size + len(msgspec.json.encode(steps[-1])), step.scene
        done += step.kind != "clock"
        if size > files.MOST_BYTES // 2 or len(steps) > files.MOST_STEPS // 2:
            break
    drawn, rest = len(steps), list(entries[done:])
    if rest:  # Or the last screen would seem to stand for the rest of the game.
        rest[0] = replace(rest[0], scene=NO_SCENE)
    return steps + rest, drawn


def _played(rerun: Rerun, entries: Sequence[Step], now: datetime) -> Iterator[Step]:
    """As far as the rules give the journal's own words."""
    with suppress(Impossible):  # After the last entry, it is only a timer that has yet to be run.
        for entry, until in zip(entries, [*(it.at for it in entries[1:]), now], strict=True):
            step = rerun.play(entry)
            if msgspec.json.encode(step.output) != msgspec.json.encode(entry.output):
                return
            yield step
            for _ in range(_MOST_FRAMES):
                if not (rerun.changes_at and step.at < rerun.changes_at < until):
                    break
                yield (step := rerun.play(Step(rerun.changes_at, "clock")))
