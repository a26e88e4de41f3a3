"""People among themselves: where they go, and what they do there, round by round."""

from collections.abc import Sequence
from itertools import permutations

from pentacade.engine.packs.blanks import filled
from pentacade.games.womon.documents import Deed, Memory, Scene
from pentacade.games.womon.schema.ids import YOU
from pentacade.games.womon.schema.talk import Upshot
from pentacade.games.womon.social import desires, feelings
from pentacade.games.womon.social.desires import Reasons
from pentacade.games.womon.social.pairing import Approach, pair_off
from pentacade.games.womon.turn import Turn

_COMPANY = (3, 4)
_USUAL, _HAUNT = 3, 9
"""How likely someone is to go to an activity, before friends and foes are counted."""


def who_goes_where(turn: Turn) -> dict[str, list[str]]:
    """A block is eight hours long, so someone may be at more than one thing in it."""
    return {activity: _gather(turn, activity) for activity in turn.pack.activities}


def _gather(turn: Turn, activity: str) -> list[str]:
    people, company = turn.pack.people, list[str]()
    for _ in range(min(len(people), turn.dice.roll(*_COMPANY))):
        keenness = {
            id: max(1, (_HAUNT if activity in person.haunts else _USUAL) + _draw(turn, id, company))
            for id, person in people.items()
            if id not in company
        }
        company.append(turn.dice.weighted(keenness))
    return [id for id in people if id in company]


def _draw(turn: Turn, person: str, company: Sequence[str]) -> int:
    """Friends who are going, less foes."""
    return sum(feelings.stance(turn, person, other) for other in company)


def play_round(turn: Turn, scene: Scene, free: Sequence[str], news: list[str]) -> None:
    """The first round always plays. A later one with no new first choice ends the scene."""
    reasons = {pair: desires.reasons(turn, *pair) for pair in permutations(free, 2)}
    wishes = {pair: desires.desires(turn, scene, *pair, found) for pair, found in reasons.items()}
    initial, others = pair_off(free, wishes)
    if scene.rounds and scene.previous.issuperset(initial):
        scene.is_over = True
        return
    scene.rounds += 1
    scene.previous.update(initial)
    for approach in (*initial, *others):
        scene.pairs.append((approach.who, approach.whom))
        _interact(turn, approach, reasons[approach.who, approach.whom], free, news)


def play_beside_the_player(turn: Turn) -> None:
    """One round, among all but whoever the player is talking to."""
    outing = turn.outing
    if not outing.scene.is_over:
        free = [person for person in outing.company if person != outing.facing]
        play_round(turn, outing.scene, free, outing.news)


def play_out(turn: Turn) -> None:
    outing = turn.outing
    while not outing.scene.is_over:
        play_round(turn, outing.scene, outing.company, outing.news)


def play_elsewhere(turn: Turn) -> None:
    """The block's other activities, each with whoever hasn't been seen in it yet."""
    tamer, busy = turn.tamer, set(turn.outing.company)
    for id, activity in turn.pack.activities.items():
        free = [person for person in tamer.expected.get(id, ()) if person not in busy]
        if tamer.period in activity.periods and len(free) > 1:
            busy.update(free)
            scene = Scene()
            while not scene.is_over:
                play_round(turn, scene, free, turn.society.news)


def _interact(
    turn: Turn, approach: Approach, reasons: Reasons, onlookers: Sequence[str], news: list[str]
) -> None:
    """What matters goes to the front of the news, and small talk to the back."""
    who, whom, action = approach
    society, urge = turn.society, turn.pack.urges[action]
    is_soured = society.regard[whom][who] < urge.least_regard
    upshot = urge.soured if urge.soured and is_soured else urge
    names = {"who": turn.name_of(who), "whom": turn.name_of(whom)}

    change = upshot.regard + society.chemistry[who][whom]
    feelings.sway(turn, whom, who, change)
    feelings.sway(turn, who, whom, int(change / 2))
    feelings.cheer(turn, whom, upshot.mood)
    _remember(turn, approach, upshot, onlookers)

    line = turn.wording(upshot.lines, **names)
    if urge.gossips and (memory := reasons["news"].memory):
        _gossip(turn, approach, memory, line, news)
        return
    if motive := desires.chief_motive(urge, reasons):
        reason = reasons[motive]
        line += ", " + turn.wording(turn.pack.story.because[motive], what=reason.what, **names)
        if reason.memory:
            reason.memory.settled_by.add(who)
    if urge.mends and upshot is urge:
        mended = (who, whom, "slight")
        society.memories = [it for it in society.memories if (it.who, it.whom, it.kind) != mended]
    news.insert(0 if upshot.told or urge.mends else len(news), f"{line}.")


def _remember(turn: Turn, approach: Approach, upshot: Upshot, onlookers: Sequence[str]) -> None:
    who, whom, _ = approach
    if upshot.told:
        told = filled(upshot.told, who=turn.name_of(who), whom=turn.name_of(whom))
        kind: Deed = "kindness" if upshot.regard > 0 else "slight"
        memory = Memory(turn.tamer.day, who, whom, kind, told, {who, whom})
        turn.society.memories.append(memory)
        for onlooker in (person for person in onlookers if person not in (who, whom)):
            feelings.hear(turn, onlooker, memory)


def _gossip(turn: Turn, approach: Approach, memory: Memory, line: str, news: list[str]) -> None:
    change = feelings.hear(turn, approach.whom, memory)
    if memory.who != YOU:
        memory.settled_by.add(approach.who)  # Only the player's doings are worth telling twice.
    story = f"{line}. The story was that {memory.told}"
    if change and memory.who == YOU:
        news.insert(0, f"{story} ({turn.name_of(approach.whom)}\xa0{change:+}).")
    else:
        news.append(f"{story}.")
