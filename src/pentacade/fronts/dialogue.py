"""Questions and menus, asked in the same words on a full screen and line by line."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from typing import Protocol, TypeVar

from pentacade.engine.errors import Dismissed, Failure
from pentacade.engine.prose import prose
from pentacade.engine.view import Block, Span
from pentacade.host.names import SHORTEST_PASSWORD, checked_password

T = TypeVar("T")

File = Callable[[], Awaitable[AsyncIterator[bytes]]]
"""Begins making a file, and gives its pieces."""


class Cancelled(Exception):
    """A question was not answered."""


class Dialogue(Protocol):
    def tell(self, *blocks: Block) -> None:
        """Shown no later than the next question."""

    async def ask(self, question: str, *, secret: bool = False) -> str:
        """An empty answer raises Cancelled."""

    async def pick(self, title: str, options: Sequence[str]) -> int:
        """Which was picked, counting from 0. Raises Cancelled if none was."""

    async def hand_over(self, file: File) -> None:
        """Give the player a file, or say how they can get it."""


async def choose(dialogue: Dialogue, title: str, options: Mapping[str, T]) -> T:
    return list(options.values())[await dialogue.pick(title, list(options))]


async def attempt(dialogue: Dialogue, act: Callable[[], Awaitable[T]]) -> T | None:
    """None if the player thought better of it, or has been told why it couldn't be done."""
    try:
        return await act()
    except Cancelled:
        return None
    except Dismissed:
        raise
    except Failure as failure:
        dialogue.tell(prose(Span(str(failure), "bad")))
        return None


async def name_and_password(dialogue: Dialogue) -> tuple[str, str]:
    return await dialogue.ask("Your name?"), await dialogue.ask("Your password?", secret=True)


async def new_password(dialogue: Dialogue) -> str:
    password = await dialogue.ask(
        f"Choose a password of {SHORTEST_PASSWORD} characters or more.", secret=True
    )
    if checked_password(password) != await dialogue.ask("Type it again.", secret=True):
        raise Failure("The two didn't match, so nothing was changed.")
    return password
