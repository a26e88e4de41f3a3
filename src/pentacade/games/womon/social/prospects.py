"""What is ripe between the player and each person, for screens and hints to point at."""

from typing import Literal

from pentacade.engine.view import Span
from pentacade.games.womon.social import favours, hearts, pact
from pentacade.games.womon.turn import Turn

Prospect = Literal["favour", "pact", "heart"]


def of(turn: Turn, id: str) -> Prospect | None:
    if favours.is_ready(turn, id):
        return "favour"
    if turn.has_met(id) and not pact.obstacle(turn, id):
        return "pact"
    return "heart" if hearts.is_ready(turn, id) else None


def tag(turn: Turn, id: str) -> Span | None:
    return Span(f"{prospect} ready", "good") if (prospect := of(turn, id)) else None


def in_order(turn: Turn) -> list[str]:
    """Everyone: first those with whom something is ripe, and then the closest."""
    return sorted(turn.pack.people, key=lambda id: (not of(turn, id), -turn.bond(id)))
