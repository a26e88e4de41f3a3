"""What one state shows and offers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pentacade.engine.view import Action, Block, Card, Cards, Picture, Prose, Span, Tone
from pentacade.games.womon.turn import Turn

_KEYS = "1234567890"


@dataclass(frozen=True)
class Screen:
    title: str
    stage: Sequence[Block] = ()
    hand: Cards | None = None
    """A card with no command is one that can't be played now."""
    buttons: Sequence[Action] = ()
    side: Sequence[Block] = ()

    def all_actions(self) -> list[Action]:
        """The cards take whichever number keys the buttons leave."""
        keys = [key for key in _KEYS if key not in {button.key for button in self.buttons}]
        cards = enumerate(self.hand.cards if self.hand else ())
        played = [
            Action(card.command, card.title, "Cards", keys[index] if index < len(keys) else None)
            for index, card in cards
            if card.command
        ]
        return [*played, *self.buttons]


def button(command: str, note: str = "", key: str | None = None, group: str = "Moves") -> Action:
    return Action(command, f"{command} ({note})" if note else command, group, key, featured=True)


def onward(label: str, command: str = "continue") -> Action:
    return Action(command, label, "Moves", "enter", featured=True)


def hand(title: str, cards: Iterable[Card]) -> Cards:
    return Cards(title, list(cards))


def picture(turn: Turn, kind: str, id: str) -> list[Block]:
    return [Picture(art)] if (art := turn.pack.picture(kind, id)) else []


def line(*parts: str | Span, tone: Tone = "plain") -> Prose:
    return Prose(tuple(Span(it, tone) if isinstance(it, str) else it for it in parts), tight=True)


def labelled(label: str, *parts: str | Span) -> Prose:
    return line(Span(f"{label}: ", "faint"), *parts)
