"""The screens that cover the game: the menus, the guide, and whatever is being read."""

from pentacade.engine.prose import counted
from pentacade.engine.view import Action, Card, Cards, Dial, Dials, Picture, Prose
from pentacade.games.womon import guide, menus, reading, spells
from pentacade.games.womon.documents import Reading, Tamer
from pentacade.games.womon.schema.library import GESTURES, Spell
from pentacade.games.womon.screens.screen import (
    Screen,
    button,
    hand,
    labelled,
    line,
    onward,
    picture,
)
from pentacade.games.womon.turn import Turn

_BACK = onward("back", "back")


def summary(turn: Turn, tamer: Tamer) -> str:
    if not tamer.past:
        return "At the gate"
    ending = turn.pack.endings.get(tamer.ending)
    return f"{ending.name if ending else f'Day {tamer.day}'} · {len(tamer.party)} tamed"


def title(turn: Turn) -> Screen:
    cover = turn.pack.pack.cover
    cards = [
        Card("Continue", summary(turn, turn.tamer), command="continue"),
        Card("Characters", "Switch, or start another.", command="characters"),
        Card("Settings", "Music and tips.", command="settings"),
        Card("Guide", "How it all works.", command="guide"),
    ]
    stage = [Picture(cover)] if cover else []
    return Screen("Title", stage, hand(turn.pack.pack.title, cards), [_BACK])


def characters(turn: Turn) -> Screen:
    cards = [_character_card(turn, number) for number in range(1, turn.locker.characters + 1)]
    if turn.locker.characters < menus.MOST_CHARACTERS:
        cards.append(Card("Someone new", "The others are kept.", command="enrol"))
    stage = picture(turn, "place", "academy")
    return Screen("Characters", stage, hand("Characters", cards), [_BACK])


def _character_card(turn: Turn, number: int) -> Card:
    tamer, is_current = turn.character(number), number == turn.locker.current
    name, face = tamer.name or "A newcomer", turn.pack.picture("face", tamer.face)
    note, command = "playing" if is_current else "", f"switch locker {number}"
    return Card(name, summary(turn, tamer), note, face, command, chosen=is_current)


def settings(turn: Turn) -> Screen:
    volume, about = turn.locker.volume, "Music plays in the browser."
    less = f"volume {volume - 1}" if volume else ""
    more = f"volume {volume + 1}" if volume < menus.LOUDEST else ""
    dial = Dial(
        "volume", "Volume", volume, menus.LOUDEST, "" if volume else "off", about, less, more
    )
    steps = ((less, "quieter", "left"), (more, "louder", "right"))
    buttons = [
        _BACK,
        *(Action(it, label, "Settings", key, featured=True) for it, label, key in steps if it),
        button("tips", "on" if turn.locker.tips else "off", group="Settings"),
    ]
    return Screen("Settings", [Dials("Settings", [dial])], buttons=buttons)


def guidebook(turn: Turn) -> Screen:
    pages = (Card(page, command=f"guide {page}") for page in guide.PAGES)
    return Screen("Guide", picture(turn, "place", "reading"), hand("Pages", pages), [_BACK])


def open_page(turn: Turn) -> Screen:
    now, obstacle = reading.current(turn), reading.obstacle(turn)
    draw = {"book": _book, "scroll": _scroll, "spell": _instructions}[now.kind]
    title, lines, cards = draw(turn, now, obstacle)
    barred = [card.command for card in cards.cards if obstacle]
    return Screen(title, [*picture(turn, "place", "reading"), *lines], cards, [_BACK], (), barred)


_Page = tuple[str, list[Prose], Cards]


def _book(turn: Turn, now: Reading, obstacle: str) -> _Page:
    book, days = turn.pack.books[now.id], turn.pack.figures.days
    lesson = f"{turn.pack.topics[book.topic].name} +{days.book_practice}"
    card = Card("Study it", obstacle or lesson, f"energy -{days.book_energy}", command="study")
    return book.name, [], hand(book.name, [card])


def _about(spell: Spell) -> list[Prose]:
    return [line(spell.name.capitalize(), tone="title"), line(spell.about)]


def _scroll(turn: Turn, now: Reading, obstacle: str) -> _Page:
    spell = turn.pack.spells[now.id]
    card = Card("Read it aloud", obstacle or "It works once.", command="aloud")
    return f"A scroll of {spell.name}", _about(spell), hand("The scroll", [card])


def _instructions(turn: Turn, now: Reading, obstacle: str) -> _Page:
    spell = turn.pack.spells[now.id]
    done = [it if number < now.gestures else "?" for number, it in enumerate(spell.gestures)]
    magic = obstacle or f"Magic for {counted(spells.casts_left(turn), 'spell')} today."
    lines = [*_about(spell), labelled("Gestures", ", ".join(done)), line(magic, tone="faint")]
    gestures = hand("Gestures", (Card(gesture, command=gesture) for gesture in GESTURES))
    return f"Casting {spell.name}", lines, gestures
