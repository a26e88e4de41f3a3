"""Showing that long work is still going."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from pentacade.engine.game import Progress

Tally = Callable[[str, int, int], None]
"""Told what is being done, how many parts of it are finished, and how many there are."""

_SECONDS_BETWEEN_LINES = 5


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


@contextmanager
def tally() -> Iterator[Tally]:
    """On standard error: a bar if that is a terminal, or else a line every few seconds."""
    if not sys.stderr.isatty():
        yield _in_lines()
        return

    from rich import progress
    from rich.console import Console

    with progress.Progress(
        progress.SpinnerColumn(),
        progress.TextColumn("{task.description}"),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
    ) as bar:
        task = bar.add_task("Loading", total=None)

        def show(doing: str, done: int, total: int) -> None:
            (bar.update if done else bar.reset)(
                task, description=doing, completed=done, total=total
            )

        yield show


def _in_lines() -> Tally:
    last = monotonic()

    def say(doing: str, done: int, total: int) -> None:
        nonlocal last
        if monotonic() - last >= _SECONDS_BETWEEN_LINES:
            print(f"{doing}: {done:,} of {total:,}", file=sys.stderr, flush=True)
            last = monotonic()

    return say
