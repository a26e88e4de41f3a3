"""Things to read."""

from typing import Literal, get_args

from pentacade.engine.packs.fields import Entry, Line, NamedById, Positive, Some, Text
from pentacade.games.womon.schema.ids import TopicId

Gesture = Literal["clap", "stamp", "whistle", "spin", "kneel", "hush"]
GESTURES: tuple[Gesture, ...] = get_args(Gesture)

Magic = Literal["calm", "linger", "divine", "mend", "dazzle", "daylight", "charm", "cheer"]


class Spell(NamedById):
    does: Magic
    power: Positive = 1
    about: Line
    instructions: Text
    """A riddle whose answer is the gestures."""
    gestures: Some[Gesture]
    scroll: Text
    """The words that are read aloud."""
    works: Some[Line]
    price: Positive
    """Of a scroll."""


class Book(Entry):
    topic: TopicId
    text: Text
    price: Positive
