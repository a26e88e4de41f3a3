"""Bringing a save into line with a pack that has been edited since it was last played."""

from collections.abc import Container, Iterator
from typing import TypeVar

from pentacade.games.womon import endings
from pentacade.games.womon.documents import Outing
from pentacade.games.womon.schema.ids import FRIENDSHIP, REST, ROMANCE, YOU
from pentacade.games.womon.social import feelings, hearts
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import TRIAL, Turn
from pentacade.games.womon.wilds import party

T = TypeVar("T")


def catch_up(turn: Turn) -> None:
    if turn.pack.renamed:
        _follow_renames(turn)
    gone = [*_sort_belongings(turn), *_sort_people(turn)]
    if gone:
        turn.say(f"The academy has changed. Gone are: {', '.join(gone)}.", tone="warning")
    tamer, pack = turn.tamer, turn.pack
    tamer.page = min(tamer.page, len(pack.story.intro) - 1)
    for period, id in tamer.plan.items():
        id = pack.current_id("activities", pack.current_id("wilds", id))
        tamer.plan[period] = id if period in getattr(pack.places.get(id), "periods", ()) else REST
    if (reading := turn.locker.reading) and not _is_still_there(turn, reading.kind, reading.id):
        turn.set_aside(None)
    elif reading and reading.kind == "spell":
        reading.gestures = min(reading.gestures, len(pack.spells[reading.id].gestures) - 1)
    if tamer.ending and not endings.reached(turn):
        tamer.ending = endings.earned(turn).id
    if tamer.outing and not _can_go_on(turn, tamer.outing):
        _call_off(turn)


def _renamed(turn: Turn, table: str, entries: dict[str, T]) -> dict[str, T]:
    return {turn.pack.current_id(table, id): entry for id, entry in entries.items()}


def _follow_renames(turn: Turn) -> None:
    """Of all but belongings and people's own entries, which are renamed as they are sorted."""
    tamer, current = turn.tamer, turn.pack.current_id
    tamer.face, tamer.past = current("faces", tamer.face), current("pasts", tamer.past)
    tamer.ending = current("endings", tamer.ending)
    tamer.practice = _renamed(turn, "topics", tamer.practice)
    tamer.visits = _renamed(turn, "activities", tamer.visits)
    tamer.events = {current("events", id) for id in tamer.events}
    tamer.flags = {current("flags", id) for id in tamer.flags}
    expected = _renamed(turn, "activities", tamer.expected).items()
    tamer.expected = {id: [current("people", it) for it in there] for id, there in expected}
    for tie in tamer.ties.values():
        tie.known = {current("topics", current("manners", id)) for id in tie.known}
        tie.resolve = _renamed(turn, "resolves", tie.resolve)
    for page in tamer.monsters.values():
        page.gifts = _renamed(turn, "treats", page.gifts)
        page.flavours = {current("flavours", id) for id in page.flavours}
    for memory in turn.society.memories:
        memory.who, memory.whom = current("people", memory.who), current("people", memory.whom)
        memory.known_to = {current("people", id) for id in memory.known_to}
    if outing := tamer.outing:
        outing.place = current("activities", current("wilds", outing.place))


def _sort_belongings(turn: Turn) -> Iterator[str]:
    """What the pack no longer has is put on a shelf, and comes back if the pack's entry does."""
    tamer, pack = turn.tamer, turn.pack
    shelf = tamer.shelf
    for field, table in _BELONGINGS.items():
        held, known = _renamed(turn, table, getattr(tamer, field)), getattr(pack, table)
        everything = _renamed(turn, table, getattr(shelf, field)) | held
        setattr(tamer, field, {id: it for id, it in everything.items() if id in known})
        setattr(shelf, field, {id: it for id, it in everything.items() if id not in known})
        yield from (id for id in held if id not in known)
    tamed = [id for id, page in tamer.monsters.items() if page.tamed_on]
    in_order = (pack.current_id("species", id) for id in tamer.party)
    tamer.party = list(dict.fromkeys([*(id for id in in_order if id in tamed), *tamed]))
    flavours = [pack.current_id("flavours", id) for id in tamer.beast]
    loves, likes, hates, *_ = dict.fromkeys([*filter(pack.flavours.get, flavours), *pack.flavours])
    tamer.beast = loves, likes, hates


_BELONGINGS = {
    "treats": "treats",
    "scrolls": "spells",
    "spells": "spells",
    "books": "books",
    "monsters": "species",
    "ties": "people",
}


def _sort_people(turn: Turn) -> Iterator[str]:
    tamer, society, people = turn.tamer, turn.society, turn.pack.people
    for table in ("regard", "chemistry"):
        rows = _renamed(turn, "people", getattr(society, table)).items()
        setattr(society, table, {id: _renamed(turn, "people", row) for id, row in rows})
    society.mood = _renamed(turn, "people", society.mood)
    feelings.first_impressions(turn)
    present = {*people, YOU}
    society.memories = [it for it in society.memories if {it.who, it.whom} <= present]
    tamer.expected = {
        id: [it for it in there if it in people] for id, there in tamer.expected.items()
    }
    for role in ("partner", "sweetheart"):
        held = getattr(tamer, role)
        id = turn.pack.current_id("people", held or getattr(tamer.shelf, role))
        setattr(tamer, role, id if id in people else "")
        setattr(tamer.shelf, role, "" if id in people else id)
        if held and id not in people:
            yield f"your {role}"


def _is_still_there(turn: Turn, kind: str, id: str) -> bool:
    return id in getattr(turn.tamer, f"{kind}s")


def _can_go_on(turn: Turn, outing: Outing) -> bool:
    pack, activity = turn.pack, turn.pack.activities.get(outing.place)
    wild, pact, fight = pack.wilds.get(outing.place), outing.pact, outing.fight
    interruption = turn.tamer.interruption
    needed: list[tuple[list[str], Container[str]]] = [
        ([outing.place], {*pack.places, REST, TRIAL}),
        ([outing.variant], activity.variants if activity else ()),
        ([outing.style], pack.styles),
        ([outing.kit], pack.kits),
        (outing.company, pack.people),
        ([outing.companion], [id for id, it in pack.people.items() if it.companion]),
        ([manner for manner, _ in outing.hand], pack.manners),
        ([topic for _, topic in outing.hand], pack.topics),
        ([it.topic for it in outing.talks.values()], {*pack.topics, FRIENDSHIP, ROMANCE}),
        ([id for pile in (*pact.hands, *pact.made) for id in pile] if pact else [], pack.vows),
        ([it.id for it in outing.trails if it.kind == "spot"], wild.spots if wild else ()),
        ([it.id for it in outing.trails if it.kind == "monster"], pack.species),
        ([it.species for it in (outing.encounter, fight) if it], pack.species),
        ([fight.selected, fight.target] if fight else [], party.members(turn)),
        ([interruption.event] if interruption else [], pack.events),
    ]
    return all(id in known for ids, known in needed for id in ids if id) and (
        turn.tamer.state != State.HEART or hearts.due(turn, outing.facing) is not None
    )


def _call_off(turn: Turn) -> None:
    """The day ends early, or the trial starts again."""
    tamer = turn.tamer
    turn.say("The academy has changed, and what you were doing is called off.", tone="warning")
    was_the_trial = turn.is_the_trial
    tamer.outing = tamer.interruption = None
    tamer.marks, tamer.state = {}, State.DAY_END
    tamer.energy = max(tamer.energy, turn.pack.figures.days.sleep)
    if was_the_trial:
        turn.go(State.TRIAL)
