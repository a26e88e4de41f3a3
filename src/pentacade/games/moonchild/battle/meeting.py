"""How a fight starts, and what Ted can see of his foe."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.prose import counted
from pentacade.engine.view import Span
from pentacade.games.moonchild.battle.fight import Fight, max_hp, rating_of
from pentacade.games.moonchild.documents import Battle
from pentacade.games.moonchild.schema.fighting import Boss, Foe
from pentacade.games.moonchild.schema.places import Room
from pentacade.games.moonchild.turn import Turn


def lurking_boss(turn: Turn, room: Room) -> Boss | None:
    if room.boss is None or room.boss in turn.ted.flags:
        return None
    boss = turn.pack.bosses[room.boss]
    return boss if boss.when.holds(turn.ted) else None


def wandering_foe(turn: Turn) -> Foe | None:
    ted, planet = turn.ted, turn.planet
    if ted.calm_steps or ted.room not in turn.pack.wilds:
        ted.calm_steps = max(0, ted.calm_steps - 1)
        return None
    is_met = turn.dice.chance(planet.encounter_chance)
    return turn.pack.foes[turn.dice.pick(planet.foes)] if is_met else None


def jam(turn: Turn, order: Order) -> None:
    if turn.is_in_the_van:
        raise Refusal("There isn't room to swing a tambourine in here. Go `out` first.")
    if not turn.planet.foes:
        raise Refusal("Nobody round here plays.")
    turn.say("You play the first four bars of something, and wait for an objection.")
    begin(turn, turn.pack.foes[turn.dice.pick(turn.planet.foes)])


def begin(turn: Turn, foe: Foe) -> None:
    """A boss starts at the top of its plan, and any other foe anywhere in it."""
    rating, is_boss = rating_of(turn, foe), isinstance(foe, Boss)
    step = 0 if is_boss else turn.dice.roll(0, len(foe.plan or foe.moves) - 1)
    hp = max_hp(foe, turn.pack.figures.ratings[rating])
    turn.ted.battle = Battle(foe.id, is_boss, rating, hp, step)
    turn.it = foe.noun
    if not is_boss:
        is_new = foe.id not in turn.trail.foes_met
        turn.trail.foes_met.add(foe.id)
        turn.narrate(foe.meeting[0] if is_new else turn.wording(foe.meeting), "warning")
    elif foe.id in turn.trail.bosses_met:
        turn.say(f"You face {foe.name} again. From the top.", tone="warning")
    else:
        turn.trail.bosses_met.add(foe.id)
        turn.narrate(turn.wording(foe.meeting))
    announce(Fight(turn))


def announce(fight: Fight) -> None:
    if tell := fight.intent.tell:
        outlook = Span(f" ({', '.join(forecast(fight))})", "faint")
        fight.turn.say(tell, outlook, tone="warning", tight=True)


def forecast(fight: Fight) -> list[str]:
    """What the foe's next move will do, and what would stop it."""
    move, statuses = fight.intent, fight.turn.pack.statuses
    parts = (
        move.hits and f"about {fight.threat}",
        move.hits > 1 and f"in {move.hits} hits",
        move.heals and f"heals {fight.max_hp * move.heals // 100}",
        move.saps and "saps MP",
        move.inflicts and f"leaves you {statuses[move.inflicts].name}",
        move.gains and f"gets {statuses[move.gains].name}",
        move.slow and "can be interrupted",
        move.broken_by and f"{fight.damage_to_break} damage stops it",
        move.gamble and f"{fight.odds}% to backfire",
    )
    return [part for part in parts if part] or ["harmless"]


def describe(turn: Turn) -> None:
    fight = Fight(turn)
    figures = ", ".join(f"{stat.upper()} {value}" for stat, value in fight.foe_stats.items())
    turn.narrate(fight.foe.look)
    turn.say(
        Span(f"{fight.name}: ", "title"),
        f"rating {fight.battle.rating}, HP {fight.battle.hp}/{fight.max_hp}, {figures}.",
        f" {fight.boss.trait}" if fight.boss else "",
    )
    for whose, held in (("You are", fight.battle.on_ted), ("It is", fight.battle.on_foe)):
        for status in (status for id, status in turn.pack.statuses.items() if id in held):
            lasting = counted(held[status.id], "round")
            turn.say(f"{whose} {status.name} for {lasting}: {status.text}", tight=True)
    announce(fight)
