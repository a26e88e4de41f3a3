"""Regard, mood and memory."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import combinations

from pentacade.games.womon.documents import Deed, Memory
from pentacade.games.womon.schema.ids import YOU
from pentacade.games.womon.turn import Turn

MOST_REGARD = 100
MOODS = ("wretched", "low", "out of sorts", "steady", "cheerful", "merry", "elated")
_BEST_MOOD = len(MOODS) // 2

_CHEMISTRY = (-2, -1, -1, 0, 0, 1, 1, 2)
_FIRST_SIGHT, _SAME_CIRCLE = 5, 6
_REMEMBERED_FOR = 4
"""Days."""
_HEARSAY = 4
"""How far a piece of news moves whoever hears it."""


def first_impressions(turn: Turn) -> None:
    """Some pairs just get on and some don't, differently in every term."""
    society, people = turn.society, turn.pack.people
    for id in people:
        society.mood.setdefault(id, 0)
        society.regard.setdefault(id, {}).setdefault(YOU, 0)
        society.chemistry.setdefault(id, {})
    for one, other in combinations(people.values(), 2):
        if other.id not in society.regard[one.id]:
            chemistry = turn.dice.pick(_CHEMISTRY)
            regard = _FIRST_SIGHT * chemistry + _SAME_CIRCLE * (one.circle == other.circle)
            for x, y in ((one.id, other.id), (other.id, one.id)):
                society.chemistry[x][y], society.regard[x][y] = chemistry, regard


def sway(turn: Turn, person: str, toward: str, change: int) -> None:
    if person != toward:
        regard = turn.society.regard[person]
        regard[toward] = max(-MOST_REGARD, min(MOST_REGARD, regard[toward] + change))


def warm_to_the_player(turn: Turn, person: str, warmth: int) -> int:
    """The closer a bond, the more warmth each point takes. Returns the change in it."""
    tie, before = turn.tamer.ties[person], turn.bond(person)
    sway(turn, person, YOU, min(0, warmth))
    tie.spare_warmth += max(0, warmth)
    while tie.spare_warmth >= (price := _warmth_a_point(turn, person)):
        if turn.bond(person) == MOST_REGARD:
            tie.spare_warmth %= price
            break
        tie.spare_warmth -= price
        sway(turn, person, YOU, 1)
    return turn.bond(person) - before


def _warmth_a_point(turn: Turn, person: str) -> int:
    return 1 + bisect_right(sorted(turn.pack.figures.talk.slows_from), turn.bond(person))


def cheer(turn: Turn, person: str, change: int) -> None:
    mood = turn.society.mood
    mood[person] = max(-_BEST_MOOD, min(_BEST_MOOD, mood[person] + change))


def mood_of(turn: Turn, person: str) -> str:
    return MOODS[turn.society.mood[person] + _BEST_MOOD]


def stance(turn: Turn, person: str, toward: str) -> int:
    """From -2 for a foe to 2 for a friend. Half-way to either counts as 1."""
    regard = turn.society.regard[person][toward]
    steps = min(2, 2 * abs(regard) // turn.pack.figures.talk.friend)
    return steps if regard > 0 else -steps


def witness(turn: Turn, person: str, kind: Deed, told: str) -> None:
    """The player has done something in front of someone, or to them, that they may pass on."""
    memory = Memory(turn.tamer.day, YOU, person, kind, told, {person})
    turn.society.memories.append(memory)
    if kind == "cheating":
        sway(turn, person, YOU, -_HEARSAY)


def hear(turn: Turn, listener: str, memory: Memory) -> int:
    """Learn of something, and take a side. Returns the change in regard for whoever did it."""
    memory.known_to.add(listener)
    match memory.kind:
        case "cheating":
            change = -_HEARSAY
        case "flirting":
            tie = turn.tamer.ties.get(listener)
            change = -2 * _HEARSAY if tie and tie.sparks else 0
        case "kindness" | "slight":
            side = stance(turn, listener, memory.whom) * _HEARSAY // 2
            change = side if memory.kind == "kindness" else -side
    sway(turn, listener, memory.who, change)
    return change


def friendships_and_feuds(turn: Turn) -> Iterator[str]:
    """Those that have begun or ended since this was last asked."""
    standing = turn.society.standing
    for one, other in combinations(turn.pack.people, 2):
        key, both = f"{one} {other}", stance(turn, one, other) + stance(turn, other, one)
        pair = f"{turn.name_of(one)} and {turn.name_of(other)}"
        if abs(both) == 4 and key not in standing:
            standing[key] = "friends" if both > 0 else "foes"
            yield f"{pair} are now firm friends." if both > 0 else f"{pair} are now feuding."
        elif key in standing and both * (1 if standing[key] == "friends" else -1) <= 0:
            was = standing.pop(key)
            yield f"{pair} have fallen out." if was == "friends" else f"{pair} have made it up."


def sleep_on_it(turn: Turn) -> None:
    society = turn.society
    for id, person in turn.pack.people.items():
        society.mood[id] = int(society.mood[id] / 2)
        if turn.dice.chance(50):
            cheer(turn, id, 1 if turn.dice.chance(person.humour) else -1)
    society.memories = [it for it in society.memories if turn.tamer.day - it.day < _REMEMBERED_FOR]
    society.news = []
