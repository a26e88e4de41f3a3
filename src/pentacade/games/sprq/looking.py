"""Describing rooms and what is in them."""

from collections.abc import Sequence

from pentacade.engine.adventure import inventory
from pentacade.engine.adventure.notices import Notice, notices
from pentacade.engine.adventure.rooms import with_things_marked
from pentacade.engine.commands import Order
from pentacade.engine.conditions import ALWAYS, first_that_applies
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import capitalised
from pentacade.engine.view import Span
from pentacade.games.sprq import (
    background,
    exits,
    foes,
    ground,
    levels,
    pockets,
    prices,
    scenery,
    shops,
    transit,
)
from pentacade.games.sprq.classic import delay
from pentacade.games.sprq.coop import parties
from pentacade.games.sprq.exits import Way
from pentacade.games.sprq.money import dollars
from pentacade.games.sprq.turn import Turn

SELF = Noun("self", "me", "me", ("myself", "self"), secret=True)
_ROOM = Noun("here", "here", "here", ("room", "around"), secret=True)


def visible(turn: Turn) -> list[Noun]:
    nouns = [*scenery.in_sight(turn), *pockets.carried(turn), *shops.for_sale(turn)]
    nouns += turn.pack.nouns_in(ground.lying_here(turn))
    if turn.battle:
        nouns += foes.opponents(turn)
    elif boss := delay.looming(turn):
        nouns.append(boss.noun)
    nouns += parties.players_here(turn)
    nouns += background.nouns(turn, nouns)
    return [*nouns, *(way.unlisted for way in exits.DIRECTIONS), SELF, _ROOM]


def look(turn: Turn, order: Order) -> None:
    if order.picks:
        examine(turn, order)
    else:
        describe(turn)
        if turn.battle:
            foes.describe(turn)


def examine(turn: Turn, order: Order) -> None:
    noun = order.noun
    match noun.kind:
        case "item":
            item = turn.pack.items[noun.id]
            turn.narrate(item.text)
            cost, resale = dollars(prices.priced(turn, item).cost), dollars(item.resale)
            facts = [item.figures, f"costs {cost}, sells for {resale}" if item.cost else ""]
            if any(facts):
                turn.say(capitalised("; ".join(filter(None, facts))), ".", tone="faint", tight=True)
        case "thing":
            reaction = first_that_applies(turn.room.things[noun.id].look, turn.hero)
            if reaction:
                scenery.react(turn, reaction)
            else:
                turn.say("You see nothing new.")
        case "foe" if not turn.battle:
            turn.narrate(turn.pack.bosses[noun.id].look)
        case "foe":
            foes.describe(turn)
        case "player":
            other = parties.named(turn, noun)
            hero = other.hero
            turn.say(other.signature, f": level {hero.level}, {hero.hp} of {hero.max_hp} HP, damp.")
        case "direction":
            ways = [way for way in exits.ways_out(turn) if way.shown and way.direction == noun.id]
            if not ways:
                raise Refusal(f"You can see no way {noun.name}.")
            turn.say("A way leads ", *_signpost(turn, ways[0]), ".")
        case background.KIND:
            background.examine(turn, order)
        case "self":
            levels.show_profile(turn, order)
        case _:
            describe(turn)


def describe(turn: Turn, *, briefly: bool = False) -> None:
    """The room: its text, with whatever can be examined marked, then what it offers."""
    room = turn.room
    turn.say(room.name, tone="title")
    things = tuple(scenery.in_sight(turn))
    paragraphs, unmentioned = with_things_marked(room.description(turn.hero), things)
    turn.log += paragraphs
    if not briefly and not turn.battle:
        # Scenery that a rewritten description has dropped is not worth a line of its own.
        notable = (room.things[noun.id] for noun in unmentioned)
        show_offers(turn, [t.noun for t in notable if t.talk or t.use or t.when is not ALWAYS])


def show_offers(turn: Turn, unmentioned: Sequence[Noun] = ()) -> None:
    """Who and what is here, and the ways out."""
    room = turn.room
    items = turn.pack.contents(ground.lying_here(turn))
    fares = [(line.name, transit.fare(turn, line)) for line in transit.lines_here(turn)]
    exits_label = "Get off at" if turn.is_aboard else "Exits"
    turn.log += notices(
        {
            "Also here": [Span(thing.name, "thing") for thing in unmentioned],
            "Players": [Span(other.name, "player") for other in turn.others(turn.place())],
            "You can get": [Span(inventory.label(*stack), "thing") for stack in items],
            "You can shop at": [Span(room.shop.name, "thing")] if room.shop else [],
            "You can use": [Span("storage", "command")] if room.locker else [],
            "You can ride": [Span(f"{name} ({dollars(fare)})", "thing") for name, fare in fares],
            exits_label: _signposts(turn) or [Span("none that you can see")],
        }
    )
    if not (fares or exits.ways_out(turn)):
        turn.say("If you are stuck, you can `panic`.", tone="faint", tight=True)


def _signposts(turn: Turn) -> list[Notice]:
    signposts: list[Notice] = [_signpost(turn, way) for way in exits.ways_out(turn) if way.shown]
    if turn.room.maze and not turn.has_power("light"):
        guess = "and others to guess at" if signposts else "anybody's guess, so try one"
        signposts.append(Span(guess, "faint"))
    return signposts


def _signpost(turn: Turn, way: Way) -> list[Span]:
    """As in "west to Gastown (boss)"."""
    if turn.is_aboard or (way.exit and not way.direction):
        spans = [Span(way.to.name, "command")]
    elif not exits.is_named(turn, way):
        spans = [Span(way.direction, "command") if way.direction else Span("a stranger's hole")]
    elif way.direction:
        spans = [Span(way.direction, "command"), Span(f" to {way.to.name}")]
    else:
        spans = [Span("a hole to "), Span(way.to.name, "command")]

    is_a_border = way.exit and way.to.region != turn.room.region
    if way.exit and not way.open:
        spans.append(Span(" (shut)", "faint"))
    elif exits.lurking_boss(turn, way.to):
        spans.append(Span(" (boss)", "bad"))
    elif turn.is_aboard or (is_a_border and not turn.mode.run):
        spans.append(Span(f" ({turn.pack.regions[way.to.region].name})", "place"))
    return spans
