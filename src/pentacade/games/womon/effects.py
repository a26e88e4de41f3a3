"""Carrying out a pack's effects, and testing its conditions."""

from pentacade.engine.prose import listed
from pentacade.games.womon.schema.effects import Condition, Effect
from pentacade.games.womon.schema.ids import YOU
from pentacade.games.womon.social import feelings
from pentacade.games.womon.turn import Turn
from pentacade.games.womon.wilds import bestiary, party


def holds(turn: Turn, condition: Condition) -> bool:
    tamer = turn.tamer
    return (
        tamer.day >= condition.day
        and tamer.flags.issuperset(condition.flag)
        and tamer.flags.isdisjoint(condition.not_flag)
        and len(tamer.party) >= condition.tamed
        and set(tamer.party).issuperset(condition.monster)
        and all(turn.level(topic) >= least for topic, least in condition.level.items())
        and sum(tamer.spells.values()) >= condition.spells
        and len(turn.friends) >= condition.friends
        and all(turn.bond(person) >= least for person, least in condition.bond.items())
        and bool(tamer.partner) >= condition.partner
        and sum(tamer.marks.values()) >= condition.marks
    )


def can_afford(turn: Turn, effect: Effect) -> bool:
    return turn.tamer.energy + effect.energy >= 0 and turn.tamer.groats + effect.groats >= 0


def apply(turn: Turn, effect: Effect) -> None:
    tamer = turn.tamer
    change_energy(turn, effect.energy)
    tamer.groats = max(0, tamer.groats + effect.groats)
    tamer.flags.update(effect.set)
    for topic, points in effect.skill.items():
        practise(turn, topic, points)
    for treat, count in effect.treats.items():
        add(tamer.treats, treat, count)
    spells = list(turn.pack.spells)
    lucky = [turn.dice.pick(spells) for _ in range(effect.scrolls) if spells]
    for spell in (*effect.scroll, *lucky):
        add(tamer.scrolls, spell, 1)
        turn.say(f"You have a scroll of {turn.pack.spells[spell].name}.", tone="good", tight=True)
    _teach_spells(turn, effect.spells)
    _lend_books(turn, effect.books)
    bestiary.study(turn, effect.facts)
    bestiary.hear_rumours(turn, effect.rumours)
    party.train(turn, effect.training)
    _move_people(turn, effect)


def add(tally: dict[str, int], key: str, count: int) -> None:
    tally[key] = tally.get(key, 0) + count
    if tally[key] <= 0:
        del tally[key]


def change_energy(turn: Turn, change: int) -> None:
    turn.tamer.energy = max(0, min(turn.pack.figures.days.energy, turn.tamer.energy + change))


def practise(turn: Turn, topic: str, points: int) -> None:
    before = turn.level(topic)
    add(turn.tamer.practice, topic, points)
    if turn.level(topic) > before and turn.tamer.past:
        name = turn.pack.topics[topic].name
        turn.say(f"Your {name} is now level {turn.level(topic)}.", tone="good", tight=True)


def _teach_spells(turn: Turn, count: int) -> None:
    new = [spell for spell in turn.pack.spells.values() if spell.id not in turn.tamer.spells]
    for spell in new[:count]:
        turn.tamer.spells[spell.id] = False
        turn.say(f"You copy out a new spell. Try `cast {spell.name}`.", tone="good", tight=True)


def _lend_books(turn: Turn, count: int) -> None:
    for _ in range(count):
        if new := [book for book in turn.pack.books.values() if book.id not in turn.tamer.books]:
            book = turn.dice.pick(new)
            turn.tamer.books[book.id] = False
            turn.say(f"You borrow {book.name}. Try `read {book.id}`.", tone="good", tight=True)


def _move_people(turn: Turn, effect: Effect) -> None:
    for person, change in effect.bond.items():
        feelings.sway(turn, person, YOU, change)
    for person in turn.outing.company if effect.company and turn.tamer.outing else ():
        feelings.sway(turn, person, YOU, effect.company)
    for person, change in effect.mood.items():
        feelings.cheer(turn, person, change)
    for one, other, change in effect.ties:
        feelings.sway(turn, one, other, change)
        feelings.sway(turn, other, one, change)
        pair, way = listed(map(turn.name_of, (one, other))), "more" if change > 0 else "less"
        turn.say(f"{pair} think {way} of each other.", tone="faint", tight=True)
