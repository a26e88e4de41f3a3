"""Joining a fight that someone in the party has begun."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.games.sprq import foes
from pentacade.games.sprq.coop import parties
from pentacade.games.sprq.documents import Fighter
from pentacade.games.sprq.foes import Fight
from pentacade.games.sprq.turn import Turn


def to_join(turn: Turn) -> Turn | None:
    """A mate who is in a fight here that has room for one more."""
    for mate in parties.mates_here(turn):
        if mate.melee and len(mate.melee.fighters) < parties.rules(turn).size:
            return mate
    return None


def join(turn: Turn, order: Order | None = None) -> None:
    """With the name of someone who has asked, it is their party that is joined."""
    if order and order.picks and parties.named(turn, order.noun).hero.invited == turn.player.id:
        parties.party(turn, order)
        return
    mate = to_join(turn)
    if not (mate and mate.melee):
        raise Refusal("Nobody in your `party` is in a fight here.")
    Fight(mate).say_to_all(turn.signature, " joins the fight.", tone="good")
    mate.melee.fighters[turn.player.id] = Fighter()
    turn.hero.melee = mate.hero.melee
    Fight(turn).fit_the_party()
    turn.say("You roll up your sleeves, and stand beside ", mate.signature, ".", tone="good")
    foes.describe(turn)


def call_for_help(turn: Turn) -> None:
    """As a fight begins."""
    fight = Fight(turn)
    name = fight.foe.name
    for mate in parties.mates_playing(turn) if len(fight.sides()) == 1 else ():
        if mate.hero.room == turn.hero.room:
            mate.say(turn.signature, f" takes on {name}. You could `join` in.", tone="warning")
        elif fight.battle.is_boss:
            mate.say(turn.signature, f" takes on {name}, at {turn.room.name}.", tone="faint")
