"""Rooms, their exits and their scenery, as a pack describes them."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Annotated, Any, Generic, Literal, TypeVar, get_args

from pydantic import BeforeValidator

from pentacade.engine.adventure import inventory
from pentacade.engine.adventure.inventory import Bag
from pentacade.engine.conditions import ALWAYS, Condition, Facts, ItemId, Reaction, Reactions
from pentacade.engine.nouns import Noun
from pentacade.engine.packs.fields import (
    Entries,
    Entry,
    Flag,
    Many,
    Model,
    NamedById,
    Positive,
    Text,
    each_short_for,
    folded,
    refers_to,
    short_for,
)
from pentacade.engine.packs.problems import KeyPath
from pentacade.engine.prose import prose
from pentacade.engine.view import Prose, Span

RoomId = Annotated[str, refers_to("rooms", "room")]
Direction = Literal["north", "south", "east", "west", "up", "down"]

STEPS: dict[str, tuple[int, int]] = {
    "north": (0, -1),
    "south": (0, 1),
    "east": (1, 0),
    "west": (-1, 0),
}
ARROWS = {"north": "↑", "south": "↓", "east": "→", "west": "←"}
STAIRS = {"north": "up", "south": "down"}
"""A map is flat, so it draws a way up as if it led north."""

ReactionLists = Iterator[tuple[KeyPath, Sequence[Reaction]]]


def drawn_as(direction: str) -> str:
    return next((flat for flat, steep in STAIRS.items() if steep == direction), direction)


class Exit(Model):
    to: RoomId
    when: Condition = ALWAYS
    blocked: Text = "That way is shut."
    """Said while `when` doesn't hold."""
    hidden_until: Flag | None = None
    """A flag. The exit can be taken before it is set, but isn't shown; taking it sets the flag."""


class Thing(NamedById):
    """Scenery, or a person. Each verb gets the first of its reactions that applies."""

    when: Condition = ALWAYS
    look: Reactions
    talk: Reactions = ()
    use: Reactions = ()
    given: dict[ItemId, Reactions] = {}

    @cached_property
    def noun(self) -> Noun:
        return Noun("thing", self.id, self.name, self.also)

    def all_reactions(self) -> ReactionLists:
        yield from ((("look",), self.look), (("talk",), self.talk), (("use",), self.use))
        yield from ((("given", item), reactions) for item, reactions in self.given.items())


class Placement(Model):
    """An item that lies in a room until it is taken."""

    item: ItemId
    count: Positive = 1
    when: Condition = ALWAYS


class Rewrite(Model):
    """Another description of a room, for after something has happened."""

    when: Condition
    text: Text


def _full_directions(exits: Any) -> Any:
    exits = folded(exits)
    if not isinstance(exits, dict):
        return exits
    short = {way[0]: way for way in get_args(Direction) if way not in exits}
    return {short.get(key, key): value for key, value in exits.items()}


ItsThing = TypeVar("ItsThing", bound=Thing)


class Room(Entry, Generic[ItsThing]):
    text: Text
    later: Many[Rewrite] = ()
    exits: Annotated[
        dict[Direction, Annotated[Exit, short_for("to")]], BeforeValidator(_full_directions)
    ] = {}
    things: Annotated[Entries[ItsThing], each_short_for("look")] = {}
    items: Many[Annotated[Placement, short_for("item")]] = ()

    @cached_property
    def noun(self) -> Noun:
        return Noun("room", self.id, self.name, self.also)

    def description(self, facts: Facts) -> str:
        """The last of the rewrites that holds, or else the first text."""
        return next((new.text for new in reversed(self.later) if new.when.holds(facts)), self.text)

    def things_in_sight(self, facts: Facts) -> list[ItsThing]:
        return [thing for thing in self.things.values() if thing.when.holds(facts)]

    def placed(self, facts: Facts, taken: Bag) -> Bag:
        """What the pack put here, less what a player has taken."""
        bag: Bag = {}
        for placement in self.items:
            if placement.when.holds(facts):
                inventory.add(bag, placement.item, placement.count)
        for item, count in taken.items():
            inventory.remove(bag, item, count)
        return bag

    def all_reactions(self) -> ReactionLists:
        for thing in self.things.values():
            yield from ((("things", thing.id, *key), each) for key, each in thing.all_reactions())


@lru_cache(maxsize=1024)
def with_things_marked(
    text: str, things: tuple[Noun, ...]
) -> tuple[tuple[Prose, ...], tuple[Noun, ...]]:
    """A description with each thing marked where it is first named, and the things never named."""
    paragraphs: list[Prose] = []
    unnamed = list(things)
    for paragraph in text.split("\n\n"):
        parts: list[str | Span] = []
        done = 0
        found = [
            (match.span(), thing) for thing in unnamed if (match := _mention(thing, paragraph))
        ]
        for (start, end), thing in sorted(found, key=lambda mention: mention[0]):
            unnamed.remove(thing)
            is_in_a_command = paragraph.count("`", 0, start) % 2
            if start >= done and not is_in_a_command:
                parts += (paragraph[done:start], Span(paragraph[start:end], "thing"))
                done = end
        paragraphs.append(prose(*parts, paragraph[done:], tight=not paragraphs))
    return tuple(paragraphs), tuple(unnamed)


def _mention(thing: Noun, text: str) -> re.Match[str] | None:
    names = (thing.name, *thing.also)
    found = (re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text, re.IGNORECASE) for name in names)
    return next(filter(None, found), None)
