"""The screens that cover the game: the menus, the guide, and whatever is being read."""

from pentacade.engine.prose import counted
from pentacade.engine.view import Action, Card, Dial, Dials, Picture, Span
from pentacade.games.womon import guide, menus, reading, spells
from pentacade.games.womon.documents import Tamer
from pentacade.games.womon.schema.library import GESTURES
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
    return Screen(
        "Title", [Picture(cover)] if cover else [], hand(turn.pack.pack.title, cards), [_BACK]
    )


def characters(turn: Turn) -> Screen:
    cards = []
    for number in range(1, turn.locker.characters + 1):
        tamer, is_current = turn.character(number), number == turn.locker.current
        face, command = turn.pack.picture("face", tamer.face), f"switch locker {number}"
        note = "playing" * is_current
        cards.append(
            Card(
                tamer.name or "A newcomer",
                summary(turn, tamer),
                note,
                face,
                command,
                chosen=is_current,
            )
        )
    if turn.locker.characters < menus.MOST_CHARACTERS:
        cards.append(Card("Someone new", "The others are kept.", command="enrol"))
    return Screen(
        "Characters", picture(turn, "place", "academy"), hand("Characters", cards), [_BACK]
    )


def settings(turn: Turn) -> Screen:
    volume, tips = turn.locker.volume, turn.locker.tips
    less = f"volume {volume - 1}" * (volume > 0)
    more = f"volume {volume + 1}" * (volume < menus.LOUDEST)
    dial = Dial(
        "volume",
        "Volume",
        volume,
        menus.LOUDEST,
        "" if volume else "off",
        "Music plays in the browser.",
        less,
        more,
    )
    buttons = [
        _BACK,
        *[Action(less, "quieter", "Settings", "left", featured=True)] * bool(less),
        *[Action(more, "louder", "Settings", "right", featured=True)] * bool(more),
        button("tips", "on" if tips else "off", group="Settings"),
    ]
    return Screen("Settings", [Dials("Settings", [dial])], buttons=buttons)


def guidebook(turn: Turn) -> Screen:
    pages = (Card(page, command=f"guide {page}") for page in guide.PAGES)
    return Screen("Guide", picture(turn, "place", "reading"), hand("Pages", pages), [_BACK])


def open_page(turn: Turn) -> Screen:
    now, obstacle, days = reading.current(turn), reading.obstacle(turn), turn.pack.figures.days
    if now.kind == "book":
        book = turn.pack.books[now.id]
        name, lesson = book.name, f"{turn.pack.topics[book.topic].name} +{days.book_practice}"
        cards = [
            Card(
                "Study it",
                obstacle or lesson,
                f"energy -{days.book_energy}",
                command="" if obstacle else "study",
            )
        ]
        return Screen(name, picture(turn, "place", "reading"), hand(name, cards), [_BACK])

    spell = turn.pack.spells[now.id]
    stage = [
        *picture(turn, "place", "reading"),
        line(Span(spell.name.capitalize(), "title")),
        line(spell.about),
    ]
    if now.kind == "scroll":
        cards = [
            Card("Read it aloud", obstacle or "It works once.", command="" if obstacle else "aloud")
        ]
        return Screen(f"A scroll of {spell.name}", stage, hand("The scroll", cards), [_BACK])
    done = [*spell.gestures[: now.gestures], *["?"] * (len(spell.gestures) - now.gestures)]
    stage.append(labelled("Gestures", ", ".join(done)))
    stage.append(
        line(
            obstacle or f"Magic for {counted(spells.casts_left(turn), 'spell')} today.",
            tone="faint",
        )
    )
    gestures = (Card(gesture, command="" if obstacle else gesture) for gesture in GESTURES)
    return Screen(f"Casting {spell.name}", stage, hand("Gestures", gestures), [_BACK])
