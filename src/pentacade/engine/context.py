"""All that a rule may read, and the buffer for all that it does."""

from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from datetime import datetime
from typing import Any, Generic, Protocol, Self, TypeVar, cast

from msgspec import Struct

from pentacade.engine.dice import Dice
from pentacade.engine.documents import BLANK, D, Document, Key, Stored, decode, encode
from pentacade.engine.nouns import Noun
from pentacade.engine.packs.manifest import Pack
from pentacade.engine.prose import prose
from pentacade.engine.view import Beat, Block, Picture, Prose, Span, Tone

P = TypeVar("P", bound=Pack)


class Player(Struct, frozen=True):
    """Whose command this is. The id is the save's, since one account may have several."""

    id: str
    name: str
    seed: int
    silenced: str = ""
    """Why they may not speak to other players just now, if they may not."""
    is_live: bool = False
    """Whether their screen redraws by itself, so that it is fair to time them."""
    is_by_post: bool = False
    """Whether they play by messages, and so depart whenever they are quiet for a while."""


NOBODY = Player("", "", 0)
"""The player in a wake of the whole world."""


class Visitor(Struct, frozen=True):
    """Someone who is playing in this world right now."""

    id: str
    name: str
    place: str


class Standing(Struct, frozen=True, omit_defaults=True):
    name: str
    score: int
    player: str = ""


class Notice(Struct, frozen=True):
    """What a player has done, for everyone who plays this game to read."""

    name: str
    text: str


class Feat(Struct, frozen=True):
    """Something that a player has done, which may count towards an achievement."""

    name: str
    subject: str
    figure: int


class Wake(Struct, frozen=True):
    """Something that happens without a command: an arrival, a departure, or a timer, by name."""

    name: str


ARRIVAL = Wake("arrival")
DEPARTURE = Wake("departure")


class Message(Struct, frozen=True):
    """News for everyone else in a place."""

    place: str
    text: Prose
    sender: str


class Job(Struct, frozen=True):
    """Slow work, such as a search: a pure function from a snapshot to the rest of the reply.

    It runs after the commit, perhaps in another process, so all of it must be picklable.
    """

    function: Callable[..., Sequence[Block]]
    arguments: tuple[Any, ...]

    def __call__(self) -> Sequence[Block]:
        return self.function(*self.arguments)


class Changes(Struct):
    """All that one rule did. It is stored whole or not at all. None means "delete"."""

    documents: dict[Key, Stored | None] = {}
    messages: list[Message] = []
    timers: dict[str, datetime | None] = {}
    world_timers: dict[str, datetime | None] = {}
    scores: dict[tuple[str, str], int] = {}
    """By board and player."""
    badges: dict[str, str] = {}
    """Each with the player who now wears it."""
    notices: list[str] = []
    letters: dict[str, Sequence[Block]] = {}
    """What other players are told, by player. One who is away reads it on returning."""
    forgotten: dict[str, datetime] = {}
    """Players whose history is to be wiped, each with the time when the part that matters began."""


class World(Protocol):
    """One world, as it stood before the command."""

    @property
    def is_shared(self) -> bool: ...

    def read(self, key: Key) -> Stored | None: ...

    def names(self, players: Collection[str]) -> Mapping[str, str]:
        """What players are called today. One who has been deleted is left out."""

    def present(self, place: str | None) -> Sequence[Visitor]:
        """Who is in that place, or with None in the whole world, by name."""

    def top(self, board: str, count: int) -> Sequence[Standing]:
        """The highest scores on a board."""

    def notices(self, count: int) -> Sequence[Notice]:
        """The newest, from every other player of this game and pack, whatever their world."""


