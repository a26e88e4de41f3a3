"""Hints: for a task, for the fight in hand, and for the applause that is left."""

from collections.abc import Iterator

from pentacade.engine.adventure.goals import give_hint
from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.games.moonchild import journal, stats, story, van
from pentacade.games.moonchild.battle import rounds
from pentacade.games.moonchild.battle.fight import Fight
from pentacade.games.moonchild.schema.places import Planet, Room
from pentacade.games.moonchild.turn import Turn

_APPLAUSE = Noun("applause", "applause", "applause")


def subjects(turn: Turn) -> list[Noun]:
    return [*(Noun("goal", it.id, it.name, it.also) for it in journal.goals(turn)), _APPLAUSE]


def hint(turn: Turn, order: Order) -> None:
    goals = journal.goals(turn)
    if turn.ted.battle and not order.picks:
        _coach(Fight(turn))
        return
    if not goals or (order.picks and order.noun is _APPLAUSE):
        _point_to_applause(turn)
        return
    goal = turn.pack.goals[order.noun.id] if order.picks else goals[0]
    give_hint(turn, goal, turn.trail.hints)
    if goal.planet != turn.ted.planet:
        turn.say(f"That is on {turn.pack.planets[goal.planet].name}.", tone="faint", tight=True)
    if others := [other for other in goals if other is not goal and not order.picks]:
        turn.say(f"Or name another, as in `hint {others[0].name}`.", tone="faint", tight=True)


def _coach(fight: Fight) -> None:
    turn, move = fight.turn, fight.intent
    playable = (it for it in stats.moves_known(turn) if not rounds.why_not(turn, it))
    interrupter = next((it for it in playable if it.interrupts), None)
    if move.broken_by:
        advice = f"Hit as hard as you can: {fight.damage_to_break} damage stops what is coming."
    elif move.slow and interrupter:
        advice = f"What is coming is slow, and `{interrupter.name}` interrupts it."
    elif move.tell and move.hits:
        advice = "A big one is coming. `block` keeps most of it off."
    elif fight.threat >= turn.ted.hp:
        advice = "The next hit could finish you. `use` a snack, or `flee`."
    else:
        advice = "Nothing big is coming, so this is the time to hit it. `moves` lists how."
    turn.say(advice)
    if fight.boss:
        turn.say(fight.boss.trait, tone="faint", tight=True)


def _point_to_applause(turn: Turn) -> None:
    """It names the place, and leaves the joke to be found. This planet comes first."""
    for planet in sorted(van.in_range(turn), key=lambda planet: planet is not turn.planet):
        if room := next(_promising_rooms(turn, planet), None):
            place = room.name if room.planet is None else f"{room.name}, on {planet.name}"
            turn.say(f"There is applause to be had at {place}. Poke about, and make some noise.")
            return
    if story.applause(turn) < turn.pack.all_applause:
        raise Refusal("There is more applause, but not to be had just now where you have been.")
    raise Refusal("There is nothing left that a hint could help with.")


def _promising_rooms(turn: Turn, planet: Planet) -> Iterator[Room]:
    """Those that he has been to, where something is ready to win applause."""
    wanted, ted = story.unapplauded(turn, planet.id), turn.ted
    for key, reaction in turn.pack.all_reactions():
        is_known = key[0] == "rooms" and key[1] in turn.trail.visited
        if is_known and wanted.intersection(reaction.sets) and reaction.applies(ted):
            room = turn.pack.rooms[str(key[1])]
            if key[2] != "things" or room.things[str(key[3])].when.holds(ted):
                yield room
