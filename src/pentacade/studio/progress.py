"""Showing that a long search is still going."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from pentacade.engine.game import Progress


@contextmanager
def spinner() -> Iterator[Progress]:
    """On standard error, and only if that is a terminal."""
    if not sys.stderr.isatty():
        yield lambda news: None
        return

    from rich.console import Console
    from rich.text import Text

    with Console(stderr=True).status("Searching") as status:
        yield lambda news: status.update(Text(f"{news} (Ctrl-C stops)"))
