"""Who goes into the field: the player, a partner, and a few tamed monsters."""

from bisect import bisect_right
from typing import NamedTuple

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import capitalised, listed
from pentacade.games.womon.schema.ids import YOU
from pentacade.games.womon.schema.monsters import Species, Trick
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn
from pentacade.games.womon.wilds import bestiary

_HEALTH_A_LEVEL = 2


class Member(NamedTuple):
    id: str
    name: str
    health: int
    power: int
    nature: str = ""
    trick: Trick | None = None


def level(turn: Turn, id: str) -> int:
    levels = turn.pack.figures.field.monster_levels
    return 1 + bisect_right(levels, turn.tamer.monsters[id].practice)


def as_member(turn: Turn, species: Species) -> Member:
    rank, gained = turn.pack.rank_of(species), level(turn, species.id) - 1
    health, power = rank.health + _HEALTH_A_LEVEL * gained, rank.power + gained
    return Member(species.id, species.name, health, power, species.nature, species.trick)


def monsters(turn: Turn) -> list[Species]:
    return [turn.pack.species[id] for id in turn.tamer.party[: turn.pack.figures.field.party]]


def members(turn: Turn) -> dict[str, Member]:
    field = turn.pack.figures.field
    health = field.health + field.health_per_level * turn.level("fitness")
    found = [Member(YOU, YOU, health, field.power + turn.level("tactics"))]
    if partner := turn.tamer.partner:
        found.append(
            Member(partner, turn.name_of(partner), field.partner_health, field.partner_power)
        )
    found += [as_member(turn, species) for species in monsters(turn)]
    return {member.id: member for member in found}


def health_of(turn: Turn, member: Member) -> int:
    wounds = turn.outing.wounds.get(member.id, 0) if turn.tamer.outing else 0
    return max(0, member.health - wounds)


def standing(turn: Turn) -> list[Member]:
    return [member for member in members(turn).values() if health_of(turn, member)]


def is_hurt(turn: Turn, member: Member) -> bool:
    return 2 * health_of(turn, member) <= member.health


def mend(turn: Turn, amount: int) -> None:
    wounds = turn.outing.wounds.items()
    turn.outing.wounds = {id: taken - amount for id, taken in wounds if taken > amount}


def train(turn: Turn, points: int) -> None:
    for species in monsters(turn) if points else ():
        before = level(turn, species.id)
        turn.tamer.monsters[species.id].practice += points
        if (now := level(turn, species.id)) > before:
            turn.say(f"{bestiary.subject(species)} is now level {now}.", tone="good", tight=True)


def _weakest(turn: Turn) -> Species:
    return min(monsters(turn), key=lambda species: as_member(turn, species).power)


def enlist(turn: Turn, species: Species) -> None:
    """A newcomer takes the place of the weakest, if it is stronger."""
    party, size = turn.tamer.party, turn.pack.figures.field.party
    party.append(species.id)
    weakest = _weakest(turn)
    if len(party) > size and as_member(turn, weakest).power < as_member(turn, species).power:
        party[party.index(weakest.id)], party[-1] = species.id, weakest.id
        turn.say(f"It takes the place of {bestiary.called(weakest)} in your party.", tight=True)


def tamed(turn: Turn) -> list[Noun]:
    found = (turn.pack.species[id] for id in turn.tamer.party)
    return [Noun("monster", species.id, species.name, species.also) for species in found]


def pet(turn: Turn, order: Order) -> None:
    species = turn.pack.species[order.noun.id]
    turn.say(f"You make a fuss of {bestiary.called(species)}.", tone="faint")
    turn.say(capitalised(turn.wording(species.at_home)), tight=True)


def at_the_stables(turn: Turn) -> None:
    if turn.state not in (State.PLANNING, State.START, State.TRIAL):
        raise Refusal("The party is picked before you set off.")


def bring(turn: Turn, order: Order) -> None:
    """In place of the weakest."""
    party, chosen = turn.tamer.party, order.noun.id
    if turn.pack.species[chosen] not in monsters(turn):
        here, there = party.index(_weakest(turn).id), party.index(chosen)
        party[here], party[there] = party[there], party[here]
    turn.say(f"Your party is {listed(map(bestiary.called, monsters(turn)))}.")
