"""Using an item: alone, on something, or with another."""

from pentacade.engine.commands import Order
from pentacade.engine.conditions import Reaction, first_that_applies
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.games.moonchild import gear, looking, pockets, stats, story
from pentacade.games.moonchild.battle import rounds
from pentacade.games.moonchild.schema.items import Item
from pentacade.games.moonchild.schema.places import Thing
from pentacade.games.moonchild.shrugs import shrug
from pentacade.games.moonchild.turn import Turn


def usable(turn: Turn) -> list[Noun]:
    if turn.ted.battle:
        return [*pockets.carried(turn), *rounds.move_nouns(turn)]
    return [*pockets.carried(turn), *looking.in_sight(turn)]


def wearable(turn: Turn) -> list[Noun]:
    return [*pockets.carried(turn), *(noun.unlisted for noun in looking.in_sight(turn))]


def targets(turn: Turn) -> list[Noun]:
    return [*looking.to_hand(turn), looking.SELF]


def use(turn: Turn, order: Order) -> None:
    noun, target = order.noun, order.target
    if noun.kind == "move":
        rounds.play_move(turn, order)
    elif noun.kind == "thing" and target and target.kind == "item":
        apply(turn, turn.pack.items[target.id], noun)  # As in `use lathe on stick`.
    elif noun.kind == "thing":
        _operate(turn, turn.room.things[noun.id])
    elif turn.ted.battle:
        consume(turn, turn.pack.items[noun.id])
    elif target and target is not looking.SELF:
        apply(turn, turn.pack.items[noun.id], target)
    else:
        _use_alone(turn, turn.pack.items[noun.id], is_on_ted=target is not None)


def equip(turn: Turn, order: Order) -> None:
    """Something that isn't gear may still be for wearing, and say so when it is used."""
    if order.noun.kind == "thing":
        _operate(turn, turn.room.things[order.noun.id])
        return
    item = turn.pack.items[order.noun.id]
    if not item.slot and (reaction := first_that_applies(item.use, turn.ted)):
        story.react(turn, reaction)
    else:
        gear.put_on(turn, item)


def apply(turn: Turn, item: Item, target: Noun) -> None:
    shrugs = turn.pack.shrugs
    for needed in (item, turn.pack.items[target.id] if target.kind == "item" else item):
        if needed.id not in turn.ted.inventory:
            raise Refusal(f"You would have to `take {needed.name}` first.")
    if target.kind == "item":
        if not (reaction := combination(turn, item, turn.pack.items[target.id])):
            raise shrug(turn, shrugs.combine, item.noun)
    elif not (reaction := reaction_to(turn, item, thing := turn.room.things[target.id])):
        if thing.otherwise:
            raise Refusal(thing.otherwise)
        raise shrug(turn, shrugs.offer if thing.speaks else shrugs.use_on, target)
    story.react(turn, reaction)


def reaction_to(turn: Turn, item: Item, thing: Thing) -> Reaction | None:
    return first_that_applies(thing.given.get(item.id, ()), turn.ted)


def combination(turn: Turn, one: Item, other: Item) -> Reaction | None:
    both_ways = (*one.combined.get(other.id, ()), *other.combined.get(one.id, ()))
    return first_that_applies(both_ways, turn.ted)


def can_consume(turn: Turn, item: Item) -> bool:
    if item.does is None:
        return False
    is_only_food = item.does.works_at_peace and not (item.does.cures or item.does.gains)
    return stats.would_help(turn, item.does) or bool(turn.ted.battle and not is_only_food)


def consume(turn: Turn, item: Item) -> None:
    if not item.does:
        raise Refusal("That is no use in a fight.")
    if not can_consume(turn, item):
        reason = "You feel fine" if item.does.works_at_peace else "That is for a fight"
        raise Refusal(f"{reason}, so you keep the {item.name}.")
    pockets.give_up(turn, item.id)
    rounds.use_trick(turn, item.does)


def _operate(turn: Turn, thing: Thing) -> None:
    if not (reaction := first_that_applies(thing.use, turn.ted)):
        verbs = [verb for verb, each in thing.on.items() if first_that_applies(each, turn.ted)]
        if verbs:
            raise Refusal(f"How? You might `{verbs[0]} {thing.name}`.")
        raise shrug(turn, turn.pack.shrugs.use, thing.noun)
    story.react(turn, reaction)


def _use_alone(turn: Turn, item: Item, *, is_on_ted: bool) -> None:
    """Finding what an item is for is the puzzle, so it is never tried on the room by itself."""
    if reaction := first_that_applies(item.use, turn.ted):
        story.react(turn, reaction)
    elif item.does:
        consume(turn, item)
    elif item.slot:
        gear.put_on(turn, item)
    elif is_on_ted:
        raise Refusal("It's hard to see how that would improve you.")
    else:
        raise Refusal(f"On what? As in `use {item.name} on` something.")
