"""Showing what a choice did, by comparing the player's figures before and after."""

from pentacade.engine.prose import separated
from pentacade.engine.view import Prose, Span
from pentacade.games.womon.documents import Tally
from pentacade.games.womon.turn import Turn


def figures(turn: Turn) -> Tally:
    """By the names that the player sees."""
    tamer, pack = turn.tamer, turn.pack
    return {
        **{person.name: turn.bond(id) for id, person in pack.people.items()},
        **{topic.name: tamer.practice.get(id, 0) for id, topic in pack.topics.items()},
        "treats": sum(tamer.treats.values()),
        "groats": tamer.groats,
        "energy": tamer.energy,
    }


def changes(turn: Turn, before: Tally) -> list[Span]:
    differences = ((name, now - before.get(name, now)) for name, now in figures(turn).items())
    return separated(
        Span(f"{name}\xa0{change:+}", "good" if change > 0 else "bad")
        for name, change in differences
        if change
    )


def show(turn: Turn, before: Tally) -> None:
    if spans := changes(turn, before):
        turn.log.append(Prose(tuple(spans), tight=True))
