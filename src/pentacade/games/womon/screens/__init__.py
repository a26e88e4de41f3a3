"""A screen for every state."""

from collections.abc import Callable

from pentacade.engine.prose import separated
from pentacade.engine.view import Block, Picture, Span, Table
from pentacade.games.womon.screens import asides, company, field, term
from pentacade.games.womon.screens.asides import summary
from pentacade.games.womon.screens.screen import Screen, labelled
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn
from pentacade.games.womon.wilds import exploring

__all__ = ["draw", "spoken", "summary"]


def _start(turn: Turn) -> Screen:
    return field.packing(turn) if exploring.is_packing(turn) else company.start(turn)


_SCREENS: dict[State, Callable[[Turn], Screen]] = {
    State.TITLE: asides.title,
    State.CHARACTERS: asides.characters,
    State.SETTINGS: asides.settings,
    State.HELP: asides.guidebook,
    State.READING: asides.open_page,
    State.INTRO: term.intro,
    State.CUSTOMISATION: term.customisation,
    State.PLANNING: term.planning,
    State.EVENT: term.event,
    State.REPORT: term.report,
    State.EXPEDITION_REPORT: term.report,
    State.DAY_END: term.day_end,
    State.TRIAL: term.examination,
    State.ENDING: term.ending,
    State.START: _start,
    State.SOCIAL: company.social,
    State.HEART: company.heart_to_heart,
    State.PACT: company.vows,
    State.EXPLORING: field.trails,
    State.ENCOUNTER: field.encounter,
    State.COMBAT: field.fight,
}


def draw(turn: Turn) -> Screen:
    return _SCREENS[turn.state](turn)


def spoken(turn: Turn, screen: Screen) -> list[Block]:
    """The stage, the cards and the buttons, each choice under the words that make it."""
    blocks: list[Block] = [block for block in screen.stage if not isinstance(block, Picture)]
    if hand := screen.shown_hand():
        rows = []
        for card in hand.cards:
            title = "" if card.title.lower() in card.command.lower() else card.title
            title += ":" if title and card.text else ""
            words = " ".join(filter(None, (title, card.text, card.note and f"({card.note})")))
            rows.append((Span(card.command or "-", "command"), Span(words)))
        blocks.append(Table(hand.title, rows))
    if buttons := [it for it in screen.buttons if it.featured]:
        typed = (it.label if it.label.startswith(it.command) else it.command for it in buttons)
        commands = separated(Span(it, "command") for it in typed)
        blocks.append(labelled("Or" if screen.hand else "Type", *commands))
    return blocks