class Context(Generic[P]):
    """One rule's window on the world. A game subclasses it to name its own documents."""

    def __init__(self, pack: P, world: World, player: Player, now: datetime) -> None:
        self.pack = pack
        self.player = player
        self.now = now
        self.log: list[Block] = []
        self.beats: list[Beat] = []
        self.it: Noun | None = None
        """Set by a rule that brings something up, so that the player can call it `it`."""
        self.job: Job | None = None
        self.feats: list[tuple[Context[P], Feat]] = []
        """Each with whoever did it."""
        self._world = world
        self._changes = Changes()
        self._open: dict[Key, Document | None] = {}
        self._before: dict[Key, Stored | None] = {}
        self._company: dict[str, Self] = {}
        self.take_seat()

    def take_seat(self) -> None:
        """Where a game loads what it keeps at hand for this player."""

    def on_behalf_of(self, player: str) -> Self | None:
        """The same command, as it touches another player. None if they have been deleted.

        What is said there goes to them. It must not be the first to roll their dice, and may set
        no timer but the world's.
        """
        self._company[self.player.id] = self
        if player not in self._company and (name := self.names([player]).get(player)):
            other = self._company[player] = copy(self)
            other.player, other.log, other.beats = Player(player, name, 0), [], []
            other.take_seat()
        return self._company.get(player)

    def find(self, model: type[D], document_id: str) -> D | None:
        """A document, if there is one. Change it in place."""
        key = (model.kind, document_id)
        if key not in self._open:
            stored = self._before[key] = self._world.read(key)
            self._open[key] = stored and decode(model, stored)
        return cast("D | None", self._open[key])

    def document(self, model: type[D], document_id: str) -> D:
        """A document that starts out blank, and takes no room in the store while it is."""
        found = self.find(model, document_id)
        return self.put(document_id, model()) if found is None else found

    def put(self, document_id: str, document: D) -> D:
        self._open[document.kind, document_id] = document
        return document

    def delete(self, model: type[Document], document_id: str) -> None:
        self._open[model.kind, document_id] = None

    @property
    def dice(self) -> Dice:
        return self.find(Dice, self.player.id) or self.put(self.player.id, Dice(self.player.seed))

    @property
    def is_alone(self) -> bool:
        """Whether this world is one player's own."""
        return not self._world.is_shared

    def names(self, players: Collection[str]) -> Mapping[str, str]:
        return self._world.names(players) if players else {}

    @property
    def is_present(self) -> bool:
        """In a shared world, whether this player has the game open."""
        return any(visitor.id == self.player.id for visitor in self._world.present(None))

    def others(self, place: str | None = None) -> list[Visitor]:
        """The other players in a place, or in the whole world."""
        return [visitor for visitor in self._world.present(place) if visitor.id != self.player.id]

    def top(self, board: str, count: int = 10) -> Sequence[Standing]:
        return self._world.top(board, count)

    def notices(self, count: int = 10) -> Sequence[Notice]:
        return self._world.notices(count)

    def say(self, *parts: str | Span, tone: Tone = "plain", tight: bool = False) -> None:
        """Tell this player."""
        self.log.append(prose(*parts, tone=tone, tight=tight))

    def narrate(self, text: str, tone: Tone = "plain") -> None:
        """Say a text from the pack, which may have several paragraphs."""
        for paragraph in text.split("\n\n"):
            self.say(paragraph, tone=tone)

    def narrate_ending(self, text: str) -> None:
        self.narrate(text)
        if cover := self.pack.pack.cover:
            self.log.append(Picture(cover))
        self.say("THE END", tone="title")

    def tell(self, place: str, *parts: str | Span, tone: Tone = "faint") -> None:
        """Tell whoever else is in a place."""
        if self.others(place):
            self._changes.messages.append(Message(place, prose(*parts, tone=tone), self.player.id))

    def chat(self, place: str, text: str) -> None:
        """The player's own words under their name, for them and whoever follows a place."""
        name, words = Span(self.player.name, "title"), Span(text, "player")
        self.log.append(line := Prose((name, Span(": ", "faint"), words), chat=True))
        self._changes.messages.append(Message(place, line, self.player.id))

    def set_timer(self, name: str, due: datetime | None) -> None:
        """Wake this player's game at a time. A later call moves the timer; None cancels it."""
        self._changes.timers[name] = due

    def set_world_timer(self, name: str, due: datetime | None) -> None:
        """The same for `Game.wake_world`. It comes due whether or not anybody is there."""
        self._changes.world_timers[name] = due

    def post_score(self, board: str, score: int, player: str | None = None) -> None:
        """A board keeps each save's highest score."""
        self._changes.scores[board, player or self.player.id] = score

    def post_notice(self, text: str) -> None:
        """It is shown after the player's name, so it reads as "tamed a dragon"."""
        self._changes.notices.append(text)

    def feat(self, name: str, subject: str = "", figure: int = 0) -> None:
        """Report one of the pack model's `FEATS`."""
        assert name in self.pack.FEATS, name
        self.feats.append((self, Feat(name, subject, figure)))

    def award(self, badge: str, player: str) -> None:
        """A symbol beside a player's name in every game and chat. Whoever had it loses it."""
        self._changes.badges[badge] = player

    def forget_history(self, since: datetime) -> None:
        """Wipe this player's journal, and the text of the answers kept for them since a time."""
        self._changes.forgotten[self.player.id] = since

    def changes(self) -> Changes:
        """What has been done so far. Documents that were only read are left out."""
        for key, document in self._open.items():
            after = None if document is None else encode(document)
            if after and after.body == BLANK:
                after = None
            if key not in self._before or after != self._before[key]:
                self._changes.documents[key] = after
        for player, other in self._company.items():
            if other is not self and other.log:
                self._changes.letters[player] = other.log
        return self._changes
