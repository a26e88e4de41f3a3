"""What one state shows and offers."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from pentacade.engine.view import Action, Block, Card, Cards, Picture, Prose, Span, Tone
from pentacade.games.womon.turn import Turn

_KEYS = "1234567890"


@dataclass(frozen=True)
class Screen:
    title: str
    stage: Sequence[Block] = ()
    hand: Cards | None = None
    buttons: Sequence[Action] = ()
    side: Sequence[Block] = ()
    barred: Collection[str] = ()
    """The commands of cards that can't be played now. Their keys still work, and say why not."""
    order: Sequence[str] = ()
    """The commands that number keys stand for, if not those of the hand as it lies."""

    def card_keys(self) -> dict[str, str]:
        commands = self.order or [card.command for card in (self.hand.cards if self.hand else ())]
        return dict(zip(commands, _KEYS, strict=False))

    def shown_hand(self) -> Cards | None:
        if not self.hand:
            return None
        title, cards = self.hand.title, self.hand.cards
        return hand(
            title, (replace(c, command="") if c.command in self.barred else c for c in cards)
        )

    def all_actions(self) -> list[Action]:
        keys, cards = self.card_keys(), self.hand.cards if self.hand else ()
        playable = (card for card in cards if card.command not in self.barred)
        played = (Action(it.command, it.title, "Cards", keys.get(it.command)) for it in playable)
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
