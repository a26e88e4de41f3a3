"""The context of one command: the engine's, with this game's documents by name."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property
from zlib import crc32

from pentacade.engine.context import Context
from pentacade.engine.documents import damaged
from pentacade.engine.errors import Refusal
from pentacade.engine.packs.blanks import filled
from pentacade.engine.prose import varied
from pentacade.engine.view import Span
from pentacade.games.womon.documents import Heard, Locker, Outing, Reading, Society, Tamer
from pentacade.games.womon.schema.ids import YOU
from pentacade.games.womon.schema.pack import WomonPack
from pentacade.games.womon.states import State

TRIAL = "the trial"
"""The place of the last day's outing. No pack can have this id."""
_OPENING = re.compile(r"(?:^|(?<=[.!?] ))\w")


class Turn(Context[WomonPack]):
    next_state: State | None = None
    """Set by a rule that has finished with the present state."""

    @property
    def locker(self) -> Locker:
        return self.document(Locker, self.player.id)

    def character_id(self, number: int = 0) -> str:
        return f"{self.player.id}/{number or self.locker.current}"

    def character(self, number: int = 0) -> Tamer:
        if not (tamer := self.find(Tamer, self.character_id(number))):
            raise damaged(Tamer, "it is missing")
        return tamer

    @cached_property
    def tamer(self) -> Tamer:
        return self.character()

    @cached_property
    def society(self) -> Society:
        return self.document(Society, self.character_id())

    def become(self, number: int) -> None:
        self.locker.current = number
        self.tamer = self.character()
        self.society = self.document(Society, self.character_id())

    @property
    def outing(self) -> Outing:
        assert self.tamer.outing, "only the states of an outing ask for it"
        return self.tamer.outing

    @property
    def state(self) -> State:
        """What is on the screen."""
        return self.locker.aside or self.tamer.state

    @property
    def is_the_trial(self) -> bool:
        return self.tamer.outing is not None and self.outing.place == TRIAL

    def set_aside(self, aside: State | None, reading: Reading | None = None) -> None:
        self.locker.aside, self.locker.reading = aside, reading

    def go(self, state: State) -> None:
        self.next_state = state

    def level(self, topic: str) -> int:
        return bisect_right(self.pack.figures.days.levels, self.tamer.practice.get(topic, 0))

    def bond(self, person: str) -> int:
        return self.society.regard[person][YOU]

    def has_met(self, person: str) -> bool:
        return person in self.tamer.ties and self.tamer.ties[person].is_met

    @property
    def friends(self) -> list[str]:
        """The closest first."""
        enough = self.pack.figures.talk.friend
        found = (person for person in self.pack.people if self.bond(person) >= enough)
        return sorted(found, key=self.bond, reverse=True)

    def name_of(self, person: str) -> str:
        return YOU if person == YOU else self.pack.people[person].name

    def quote(self, person: str, words: str, *, tight: bool = False) -> None:
        self.say(Span(f"{self.name_of(person)}: ", "title"), words, tight=tight)

    def wording(self, wordings: Sequence[str], **fillings: str) -> str:
        """The next of several, so that none comes again until all have been used."""
        counts = self.document(Heard, self.character_id()).counts
        checksum = crc32(wordings[0].encode())
        key = f"{checksum:x}"
        counts[key] = counts.get(key, 0) + 1
        return filled(varied(wordings, self.tamer.salt + checksum + counts[key]), **fillings)

    def sentence(self, wordings: Sequence[str], **fillings: str) -> str:
        """Whatever fills a blank at the start of a sentence gets its capital."""
        return _OPENING.sub(lambda it: it[0].upper(), self.wording(wordings, **fillings))


def during(*states: State, otherwise: str) -> Callable[[Turn], None]:
    """A guard for the commands that belong to some states."""

    def guard(turn: Turn) -> None:
        if turn.state not in states:
            is_covered = turn.tamer.state in states
            raise Refusal("Go `back` to the game first." if is_covered else otherwise)

    return guard
