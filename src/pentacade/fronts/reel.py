"""A replay as any front shows it: the frames with something to see, and how long each lasts."""

from collections.abc import Iterator, Sequence
from datetime import UTC

from msgspec import Struct

from pentacade.engine.prose import counted, prose
from pentacade.engine.view import Block, Countdown, Link, Span, Track, View
from pentacade.fronts.text import echoed, plain_text, simplified
from pentacade.host.replays.model import NO_SCENE, Replay, Scene

SPEEDS = (0.5, 1, 2, 4, 8, 16)

_SHORTEST, _LONGEST = 0.6, 8.0
_CHARACTERS_A_SECOND = 45
_IN_WORDS = prose("This replay has the game's words, but not its screens.", tone="faint")


class Frame(Struct, frozen=True):
    command: str
    log: Sequence[Block]
    scene: Scene
    is_news: bool
    """Whether it came by itself, and so joins the frame before it in the story."""
    seconds: float

    @property
    def view(self) -> View:
        scene = self.scene
        return View(
            scene.title, "", {}, scene.stage, scene.side, scene.hand, scene.spoken, music=scene.cue
        )


def billing(replay: Replay) -> str:
    """Whose game it is, and when."""
    first, last = (f"{replay.steps[at].at.astimezone(UTC):%Y-%m-%d}" for at in (0, -1))
    days = f"on {first}" if first == last else f"from {first} to {last}"
    title, commands = replay.look.pack.title, counted(replay.commands, "command")
    return f"{title}, as {echoed(replay.header.player)} played it {days}: {commands}."


def frames(replay: Replay) -> list[Frame]:
    """There is at least one."""
    in_words = Scene(f"{echoed(replay.header.player)}'s game", side=[_IN_WORDS])
    opening = " ".join(filter(None, (billing(replay), replay.lost_beginning)))
    reel: list[Frame] = []
    scene = in_words
    for step in replay.steps:
        if step.scene:
            scene = in_words if step.scene == NO_SCENE else step.scene
        command = echoed(step.input) if step.kind == "command" else ""
        news, log = _stilled(step.news), _stilled([*step.output, *step.findings])
        if not reel:
            log = [prose(Span(opening, "faint")), *log]
        elif news and command:
            reel.append(_frame("", news, reel[-1].scene, is_news=True))
        else:
            log = news + log
        if command or log or scene != reel[-1].scene:
            is_news = bool(reel) and not command and (step.kind == "clock" or not step.input)
            reel.append(_frame(command, log, scene, is_news=is_news))
    return reel


def transcript(replay: Replay) -> Iterator[str]:
    """In paragraphs. As in plain play, the stage is read out only when it changes."""
    spoken: Sequence[Block] = ()
    for frame in frames(replay):
        is_told = frame.scene.spoken == spoken or frame.is_news
        text = plain_text([*frame.log, *(() if is_told else frame.scene.spoken)])
        spoken = frame.scene.spoken
        if paragraph := f"> {frame.command}\n{text}".strip() if frame.command else text:
            yield paragraph


def _frame(command: str, log: Sequence[Block], scene: Scene, *, is_news: bool) -> Frame:
    """A race keeps its own pace. All else stays for as long as it takes to skim."""
    reading = _SHORTEST + len(command + plain_text(log)) / _CHARACTERS_A_SECOND
    track = next((block for block in scene.stage if isinstance(block, Track)), None)
    is_racing = track and track.glide and track.moment < track.moments and not command
    seconds = track.glide if track and is_racing else reading
    return Frame(command, log, scene, is_news, min(seconds, _LONGEST))


def _stilled(blocks: Sequence[Block]) -> list[Block]:
    """In a replay there is nothing to count down to, and nowhere for a link to lead."""
    return [simplified(it) if isinstance(it, Countdown | Link) else it for it in blocks]
