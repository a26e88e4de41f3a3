"""Describing rooms and what is in them."""

from collections.abc import Iterable, Sequence
from typing import get_args

from pentacade.engine.adventure.inventory import label
from pentacade.engine.adventure.notices import Notice, notices
from pentacade.engine.adventure.rooms import Direction, Exit, with_things_marked
from pentacade.engine.commands import Order
from pentacade.engine.conditions import ALWAYS, first_that_applies
from pentacade.engine.nouns import Noun, partly
from pentacade.engine.prose import capitalised
from pentacade.engine.view import Span
from pentacade.engine.words import words
from pentacade.games.moonchild import pockets, shops, stats, story
from pentacade.games.moonchild.battle import meeting
from pentacade.games.moonchild.battle.fight import Fight
from pentacade.games.moonchild.schema.items import Item
from pentacade.games.moonchild.schema.places import Room
from pentacade.games.moonchild.turn import Turn, floyds

SELF = Noun("self", "me", "me", ("myself", "self", "ted"), secret=True)
HERE = Noun("here", "here", "here", ("room", "around"), secret=True)
_STAIRS = {"up": ("upstairs",), "down": ("downstairs",)}
DIRECTIONS = [
    Noun("direction", way, way, (way[0], *_STAIRS.get(way, ()))) for way in get_args(Direction)
]


def in_sight(turn: Turn) -> list[Noun]:
    return [thing.noun for thing in turn.things]


def to_hand(turn: Turn) -> list[Noun]:
    """The scenery, and items whether carried or not. In a fight, the foe stands in for the room."""
    if turn.ted.battle:
        return [Fight(turn).foe.noun, *pockets.carried(turn)]
    lying = turn.pack.nouns_in(pockets.lying_here(turn))
    return [*in_sight(turn), *pockets.carried(turn), *lying]


def visible(turn: Turn) -> list[Noun]:
    if turn.ted.battle:
        return [*to_hand(turn), SELF, HERE]
    everywhere = turn.pack.story.everywhere.values()
    commonplaces = (Noun("commonplace", it.id, it.name, it.also) for it in everywhere)
    found = [*to_hand(turn), *shops.for_sale(turn), SELF, HERE]
    return with_last_resorts(found, [*commonplaces, *DIRECTIONS])


def with_last_resorts(nouns: Sequence[Noun], others: Iterable[Noun]) -> list[Noun]:
    """The others are never shown, and give up any name that could mean one of the first."""
    found = list(nouns)
    for other in others:
        free = [name for name in (other.name, *other.also) if not partly(words(name), nouns)]
        if other.name in free:
            found.append(Noun(other.kind, other.id, other.name, tuple(free), secret=True))
    return found


def shown_exits(turn: Turn, room: Room) -> dict[str, Exit]:
    exits, flags = room.exits.items(), turn.ted.flags
    return {way: out for way, out in exits if not out.hidden_until or out.hidden_until in flags}


def look(turn: Turn, order: Order) -> None:
    if order.picks:
        examine(turn, order)
    elif turn.ted.battle:
        meeting.describe(turn)
    else:
        describe(turn)


def examine(turn: Turn, order: Order) -> None:
    noun = order.noun
    match noun.kind:
        case "item":
            _examine_item(turn, turn.pack.items[noun.id])
        case "thing":
            if reaction := first_that_applies(turn.room.things[noun.id].look, turn.ted):
                story.react(turn, reaction)
            else:
                turn.say("You see nothing new.")
        case "foe":
            meeting.describe(turn)
        case "commonplace":
            turn.narrate(turn.pack.story.everywhere[noun.id].look)
        case "direction":
            _peer(turn, noun.id)
        case "self":
            if portrait := turn.pack.story.portrait:
                turn.narrate(portrait)
            stats.show_stats(turn, order)
        case _:
            look(turn, Order("look"))


def describe(turn: Turn, *, briefly: bool = False) -> None:
    """The room's text, with whatever can be examined marked, and then what it offers."""
    room = turn.room
    turn.say(room.name, tone="title")
    paragraphs, unnamed = with_things_marked(room.description(turn.ted), tuple(in_sight(turn)))
    turn.log += paragraphs
    if briefly:
        return
    # Scenery that a rewritten description has dropped is not worth a line of its own.
    others = (room.things[noun.id] for noun in unnamed)
    notable = [thing for thing in others if thing.speaks or thing.when is not ALWAYS]
    items = [Span(label(*it), "thing") for it in turn.pack.contents(pockets.lying_here(turn))]
    shop = [[Span("shop", "command"), Span(f" at {room.shop.name}")]] if room.shop else []
    turn.log += notices(
        {
            "Also here": [Span(thing.name, "thing") for thing in notable],
            "Stored here" if turn.is_in_the_van else "You can take": items,
            "You can": shop,
            "Exits": _signposts(turn),
        }
    )


def _signposts(turn: Turn) -> list[Notice]:
    pack, visited = turn.pack, turn.trail.visited
    if turn.is_in_the_van:
        landing = pack.rooms[turn.planet.landing]
        return [[Span("out", "command"), Span(f" to {landing.name}")], Span("fly", "command")]
    signposts: list[Notice] = []
    for way, out in shown_exits(turn, turn.room).items():
        beyond = pack.rooms[out.to]
        spans = [Span(way, "command")]
        if beyond.id in visited:
            spans.append(Span(f" to {beyond.name}"))
        if not out.when.holds(turn.ted):
            spans.append(Span(" (barred)", "faint"))
        elif meeting.lurking_boss(turn, beyond):
            spans.append(Span(" (boss)", "bad"))
        signposts.append(spans)
    if turn.ted.room == turn.planet.landing:
        signposts.append(Span("van", "command"))
    return signposts or [Span("none that you can see")]


def _peer(turn: Turn, way: str) -> None:
    if not (out := shown_exits(turn, turn.room).get(way)):
        turn.say("There is no way there.")
    elif not out.when.holds(turn.ted):
        turn.narrate(out.blocked)
    else:
        turn.say(f"`{way}` leads to {turn.pack.rooms[out.to].name}.")


def _examine_item(turn: Turn, item: Item) -> None:
    turn.narrate(item.text)
    price = f"sells for {floyds(item.resale)}" if item.cost and item.kind != "key" else ""
    if facts := "; ".join(filter(None, (shops.what_it_does(turn, item), price))):
        turn.say(f"{capitalised(facts)}.", tone="faint", tight=True)
