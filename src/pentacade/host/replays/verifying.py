"""Whether a replay is what the rules make of its seed and its commands."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from pentacade import __version__
from pentacade.engine.referee import Referee
from pentacade.engine.view import Block
from pentacade.host.replays.model import NO_SCENE, Replay, Scene, Step, look_of
from pentacade.host.replays.rerun import Impossible, Rerun

_SHORT_DIGEST = 12


class Difference(NamedTuple):
    number: int
    """Of the step, from 1."""
    step: Step
    what: str
    recorded: Sequence[Block]
    found: Sequence[Block]


class Verdict(NamedTuple):
    difference: Difference | None
    summary: str
    """How far the game had come, by the rules' own account."""


def missing(replay: Replay, referee: Referee[Any] | None) -> list[str]:
    """All that it would take to verify it and isn't here. With no referee, its game isn't."""
    header, manifest = replay.header, replay.look.pack
    opened = [step.circumstances for step in replay.steps if step.circumstances.release]
    releases = list(dict.fromkeys([header.release, *(it.release for it in opened)]))
    digests = list(dict.fromkeys([header.pack_digest, *(it.pack_digest for it in opened)]))
    lacks = []
    if header.world == "shared" or header.seed is None:
        lacks.append(
            "A private world. It was played in a shared one, where what others did changed it. "
            f"`pentacade play {manifest.game} --new --seed N` starts a private one."
        )
    if not replay.has_its_beginning:
        lacks.append(f"The beginning. {replay.lost_beginning}")
    if len(releases) > 1:
        lacks.append(f"One release. It was played with {', then '.join(releases)}.")
    elif header.release != __version__:
        lacks.append(
            f"The release. It was played with Pentacade {header.release}, and this is "
            f"{__version__}. Verify it with that release."
        )
    if referee is None:
        lacks.append(f"The game. This release has none called {manifest.game}.")
    elif len(digests) > 1:
        lacks.append(f"One pack. {manifest.id} was edited while this game was under way.")
    elif header.pack_digest != referee.pack_digest:
        lacks.append(
            f"The pack. It was played with {manifest.id} ({header.pack_digest[:_SHORT_DIGEST]}), "
            f"and this is {referee.pack.pack.id} ({referee.pack_digest[:_SHORT_DIGEST]}). "
            "Give the one that it was played with, unedited, with --pack."
        )
    return lacks


def has_its_packs_look(replay: Replay, referee: Referee[Any]) -> bool:
    return look_of(replay.look) == look_of(referee.pack)


def verify(replay: Replay, referee: Referee[Any]) -> Verdict:
    """For a replay with nothing `missing`."""
    header = replay.header
    rerun = Rerun(referee, header.save, header.player, header.seed or 0)
    shown = NO_SCENE
    for number, step in enumerate(replay.steps, start=1):
        shown = step.scene or shown
        try:
            found = rerun.play(step)
        except Impossible as error:
            return Verdict(Difference(number, step, str(error), step.output, error.said), "")
        if differing := _compare(step, shown, found):
            return Verdict(Difference(number, step, *differing), "")
    return Verdict(None, rerun.summary)


def _compare(
    step: Step, shown: Scene, found: Step
) -> tuple[str, Sequence[Block], Sequence[Block]] | None:
    """A step in words alone lacks what no journal has, and isn't wrong for that."""
    is_drawn = _differ(shown, NO_SCENE)
    if _differ(step.output, found.output):
        return "the output differs", step.output, found.output
    for told, expected in ((step.news, found.news), (step.findings, found.findings)):
        if (is_drawn or told) and _differ(told, expected):
            return "the output differs", told, expected
    if is_drawn and found.scene and _differ(shown, found.scene):
        return "the screen differs", _blocks(shown), _blocks(found.scene)
    return None


def _differ(one: object, other: object) -> bool:
    """As they would be written, since a rule may give a list where a file gives a tuple."""
    return msgspec.json.encode(one) != msgspec.json.encode(other)


def _blocks(scene: Scene) -> list[Block]:
    return [*(scene.spoken or scene.stage), *scene.side]
