"""How a bot plays each of the small games, from the status and the actions alone."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from pentacade.games.womon.schema.ids import FRIENDSHIP
from pentacade.games.womon.wilds import taming

Facts = Mapping[str, Any]
Feeding = Callable[[Facts], str | None]
"""Picks a treat, from what is known of a monster's appetite."""

_A_GUESS = 2.5
"""The trust that a treat of an untried flavour may be hoped to earn."""
_CURIOSITY = 2
_SURE_ENOUGH = 70
_PLENTY_OF_MOVES = 10
"""With more, a mood is worth guessing at while the monster is still calm."""


def converse(facts: Facts, offered: Collection[str]) -> str:
    """The move with the best prospects, unless a heart-to-heart or the pact is in reach."""
    if ripe := next((move for move in ("deliver", "pact") if move in offered), None):
        return ripe
    if facts["heart"] >= _SURE_ENOUGH or (facts["heart"] >= 50 and facts["moves"] == 1):
        return "heart"
    is_ripe = facts["heart"] and facts["warmth"] >= 2 and facts["moves"] > 1
    if is_ripe and facts["topic"] != FRIENDSHIP:
        return "confide"

    def prospects(move: str) -> float:
        outlook = facts["outlooks"][move]
        hoped = outlook["warmth"] + (0 if outlook["is_certain"] else 0.5)
        return float(hoped * outlook["chance"] - (100 - outlook["chance"]))

    return str(max(facts["outlooks"], key=prospects))


def make_vows(facts: Facts, offered: Collection[str]) -> str:
    def value(name: str) -> float:
        vow, wish = facts["vows"][name], facts["wish"] or {}
        granted = sum(min(count, wish.get(kind, 0)) for kind, count in vow["makes"].items())
        return float(vow["worth"] + sum(vow["makes"].values()) * facts["rounds_left"] + 3 * granted)

    payable = [name for name in facts["vows"] if f"vow {name}" in offered]
    return f"vow {max(payable, key=value)}" if payable else "breathe"


def vary_treats(facts: Facts) -> str | None:
    """Whatever it has most appetite for."""
    has_found_one = any(it["taste"] == "loves" for it in facts["appetite"].values())
    guess = _A_GUESS if has_found_one else _A_GUESS + _CURIOSITY
    hopes = {
        name: guess - it["rich"] if it["trust"] is None else it["trust"]
        for name, it in facts["appetite"].items()
    }
    best = max(hopes, key=hopes.__getitem__, default=None)
    by_talking = facts["talk"] if facts["mood"] else 0
    return best if best and hopes[best] > by_talking else None


def repeat_the_favourite(facts: Facts) -> str | None:
    loved = [name for name, it in facts["appetite"].items() if it["taste"] == "loves"]
    return max(loved, key=lambda name: facts["appetite"][name]["rich"], default=None)


def tame(facts: Facts, feeding: Feeding) -> str:
    """A bot can't read body language. It guesses at a mood that it hasn't seen yet."""
    treat = feeding(facts)
    about = facts["appetite"].get(treat, {})
    rise = facts["excitement"] if about.get("taste") else taming.DISGUSTED
    is_the_last = (about.get("trust") or 0) >= facts["needs"] - facts["trust"]
    can_experiment = not facts["mood"] and not facts["temper"] and facts["moves"] > _PLENTY_OF_MOVES
    if treat and not can_experiment and (is_the_last or facts["temper"] + rise < facts["limit"]):
        return f"give {treat}"
    if facts["mood"]:
        return taming.VERBS[facts["mood"]]
    if facts["temper"] + taming.MISREAD >= facts["limit"] and facts["moves"] <= 1:
        return "back away"
    return next(verb for mood, verb in taming.VERBS.items() if mood not in facts["moods_seen"])


def fight(facts: Facts) -> str:
    ready = facts["ready"]
    sturdiest = max(ready, key=lambda name: (name != "you", ready[name]["health"]))
    is_aimed_at = facts["target"] == "you" and "you" in ready
    is_in_danger = is_aimed_at and facts["blow"] >= ready["you"]["health"]
    if facts["heavy"] or (is_in_danger and sturdiest != "you"):
        return "guard" if sturdiest == facts["selected"] else f"select {sturdiest}"
    return "trick" if ready[facts["selected"]]["trick"] else "strike"
