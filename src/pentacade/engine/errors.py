"""The ways in which something can be declined."""

from pentacade.engine.view import Span


class Refusal(Exception):
    """A command that can't be done now. The player is told why, and nothing changes."""

    def __init__(self, *reason: str | Span) -> None:
        super().__init__(*reason)
        self.reason = reason


class Failure(Exception):
    """Work that can't go on. The message names the cause and the remedy, for a person to read."""


class Dismissed(Failure):
    """A connection has no more business here, and making it again would not help."""
