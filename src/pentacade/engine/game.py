"""The contract between a game and everything else."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, Literal, Protocol, runtime_checkable

from msgspec import Struct

from pentacade.engine.commands import C, Command, Order
from pentacade.engine.context import Wake
from pentacade.engine.documents import Document
from pentacade.engine.packs.manifest import Pack
from pentacade.engine.packs.problems import Problem
from pentacade.engine.reports import Simulator
from pentacade.engine.view import Action, Block, View

LEAGUE = "league"
"""A realm of this name exists only on a server, and an account has one save in it."""


class Verdict(Struct, frozen=True):
    """Whether a pack can be won, and how that is known."""

    answer: Literal["yes", "no", "undecided"]
    reason: str
    problems: Sequence[Problem] = ()
    """Whatever only playing could show."""
    proved: Sequence[str] = ()
    """What holds of every game that could be played, given what is `assumed`."""
    sampled: Sequence[str] = ()
    """What was only seen in some games."""
    assumed: Sequence[str] = ()
    dead_ends: Sequence[Sequence[str]] = ()
    """Lists of commands that, in a new save with the seed 1, leave no way to win."""


Progress = Callable[[str], None]
"""Told now and then how a long search is going."""


class Board(Struct, frozen=True):
    """A leaderboard. Where fewest is best, the game posts its figure as a negative score."""

    id: str
    title: str
    unit: str


class Feature(Struct, frozen=True):
    """Part of a programme. It keeps its id as it changes, so it can be shown in one place."""

    id: str
    title: str
    blocks: Sequence[Block]
    is_news: bool = True
    """If not, it is only for those who were shown it earlier."""


class Programme(Struct, frozen=True):
    """What a league shows to those who have no save in it, and the place where its chat is."""

    features: Sequence[Feature]
    place: str


class Bot(Simulator, Protocol):
    """What the studio asks of a game. Usually a module."""

    def audit(self, pack: Any) -> Iterator[Problem]:
        """What is wrong with a pack that loads: the unreachable, the unused, the unsafe."""

    def judge(self, pack: Any, progress: Progress) -> Verdict: ...

    def solve(self, pack: Any, seed: int, progress: Progress = ...) -> list[str]:
        """Commands that win a new save with this seed. Raises a Failure if none are found."""


@runtime_checkable
class BotWithModes(Protocol):
    def solve_mode(self, pack: Any, mode: str, seed: int, progress: Progress = ...) -> list[str]:
        """As `solve`, in the mode that a player would call this."""


@dataclass(frozen=True)
class Game(Generic[C]):
    """A game: its declarations and its five functions, which are pure but for their context."""

    id: str
    pack_model: type[Pack]
    context: type[C]
    documents: Sequence[type[Document]]
    commands: Sequence[Command[C]]
    bot: Callable[[], Bot]
    """Called only by the studio, so that players never wait for a solver to be imported."""

    start: Callable[[C], None]
    apply: Callable[[C, Command[C], Order], None]
    """Runs the command's rule, with whatever must happen round every command."""
    wake: Callable[[C, Wake], None]
    actions: Callable[[C], list[Action]]
    view: Callable[[C], View]

    realm: Callable[[Any], str | None] = lambda pack: None
    """The name of the world that a pack's players share, or None if each has their own."""
    boards: Sequence[Board] = ()
    wake_world: Callable[[C, Wake], None] | None = None
    """Runs a world's timer. There is no player, and nobody sees what it says but by `tell`."""
    meanwhile: Callable[[C, datetime], None] | None = None
    """Says what the clock alone has brought since a screen last asked. It changes nothing."""
    programme: Callable[[C], Programme] | None = None
