"""What one person wants to do with another, and why."""

from typing import NamedTuple

from pentacade.games.womon.documents import Memory, Scene
from pentacade.games.womon.schema.talk import Motive, Urge
from pentacade.games.womon.social import feelings
from pentacade.games.womon.turn import Turn

_REGARD_A_POINT, _MOST_POINTS = 10, 3
_HAD_ENOUGH_OF_THEM, _HAD_ENOUGH_TALK = 6, 1
"""What each exchange in a scene takes off the desire for another."""


class Reason(NamedTuple):
    """The strength of a motive, what it is about, and any memory that it springs from."""

    points: int
    what: str = ""
    memory: Memory | None = None


Reasons = dict[Motive, Reason]


def reasons(turn: Turn, who: str, whom: str) -> Reasons:
    """Tastes, mood, history and circles."""
    found = _tastes(turn, who, whom) | _feelings(turn, who, whom) | _history(turn, who, whom)
    return {motive: reason for motive, reason in found.items() if reason.points}


def desires(turn: Turn, scene: Scene, who: str, whom: str, found: Reasons) -> dict[str, float]:
    habits = turn.pack.people[who].habits
    weariness = sum(
        _HAD_ENOUGH_OF_THEM if whom in pair else _HAD_ENOUGH_TALK
        for pair in scene.pairs
        if who in pair
    )
    return {
        id: urge.desire + habits.get(id, 0) + sum(_pulls(urge, found).values()) - weariness
        for id, urge in turn.pack.urges.items()
        if _is_possible(urge, found)
    }


def chief_motive(urge: Urge, found: Reasons) -> Motive | None:
    pulls = {motive: pull for motive, pull in _pulls(urge, found).items() if pull > 0}
    return max(pulls, key=pulls.__getitem__, default=None)


def _is_possible(urge: Urge, found: Reasons) -> bool:
    """Nobody gossips without news, or apologises for nothing."""
    return ("news" in found or not urge.gossips) and ("remorse" in found or not urge.mends)


def _pulls(urge: Urge, found: Reasons) -> dict[Motive, int]:
    return {m: weight * found[m].points for m, weight in urge.motives.items() if m in found}


def _tastes(turn: Turn, who: str, whom: str) -> Reasons:
    pack = turn.pack
    one, other = pack.people[who], pack.people[whom]
    shared = [topic for topic in one.loves if topic in other.loves]
    sore = [t for x, y in ((one, other), (other, one)) for t in x.loves if t in y.hates]
    return {
        "tastes": Reason(len(shared), pack.topics[shared[0]].name if shared else ""),
        "friction": Reason(len(sore), pack.topics[sore[0]].name if sore else ""),
        "circle": Reason(one.circle == other.circle, pack.circles[one.circle].name),
    }


def _feelings(turn: Turn, who: str, whom: str) -> Reasons:
    society = turn.society
    regard = society.regard[who][whom]
    points = min(_MOST_POINTS, abs(regard) // _REGARD_A_POINT)
    return {
        "liking" if regard > 0 else "dislike": Reason(points),
        "chemistry": Reason(max(0, society.chemistry[who][whom])),
        "cheer" if society.mood[who] > 0 else "gloom": Reason(abs(society.mood[who])),
        "pity": Reason(max(0, -society.mood[whom])),
    }


def _history(turn: Turn, who: str, whom: str) -> Reasons:
    """The newest memory of each sort counts."""
    found: Reasons = {}
    for memory in turn.society.memories:
        if who in memory.known_to and (motive := _stirred(turn, memory, who, whom)):
            found[motive] = Reason(1, memory.told, memory)
    return found


def _stirred(turn: Turn, memory: Memory, who: str, whom: str) -> Motive | None:
    if who in memory.settled_by:
        return None
    if whom not in memory.known_to and whom != memory.who:
        return "news" if memory.who != who else None
    if (memory.who, memory.whom) == (whom, who):
        return "gratitude" if memory.kind == "kindness" else "grudge"
    if memory.kind != "slight":
        return None
    if (memory.who, memory.whom) == (who, whom):
        return "remorse"
    return "loyalty" if memory.who == whom and feelings.stance(turn, who, memory.whom) > 1 else None
