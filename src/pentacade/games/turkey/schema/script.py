"""The commentators, and what they can be asked to talk about."""

from typing import Literal, NamedTuple, Self

from pydantic import model_validator

from pentacade.engine.packs.blanks import blank_fault
from pentacade.engine.packs.fields import Line, Model, Name, Some, did_you_mean, mistakes
from pentacade.engine.packs.problems import KeyPath
from pentacade.engine.view import Tone

Voice = Literal["caller", "pundit"]

_ONE = ("bird", "owner")
_TWO = (*_ONE, "other")
_STANDINGS = (*_TWO, "gap", "chasers", "last", "left")
_RESULT = (*_TWO, "gap", "distance")


class Topic(NamedTuple):
    blanks: tuple[str, ...]
    usual: int = 1
    """About how many of its lines a race uses."""
    tone: Tone = "plain"
    voice: Voice = "caller"


TOPICS = {
    "start": Topic(("field",), tone="title"),
    "take-off": Topic(_ONE, 4),
    "gust": Topic(_ONE),
    "landing": Topic(_ONE, 3),
    "tumble": Topic(_ONE, 3),
    "tired": Topic(_ONE, 3),
    "attack": Topic(_TWO, 4),
    "distracted": Topic(_ONE, 2),
    "refocused": Topic(_ONE, 2),
    "wandered": Topic((*_ONE, "distance"), tone="bad"),
    "wolf": Topic(_ONE, 3, "warning"),
    "dodged": Topic(_ONE, 2, "good"),
    "outflown": Topic(_ONE, tone="good"),
    "eaten": Topic((*_ONE, "distance"), tone="bad"),
    "reassurance": Topic(_ONE, voice="pundit"),
    "caw": Topic(_ONE, tone="thing"),
    "startled": Topic(_TWO),
    "sprint": Topic(_ONE, tone="thing"),
    "sprints": Topic(("field",), tone="thing"),
    "redirect": Topic(_TWO, tone="thing"),
    "dive": Topic(_TWO, 2, "thing"),
    "draft": Topic(_TWO, 2, "thing"),
    "temper": Topic(_ONE, 2, "thing", "pundit"),
    "pardon-wolf": Topic(_ONE, tone="thing"),
    "pardon-stray": Topic(_ONE, tone="thing"),
    "lead": Topic(_TWO, 4, "good"),
    "lead-inherited": Topic(_TWO, tone="good"),
    "duel": Topic(_TWO),
    "comeback": Topic(_ONE, tone="good"),
    "positions": Topic(_STANDINGS, 7),
    "alone": Topic((*_ONE, "left")),
    "half-way": Topic(_STANDINGS, tone="title"),
    "final-minute": Topic(_STANDINGS, tone="title"),
    "closing-tight": Topic(_STANDINGS),
    "closing-chase": Topic(_STANDINGS),
    "closing-clear": Topic(_STANDINGS, 2),
    "closing-absent": Topic((*_TWO, "gap", "left")),
    "won": Topic(_RESULT, tone="title"),
    "won-tie": Topic(_RESULT, tone="title"),
    "won-photo": Topic(_RESULT, tone="title"),
    "won-late": Topic(_RESULT, tone="title"),
    "won-runaway": Topic(_RESULT, tone="title"),
    "won-eaten": Topic(_RESULT, tone="title"),
    "won-wandered": Topic(_RESULT, tone="title"),
    "result": Topic((*_ONE, "chasers", "last"), voice="pundit"),
    "banter": Topic((), 3, voice="pundit"),
}


class Commentators(Model):
    caller: Name
    """Calls the race."""
    pundit: Name
    """Knows the birds, and much else."""


class Script(Model):
    """Lines by topic. Every topic needs at least one."""

    commentators: Commentators
    lines: dict[str, Some[Line]]

    @model_validator(mode="after")
    def _covers_every_topic(self) -> Self:
        found: list[tuple[KeyPath, str]] = [
            (("lines",), f"there are no lines for '{topic}'")
            for topic in TOPICS
            if topic not in self.lines
        ]
        for topic, lines in self.lines.items():
            if topic not in TOPICS:
                found.append((("lines", topic), f"unknown topic{did_you_mean(topic, TOPICS)}"))
                continue
            for number, line in enumerate(lines):
                if fault := blank_fault(line, TOPICS[topic].blanks):
                    found.append((("lines", topic, number), fault))
        if found:
            raise mistakes(found)
        return self
