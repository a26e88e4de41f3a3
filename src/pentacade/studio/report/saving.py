"""Writing the page, and finding out before the work whether that can be done."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path

from pentacade.engine.errors import Failure


def check_ready(page: Path, pack_files: Sequence[Path]) -> None:
    with _explained(page):
        if page.is_dir():
            raise Failure(f"{page} is a folder. Name a file, such as {page / 'report.html'}.")
        if page.exists() and any(page.samefile(file) for file in pack_files):
            raise Failure(f"{page} is part of the pack. Name another file, such as report.html.")
        if page.exists() and not os.access(page, os.W_OK):
            raise Failure(f"{page} is read-only. Name another file.")
        if _is_replaceable(page):
            _draft_of(page).touch()
            _draft_of(page).unlink()
    try:
        import_module("matplotlib")
    except ImportError as error:
        raise Failure(
            "--report needs matplotlib, in the 'plots' extra. From a clone: pip install '.[plots]'"
        ) from error


def save(page: Path, html: str) -> None:
    """An earlier page stays until the new one is whole."""
    with _explained(page):
        if not _is_replaceable(page):
            page.write_text(html, encoding="utf-8")
            return
        draft = _draft_of(page)
        try:
            draft.write_text(html, encoding="utf-8")
            draft.replace(os.path.realpath(page))
        finally:
            with suppress(FileNotFoundError):
                draft.unlink()


def _is_replaceable(page: Path) -> bool:
    """A device or a pipe is not."""
    return page.is_file() or not page.exists()


def _draft_of(page: Path) -> Path:
    return Path(os.path.realpath(page)).with_name(f".report-{os.getpid()}.tmp")


@contextmanager
def _explained(page: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = (
            "its folder doesn't exist" if isinstance(error, FileNotFoundError) else error.strerror
        )
        raise Failure(f"{page} can't be written: {cause}. Name another place.") from error
