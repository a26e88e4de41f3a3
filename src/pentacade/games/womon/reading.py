"""Reading, in character: a scroll aloud, a spell's instructions, or a book."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.games.womon import effects, ledger, spells
from pentacade.games.womon.documents import Reading
from pentacade.games.womon.schema.library import GESTURES, Book, Spell
from pentacade.games.womon.social import tastes
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn


def book_noun(book: Book) -> Noun:
    return Noun("book", book.id, book.name, book.also)


def scroll_noun(spell: Spell) -> Noun:
    return Noun(
        "scroll", f"{spell.id} scroll", f"{spell.name} scroll", (f"scroll of {spell.name}",)
    )


def known_spells(turn: Turn) -> list[Noun]:
    known = (turn.pack.spells[id] for id in turn.tamer.spells)
    return [Noun("spell", spell.id, spell.name, spell.also) for spell in known]


def castable(turn: Turn) -> list[Noun]:
    """A scroll will do for a spell that isn't known."""
    scrolls = (turn.pack.spells[id] for id in turn.tamer.scrolls if id not in turn.tamer.spells)
    return [*known_spells(turn), *(Noun("scroll", it.id, it.name, it.also) for it in scrolls)]


def shelf(turn: Turn) -> list[Noun]:
    return [
        *(book_noun(turn.pack.books[id]) for id in turn.tamer.books),
        *(scroll_noun(turn.pack.spells[id]) for id in turn.tamer.scrolls),
        *known_spells(turn),
    ]


def current(turn: Turn) -> Reading:
    assert turn.locker.reading
    return turn.locker.reading


def read(turn: Turn, order: Order) -> None:
    match order.noun.kind:
        case "book":
            _open(turn, Reading("book", order.noun.id))
        case "scroll":
            _open(turn, Reading("scroll", order.noun.id.removesuffix(" scroll")))
        case _:
            _open(turn, Reading("spell", order.noun.id))


def _open(turn: Turn, reading: Reading) -> None:
    turn.set_aside(State.READING, reading)
    show_the_page(turn)


def show_the_page(turn: Turn) -> None:
    reading = current(turn)
    if reading.kind == "book":
        turn.narrate(turn.pack.books[reading.id].text)
    elif reading.kind == "scroll":
        turn.narrate(turn.pack.spells[reading.id].scroll)
    else:
        turn.narrate(turn.pack.spells[reading.id].instructions)


def obstacle(turn: Turn) -> str:
    """Why what is being read can't be put to use now, if it can't."""
    reading, tamer = current(turn), turn.tamer
    if reading.kind == "scroll":
        return spells.obstacle(turn, turn.pack.spells[reading.id])
    if reading.kind == "spell":
        return "" if spells.casts_left(turn) else "You have no magic left in you today."
    if tamer.books[reading.id]:
        return "You have had all that it can teach."
    if tamer.state not in (State.PLANNING, State.DAY_END):
        return "Studying needs the quiet before or after a day."
    return "You are too tired." if tamer.energy < turn.pack.figures.days.book_energy else ""


def _ready(turn: Turn, kind: str, otherwise: str) -> Reading:
    if turn.state != State.READING or current(turn).kind != kind:
        raise Refusal(otherwise)
    if reason := obstacle(turn):
        raise Refusal(reason)
    return current(turn)


def study(turn: Turn, order: Order) -> None:
    """A book teaches its topic, and its borrowers' card says who loves it."""
    book = turn.pack.books[_ready(turn, "book", "First `read` a book.").id]
    days, before = turn.pack.figures.days, ledger.figures(turn)
    turn.tamer.books[book.id] = True
    turn.tamer.energy -= days.book_energy
    turn.say("You read it to the end, and then the borrowers' card at the back.")
    for person in turn.pack.people.values():
        if book.topic in person.loves:
            tastes.learn(turn, person, book.topic)
    effects.practise(turn, book.topic, days.book_practice)
    ledger.show(turn, before)
    turn.set_aside(None)


def read_aloud(turn: Turn, order: Order) -> None:
    spell = turn.pack.spells[_ready(turn, "scroll", "First `read` a scroll.").id]
    effects.add(turn.tamer.scrolls, spell.id, -1)
    turn.set_aside(None)
    spells.work(turn, spell)


def cast(turn: Turn, order: Order) -> None:
    """Once its instructions have been followed, a spell is known by heart."""
    if order.noun.kind == "scroll":
        read(turn, order)
        return
    spell = turn.pack.spells[order.noun.id]
    if not spells.casts_left(turn):
        raise Refusal("You have no magic left in you today.")
    if not turn.tamer.spells[spell.id]:
        _open(turn, Reading("spell", spell.id))
        return
    if reason := spells.obstacle(turn, spell):
        raise Refusal(reason)
    turn.set_aside(None)
    turn.say(f"{', '.join(spell.gestures).capitalize()}.", tone="faint")
    turn.tamer.casts += 1
    spells.work(turn, spell)


def gestures(turn: Turn) -> list[Noun]:
    is_casting = turn.state == State.READING and current(turn).kind == "spell"
    return [Noun("gesture", gesture, gesture) for gesture in GESTURES if is_casting]


def make_gesture(turn: Turn, order: Order) -> None:
    """A wrong one wastes a casting. A spell that has nothing to work on is only practised."""
    reading = _ready(turn, "spell", "First `cast` a spell.")
    spell = turn.pack.spells[reading.id]
    if order.noun.id != spell.gestures[reading.gestures]:
        turn.say(turn.sentence(turn.pack.story.asides.fizzle), tone="bad")
        turn.tamer.casts += 1
        turn.set_aside(None)
        return
    reading.gestures += 1
    if reading.gestures < len(spell.gestures):
        turn.say(f"You {order.noun.name}. The air tightens.")
        return
    turn.set_aside(None)
    if not turn.tamer.spells[spell.id]:
        turn.tamer.spells[spell.id] = True
        turn.say(f"That's it. You know {spell.name} by heart now.", tone="good")
        effects.practise(turn, "magic", 1)
        turn.feat("spell", spell.id)
    if reason := spells.obstacle(turn, spell):
        turn.say(reason, tone="faint", tight=True)
    else:
        turn.tamer.casts += 1
        spells.work(turn, spell)
