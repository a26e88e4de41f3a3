"""Building a bird: its name, its plumage and its stats."""

import unicodedata
from collections.abc import Iterable, Iterator

from pentacade.engine import nouns
from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.packs.fields import Entry
from pentacade.engine.prose import counted, listed, typed
from pentacade.engine.view import Card, Cards, Span
from pentacade.engine.words import CROWNS, MAX_NAME, Words, words
from pentacade.games.turkey import watching
from pentacade.games.turkey.dials import dials, reading
from pentacade.games.turkey.race.entrant import Stats
from pentacade.games.turkey.schema.figures import HIGHEST_LEVEL, LOWEST_LEVEL
from pentacade.games.turkey.schema.pictures import PORTRAIT, plumed
from pentacade.games.turkey.turn import Turn

_JOINING_WORDS = (",", "and", "to")


def as_nouns(kind: str, entries: Iterable[Entry]) -> list[Noun]:
    return [Noun(kind, entry.id, entry.name, entry.also) for entry in entries]


def stat_nouns(turn: Turn) -> list[Noun]:
    return as_nouns("stat", turn.pack.stats.values())


def plumage_nouns(turn: Turn) -> list[Noun]:
    return as_nouns("plumage", turn.pack.plumages.values())


def house_nouns(turn: Turn) -> list[Noun]:
    return as_nouns("house", turn.pack.house.values())


def at_home(turn: Turn) -> None:
    """A bird that is entered stays as it was entered."""
    if turn.turkey.racing_in:
        raise Refusal(turn.bird, " is racing. You can change it after the finish.")
    if turn.turkey.is_queued:
        raise Refusal(turn.bird, " is in the pool. `leave` it to make changes.")


def visit(turn: Turn, order: Order) -> None:
    watching.leave_the_stand(turn)
    describe(turn)


def describe(turn: Turn) -> None:
    turkey = turn.turkey
    perks = listed(perk.name for perk in turn.pack.worn(turkey.worn))
    wearing = f", wearing {perks}" if perks else ""
    record = f"{counted(turkey.wins, 'win')} from {counted(turkey.races, 'race')}"
    turn.say(
        turn.bird,
        Span(f", in {turn.pack.plumage(turkey.plumage).name} plumage{wearing}. "),
        Span(f"It has {record}." if turkey.races else "It has yet to race."),
    )


def show_stats(turn: Turn, order: Order) -> None:
    turn.log.append(dials(turn, live=False))
    turn.say("Change any number at once, as in `set focus 3 speed 7`.", tone="faint")


def name(turn: Turn, order: Order) -> None:
    chosen = unicodedata.normalize("NFC", " ".join(order.text.split()))
    if not set(words(chosen)) - {","}:
        raise Refusal("A name needs a letter or a digit, as in `name Sir Gobblealot`.")
    if len(chosen) > MAX_NAME:
        raise Refusal(f"A name is at most {MAX_NAME} characters, and that one has {len(chosen)}.")
    if CROWNS.search(chosen):
        raise Refusal("A crown has to be won. Choose a name without one.")
    if any(words(chosen) == words(bird.name) for bird in turn.pack.house.values()):
        raise Refusal("A house bird has that name, and a solicitor. Choose another.")
    turn.turkey.name = chosen
    turn.say("Your turkey is now ", turn.bird, ". It takes the news well.")


def dress(turn: Turn, order: Order) -> None:
    """With no plumage named, it shows them all."""
    if order.picks:
        at_home(turn)
        turn.turkey.plumage = order.noun.id
        turn.say(turn.bird, Span(f" turns out in {order.noun.name}, and knows it."))
        return
    worn = turn.pack.plumage(turn.turkey.plumage)
    cards = [
        Card(
            plumage.name,
            note="worn" if plumage is worn else "",
            art=plumed(PORTRAIT, plumage.id),
            command=f"plumage {plumage.name}",
            label="Wear",
            chosen=plumage is worn,
        )
        for plumage in turn.pack.plumages.values()
    ]
    turn.log.append(Cards("Plumage", cards))
    turn.say(f"They are free, and only for show: `{cards[-1].command}`.", tone="faint")


def set_stats(turn: Turn, order: Order) -> None:
    """Several at once, so that a point can be moved when there are none to spare."""
    levels = dict(_levels_in(turn, words(order.text)))
    if not levels:
        raise Refusal("Set what? As in `set focus 3`, or `set focus 3 speed 7`.")
    _rebuild(turn, turn.turkey.stats.changed(levels))
    for number, (stat, level) in enumerate(levels.items()):
        label = Span(f"{turn.pack.stats[stat].name} {level}", "thing")
        turn.say(label, f": {reading(turn.pack, stat, level)}.", tight=number > 0)
    _mention_spare_points(turn)


def copy(turn: Turn, order: Order) -> None:
    model = turn.pack.house[order.noun.id]
    _rebuild(turn, Stats().changed(model.stats))
    turn.say(turn.bird, Span(f" studies {model.name}, and now has the same stats."))
    _mention_spare_points(turn)


def reset(turn: Turn, order: Order) -> None:
    turn.turkey.stats = Stats()
    turn.say(turn.bird, " is an even bird again: middling at everything.")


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
        if not LOWEST_LEVEL <= int(word) <= HIGHEST_LEVEL:
            raise Refusal(f"A stat is from {LOWEST_LEVEL} to {HIGHEST_LEVEL}.")
        yield stat.id, int(word)
        phrase = []
    if phrase:
        stat = _stat_named(turn, tuple(phrase))
        raise Refusal(f"To what? As in `set {stat.name.lower()} 4`.")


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
