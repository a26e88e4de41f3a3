"""What each screen shows, as figures: the `screen` of the status, for a program that plays."""

from collections.abc import Callable
from typing import Any

from pentacade.games.womon import events, planner
from pentacade.games.womon.schema.ids import PERIODS
from pentacade.games.womon.schema.monsters import Treat
from pentacade.games.womon.social import conversation, hearts, pact, prospects
from pentacade.games.womon.social.cards import talk
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn
from pentacade.games.womon.wilds import bestiary, combat, exploring, party, taming

Facts = dict[str, Any]


def _planning(turn: Turn) -> Facts:
    tamer = turn.tamer
    wilds = planner.open_wilds(turn)
    return {
        "plan": {period: tamer.plan[period] for period in PERIODS},
        "expected": dict(sorted(tamer.expected.items())),
        "heard": {id: tamer.ties[id].chapters for id in turn.pack.people if id in tamer.ties},
        "ripe": {id: it for id in turn.pack.people if (it := prospects.of(turn, id))},
        "at_large": {wild.id: len(exploring.at_large(turn, wild)) for wild in wilds},
    }


def _start(turn: Turn) -> Facts:
    if not exploring.is_packing(turn):
        return {"activity": turn.outing.place, "company": turn.outing.company}
    at_large = exploring.at_large(turn, exploring.wild(turn))
    loves = [it.loves for it in at_large if it.loves in bestiary.notes_on(turn, it.id).flavours]
    return {"wild": turn.outing.place, "loves": loves}


def _social(turn: Turn) -> Facts:
    return {
        "with": turn.outing.facing,
        "company": conversation.within_reach(turn),
        "topic": talk(turn).topic,
        "warmth": talk(turn).warmth,
        "moves": conversation.moves_left(turn),
        "outlooks": {move: it._asdict() for move, it in conversation.outlooks(turn).items()},
        "heart": 0 if hearts.obstacle(turn, turn.outing.facing) else hearts.chance(turn),
    }


def _pact(turn: Turn) -> Facts:
    now, wish = pact.current(turn), pact.wish(turn)
    held = pact.vows(turn, now.hands[pact.MINE])
    return {
        "rounds_left": turn.pack.figures.pact.rounds - now.round,
        "wish": wish and pact.shortfall(turn, pact.THEIRS, wish),
        "vows": {vow.name: {"makes": vow.makes, "worth": vow.worth} for vow in held},
    }


def _exploring(turn: Turn) -> Facts:
    trails = {
        way: {"kind": it.kind, "hours": it.hours, "name": exploring.name_of(turn, it) or None}
        for way, it in exploring.trails(turn).items()
    }
    return {"hours": turn.outing.hours, "trails": trails}


def _encounter(turn: Turn) -> Facts:
    now = taming.encounter(turn)
    page = bestiary.notes_on(turn, now.species)
    return {
        "monster": now.species,
        "trust": page.trust,
        "needs": taming.trust_needed(turn),
        "temper": now.temper,
        "limit": taming.temper_limit(turn),
        "moves": now.patience - now.moves,
        "tell": now.tell,
        "mood": taming.plain_mood(turn),
        "moods_seen": sorted(page.moods),
        "talk": taming.talk_earns(turn),
        "excitement": taming.quirk(turn).excitement,
        "appetite": {treat.name: _appetite(turn, treat) for treat in taming.carried(turn)},
    }


def _appetite(turn: Turn, treat: Treat) -> Facts:
    helping, taste = taming.helping(turn, treat), taming.known_taste(turn, treat)
    return {
        "pull": round(helping.pull, 2),
        "rich": treat.rich,
        "taste": taste,
        "trust": helping.trust if taste else None,
    }


def _combat(turn: Turn) -> Facts:
    now = combat.fight(turn)
    ready = {
        it.name: {"health": party.health_of(turn, it), "trick": combat.has_trick(turn, it)}
        for it in combat.ready(turn)
    }
    return {
        "fury": now.fury,
        "target": now.target,
        "blow": combat.blow(turn, combat.target(turn)),
        "heavy": combat.is_heavy(turn) and not now.is_staggered,
        "selected": combat.selected(turn).name,
        "ready": ready,
    }


def _trial(turn: Turn) -> Facts:
    beast = bestiary.species(turn, turn.pack.story.trial.beast)
    known = bestiary.notes_on(turn, beast.id).flavours
    return {"tastes": [flavour for flavour in (beast.loves, beast.likes) if flavour in known]}


_BY_STATE: dict[State, Callable[[Turn], Facts]] = {
    State.PLANNING: _planning,
    State.START: _start,
    State.SOCIAL: _social,
    State.PACT: _pact,
    State.EXPLORING: _exploring,
    State.ENCOUNTER: _encounter,
    State.COMBAT: _combat,
    State.EVENT: lambda turn: {"event": events.current(turn).id},
    State.TRIAL: _trial,
}


def facts(turn: Turn) -> Facts:
    return _BY_STATE[turn.state](turn) if turn.state in _BY_STATE else {}
