"""Sharing a bird's points among its stats."""

from collections.abc import Iterator, Mapping

from pentacade.engine import nouns
from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import counted, typed
from pentacade.engine.view import Span
from pentacade.engine.words import Words, words
from pentacade.games.turkey import stable
from pentacade.games.turkey.dials import dials, reading
from pentacade.games.turkey.race.entrant import Stats
from pentacade.games.turkey.schema.figures import HIGHEST_LEVEL, LOWEST_LEVEL
from pentacade.games.turkey.schema.pack import STAT_IDS
from pentacade.games.turkey.turn import Turn, as_nouns

_JOINING_WORDS = (",", "and", "to", "by")


def stat_nouns(turn: Turn) -> list[Noun]:
    return as_nouns("stat", turn.pack.stats.values())


def house_nouns(turn: Turn) -> list[Noun]:
    return as_nouns("house", turn.pack.house.values())


def show_stats(turn: Turn, order: Order) -> None:
    stable.describe(turn)
    turn.log.append(dials(turn, live=False))
    turn.say("Change any number at once, as in `set focus 3 speed 7`.", tone="faint")


def set_stats(turn: Turn, order: Order) -> None:
    """Several at once, so that a point can be moved when there are none to spare."""
    levels = dict(_levels_in(turn, words(order.text)))
    if not levels:
        raise Refusal("Set what? As in `set focus 3`, or `set focus 3 speed 7`.")
    _set(turn, levels)


def nudge(turn: Turn, order: Order) -> None:
    """By one point, or by as many as are given. `raise speed to 7` is the same as `set`."""
    said = words(order.text)
    if not said:
        raise Refusal(f"Which stat? As in `{order.verb} speed`.")
    if "to" in said:
        set_stats(turn, order)
        return
    sign, now = 1 if order.verb == "raise" else -1, turn.turkey.stats.levels
    steps = _levels_in(turn, said if said[-1].removeprefix("-").isdecimal() else (*said, "1"))
    _set(turn, {stat: _in_range(now[stat] + sign * step) for stat, step in steps})


def copy(turn: Turn, order: Order) -> None:
    model = turn.pack.house[order.noun.id]
    _rebuild(turn, Stats().changed(model.stats))
    turn.say(turn.bird, Span(f" studies {model.name}, and now has the same stats."))
    _mention_spare_points(turn)


def shuffle(turn: Turn, order: Order) -> None:
    """Each stat gets a weight by lot, so that the bird has leanings and isn't merely even."""
    levels = dict.fromkeys(STAT_IDS, LOWEST_LEVEL)
    weights = {stat: turn.dice.roll(1, HIGHEST_LEVEL) for stat in STAT_IDS}
    while weights and sum(levels.values()) < turn.pack.stable.budget:
        levels[stat := turn.dice.weighted(weights)] += 1
        if levels[stat] == HIGHEST_LEVEL:
            del weights[stat]
    turn.say("You let ", turn.bird, " peck its own numbers out of a hat.")
    _set(turn, levels)


def reset(turn: Turn, order: Order) -> None:
    turn.turkey.stats = Stats()
    turn.say(turn.bird, " is an even bird again: middling at everything.")


def _set(turn: Turn, levels: Mapping[str, int]) -> None:
    _rebuild(turn, turn.turkey.stats.changed(levels))
    for number, (stat, level) in enumerate(levels.items()):
        label = Span(f"{turn.pack.stats[stat].name} {level}", "thing")
        turn.say(label, f": {reading(turn.pack, stat, level)}.", tight=number > 0)
    _mention_spare_points(turn)


def _rebuild(turn: Turn, stats: Stats) -> None:
    """Lowering is always allowed, for a bird that was built before the budget was cut."""
    budget = turn.pack.stable.budget
    if stats.spent > budget and stats.spent >= turn.turkey.stats.spent:
        raise Refusal(
            f"That is {counted(stats.spent - budget, 'point')} over the budget of {budget}. "
            "Lower another stat first, or both at once, as in `set focus 3 speed 7`."
        )
    turn.turkey.stats = stats


def _mention_spare_points(turn: Turn) -> None:
    if (spare := turn.pack.stable.budget - turn.turkey.stats.spent) > 0:
        turn.say(f"{counted(spare, 'point')} to spend.", tone="faint", tight=True)


def _levels_in(turn: Turn, said: Words) -> Iterator[tuple[str, int]]:
    phrase: list[str] = []
    for word in (word for word in said if word not in _JOINING_WORDS):
        if not word.removeprefix("-").isdecimal():
            phrase.append(word)
            continue
        stat = _stat_named(turn, tuple(phrase))
        yield stat.id, _in_range(int(word))
        phrase = []
    if phrase:
        stat = _stat_named(turn, tuple(phrase))
        raise Refusal(f"To what? As in `set {stat.name.lower()} 4`.")


def _in_range(level: int) -> int:
    if not LOWEST_LEVEL <= level <= HIGHEST_LEVEL:
        raise Refusal(f"A stat is from {LOWEST_LEVEL} to {HIGHEST_LEVEL}.")
    return level


def _stat_named(turn: Turn, phrase: Words) -> Noun:
    stats = stat_nouns(turn)
    if not phrase:
        raise Refusal("Name the stat before its level, as in `set focus 3`.")
    match nouns.exactly(phrase, stats) or nouns.partly(phrase, stats):
        case [stat]:
            return stat
    meant = nouns.suggestion(phrase, stats)
    advice = f"Did you mean {meant.name.lower()}?" if meant else "`stats` lists them."
    raise Refusal("There is no stat ", typed(" ".join(phrase)), f". {advice}")
