"""One fight, with Ted set up as a player might have him at that point."""

from msgspec import Struct

from pentacade.engine.referee import Referee
from pentacade.engine.sandbox import Sandbox
from pentacade.games.moonchild import gear, stats
from pentacade.games.moonchild.battle import meeting
from pentacade.games.moonchild.bots.tactics import Tactic
from pentacade.games.moonchild.schema.fighting import Foe
from pentacade.games.moonchild.schema.figures import STATS, Stat
from pentacade.games.moonchild.schema.pack import MoonchildPack
from pentacade.games.moonchild.schema.places import Planet
from pentacade.games.moonchild.turn import Turn

Build = tuple[Stat, ...]
"""The stats among which the points are shared evenly."""

EVEN: Build = STATS
_LONGEST = 200


class Bout(Struct, frozen=True):
    won: bool
    rounds: int


def planet_at(pack: MoonchildPack, level: int) -> Planet:
    first, *later = pack.planets.values()
    return next((planet for planet in reversed(later) if planet.level <= level), first)


def boss_level(pack: MoonchildPack, planet: Planet) -> int:
    """One short of the next planet's level."""
    later = [other.level for other in pack.planets.values() if other.level > planet.level]
    return min(len(pack.figures.levels), min(later, default=planet.level + 3) - 1)


def bout(
    referee: Referee[Turn], seed: int, level: int, build: Build, foe: Foe, tactic: Tactic
) -> Bout:
    game = Sandbox(referee, seed)
    pack = game.peek().pack
    game.arrange(lambda turn: _set_the_stage(turn, level, build, foe))
    rounds = 0
    while game.reply.view.status["in_battle"] and rounds < _LONGEST:
        game.send(command := tactic(pack, game.reply))
        rounds += not command.startswith("cue ")
    return Bout(game.reply.view.status["xp"] > pack.figures.levels[level - 1].xp, rounds)


def _set_the_stage(turn: Turn, level: int, build: Build, foe: Foe) -> None:
    """With the best gear on sale by then and the crew so far, but no snack or taught move."""
    pack, ted = turn.pack, turn.ted
    here = planet_at(pack, level)
    ted.planet, ted.room, ted.xp = here.id, here.landing, pack.figures.levels[level - 1].xp
    points = stats.points(turn)
    ted.stats = {stat: len(range(n, points, len(build))) for n, stat in enumerate(build)}
    for planet in (planet for planet in pack.planets.values() if planet.level <= here.level):
        if planet is not here:
            ted.flags |= pack.roadies.keys() & set(planet.done.flag)
        shops = (room.shop for room in pack.rooms_on[planet.id] if room.shop)
        for item in (pack.items[id] for shop in shops for id in shop.stock):
            if gear.is_better(turn, item):
                ted.inventory[item.id] = 1
                gear.put_on(turn, item)
    stats.restore(turn)
    meeting.begin(turn, foe)
