"""How a game declares its commands, and the form in which a rule receives one."""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from msgspec import Struct

from pentacade.engine.context import Context
from pentacade.engine.nouns import Noun
from pentacade.engine.words import Words

C = TypeVar("C", bound=Context[Any])


class Pick(Struct, frozen=True):
    """So many of a noun. A count of None means all that there are."""

    noun: Noun
    count: int | None = 1


class Order(Struct, frozen=True):
    """A command with every word resolved: no `it`, no prefix, no question left open."""

    verb: str
    picks: Sequence[Pick] = ()
    target: Noun | None = None
    text: str = ""

    @property
    def noun(self) -> Noun:
        return self.picks[0].noun


@dataclass(frozen=True)
class Slot(Generic[C]):
    """A place in a command where a noun goes."""

    nouns: Callable[[C], Iterable[Noun]]
    """All that is in reach, whether or not the command would work on it."""
    missing: str
    """The refusal when nothing matches. `{}` stands for what was typed."""
    question: str = ""
    """Asked when the slot is left empty. Without one, the slot is optional."""
    several: bool = False
    """Whether counts, lists and `all` are understood."""
    whole_names: Callable[[C], Container[Words]] | None = None
    """Names never taken for part of a longer one: with no soup left, `soup` isn't souper soup."""


@dataclass(frozen=True)
class Command(Generic[C]):
    """A verb, with its grammar, its rule and its line of help."""

    verb: str
    rule: Callable[[C, Order], None]
    group: str
    help: str
    usage: str = ""
    synonyms: tuple[str, ...] = ()
    thing: Slot[C] | None = None
    links: tuple[str, ...] = ()
    """The words that lead to the target, the usual one first. With no target, the rest is idle."""
    target: Slot[C] | None = None
    free_text: bool = False
    speech: bool = False
    """Whether it shows the player's own words to others. A muted player can't use it."""
    linkable: bool = False
    """Whether following a link may give it. Such a command must cost the player nothing."""
    bare: bool = False
    """Whether the thing alone is the whole command, as a direction is."""
    guard: Callable[[C], None] | None = None
    """Refuses the command at the wrong time or place, before its nouns are looked at."""
    catch_all: bool = False
    """If so it is suggested for an unknown verb, when the rest of the line suits it."""
    destructive: bool = False
    """If so, neither the verb nor its nouns are ever guessed from a part."""
    confirm: Callable[[C, Order], str] | None = None
    """The question to ask before the rule runs."""
    listed: Callable[[C], object] | None = None
    """Whether it is of use in the game in hand. If not, it gives way to any other reading."""

    def is_listed(self, context: C) -> bool:
        return not self.listed or bool(self.listed(context))

    def spell(self, order: Order) -> str:
        """The order as a player could have typed it, with nothing left to work out."""
        things = ", ".join(
            pick.noun.name if pick.count == 1 else f"{pick.count or 'all'} {pick.noun.name}"
            for pick in order.picks
        )
        target = f"{self.links[0]} {order.target.name}" if order.target else ""
        return " ".join(filter(None, ("" if self.bare else self.verb, things, target, order.text)))
