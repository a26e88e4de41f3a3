"""Discord: each game in one message that is edited in place, and race night in a channel."""

from typing import NamedTuple


class Token(NamedTuple):
    secret: str
    variable: str
    """Where it came from."""

    def __repr__(self) -> str:
        return f"the token in {self.variable}"
