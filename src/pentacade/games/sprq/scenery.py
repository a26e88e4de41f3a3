"""Talking to people, and using things."""

from dataclasses import dataclass

from pentacade.engine.adventure import inventory
from pentacade.engine.adventure.rooms import Thing
from pentacade.engine.commands import Order
from pentacade.engine.conditions import Reaction, first_that_applies
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.view import Span
from pentacade.games.sprq import dispensers, ground, pockets, quest
from pentacade.games.sprq.money import dollars
from pentacade.games.sprq.schema.items import Item
from pentacade.games.sprq.turn import Turn


@dataclass
class Consequences:
    """What a pack's effects mean in SPRQ."""

    turn: Turn

    def set_flag(self, flag: str) -> None:
        quest.set_flag(self.turn, flag)

    def receive(self, item: str, count: int) -> None:
        pockets.pocket_or_set_down(self.turn, self.turn.pack.items[item], count)

    def surrender(self, item: str) -> None:
        inventory.remove(self.turn.hero.inventory, item)

    def earn(self, money: int) -> None:
        money *= self.turn.mode.prices
        self.turn.hero.money += money
        self.turn.say(f"You get: {dollars(money)}.", tone="good", tight=True)


def in_sight(turn: Turn) -> list[Noun]:
    return [thing.noun for thing in turn.room.things_in_sight(turn.hero)]


def talkers(turn: Turn) -> list[Noun]:
    """Whoever has something to say. Anything else can be addressed, by its full name."""
    things = turn.room.things_in_sight(turn.hero)
    return [thing.noun if thing.talk else thing.noun.unlisted for thing in things]


def react(turn: Turn, reaction: Reaction) -> None:
    before = ground.placed(turn)
    turn.narrate(reaction.say)
    reaction.apply(Consequences(turn))
    for item, count in turn.pack.contents(ground.placed(turn)):
        if item.id not in before:
            turn.it = item.noun
            found = Span(inventory.label(item, count), "thing")
            turn.say(Span("You can get: ", "faint"), found, tight=True)


def talk(turn: Turn, order: Order) -> None:
    nouns = [pick.noun for pick in order.picks] or [n for n in talkers(turn) if not n.secret]
    if not nouns:
        raise Refusal("There is nobody here to talk to.")
    reaction = first_that_applies(turn.room.things[nouns[0].id].talk, turn.hero)
    if reaction is None:
        raise Refusal("You get no answer, which in this city counts as a warm one.")
    react(turn, reaction)


def operate(turn: Turn, thing: Thing) -> None:
    """Open, push, pull or ring something."""
    dispenser = turn.room.dispenser
    if dispenser and dispenser.thing == thing.id:
        dispensers.dispense(turn, dispenser)
    elif reaction := first_that_applies(thing.use, turn.hero):
        react(turn, reaction)
    elif reaction := first_that_applies(thing.look, turn.hero):
        react(turn, reaction)  # Handling a thing is one way to examine it.
    else:
        raise Refusal("Nothing comes of that.")


def open_thing(turn: Turn, order: Order) -> None:
    operate(turn, turn.room.things[order.noun.id])


def reaction_to(turn: Turn, item: Item, thing: Thing) -> Reaction | None:
    return first_that_applies(thing.given.get(item.id, ()), turn.hero)
