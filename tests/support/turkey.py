"""Turkey races for tests: the shipped pack, and a calm one in which only what is asked happens."""

from functools import cache

from pentacade import games
from pentacade.engine.packs.loader import PackFolder
from pentacade.games.turkey.race.entrant import Entrant, Stats, house_entrant
from pentacade.games.turkey.race.luck import shuffled
from pentacade.games.turkey.race.run import run_race
from pentacade.games.turkey.schema.figures import WHOLE
from pentacade.games.turkey.schema.pack import TurkeyPack

ALWAYS = WHOLE
NEVER_ENDING = 1000_00

_CALM = {
    "take_off": 0,
    "attack": 0,
    "distraction": 0,
    "run_updates": NEVER_ENDING,
    "wolf": 0,
    "unevenness": 0,
    "lull_updates": 1000,
}


@cache
def shipped_pack():
    return PackFolder(games.shipped_pack("turkey")).load(TurkeyPack)


def with_figures(pack, **figures):
    """Figures are in hundredths, as in a loaded pack. One figure does for all ten levels."""
    levels = {
        name: value if isinstance(value, tuple) else (value,) * 10
        for name, value in figures.items()
        if name in type(pack.figures.levels).model_fields
    }
    others = {name: value for name, value in figures.items() if name not in levels}
    changed = others | {"levels": pack.figures.levels.model_copy(update=levels)}
    return pack.model_copy(update={"figures": pack.figures.model_copy(update=changed)})


def calm(*kept, **figures):
    """Nobody flies, tires, fights, strays or meets a wolf, but for the figures kept or given."""
    stilled = {name: value for name, value in _CALM.items() if name not in kept}
    return with_figures(shipped_pack(), **stilled | figures)


def only_at(level, figure, otherwise=0):
    """A figure for birds at one level of its stat."""
    return tuple(figure if each == level else otherwise for each in range(1, 11))


def bird(*perks, name="Bird", **levels):
    return Entrant(name.lower(), name, "Sam", Stats(**levels), perks)


def race(pack, *birds, seed=1):
    """Even birds fill the lanes that are left."""
    return run_race(pack, seed, [*birds, *[bird()] * (5 - len(birds))])


def house_field(seed):
    pack = shipped_pack()
    ids = list(pack.house)
    return [house_entrant(pack, ids[index]) for index in shuffled(seed, "field", len(ids))[:5]]


@cache
def house_race(seed):
    return run_race(shipped_pack(), seed, house_field(seed))


def happenings(race, kind, lane=None):
    """Each event of a kind, after the number of its update."""
    return [
        (update.number, event)
        for update in race.updates
        for event in update.events
        if event.kind == kind and lane in (None, event.bird)
    ]


def tally(pack, kind, *birds, seeds=10):
    """How often it happens to the first bird, over several races."""
    return sum(len(happenings(race(pack, *birds, seed=seed), kind, 0)) for seed in range(seeds))


def speeds(race, lane=0):
    """Indexed by update, from the starting line."""
    return [race.at(number).birds[lane].speed for number in range(121)]


def poses(race, lane=0):
    return [race.at(number).birds[lane].pose for number in range(121)]
