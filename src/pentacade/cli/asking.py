"""Asking before anything is overwritten."""

import sys
from collections.abc import Callable

import typer

from pentacade.engine.errors import Failure


def asker(yes: bool) -> Callable[[str], None]:
    """Gives a function that returns only if the answer to its question is yes."""

    def ask(question: str) -> None:
        if yes:
            return
        if not (sys.stdin and sys.stdin.isatty()):
            raise Failure(
                f"{question} There is no terminal to answer on, so nothing was changed. "
                "To go ahead, add --yes."
            )
        if not typer.confirm(question, err=True):
            raise Failure("Nothing was changed.")

    return ask
