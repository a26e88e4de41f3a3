"""Writing a file for a user: whole or not at all, and over another only with their consent."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from pentacade.engine.errors import Failure

Ask = Callable[[str], None]
"""Returns only if the answer to a question is yes."""

SQLITE_SUFFIXES = ("", "-wal", "-shm", "-journal")
"""What is added to a database's name, to name each of its files."""


@contextmanager
def drafted(path: Path, ask: Ask, store: Path | None) -> Iterator[Path]:
    """An empty file that only its owner can read, which becomes `path` if the block ends well.

    It never takes the place of any part of `store`.
    """
    try:
        real = Path(os.path.realpath(path))
        if store and any(_is_same(real, f"{store.resolve()}{end}") for end in SQLITE_SUFFIXES):
            raise Failure(f"{path} is the store itself, or a part of it. Name another file.")
        if Path(f"{real}-wal").exists():
            raise Failure(f"{path} is a database that may be in use. Name another file.")
        if path.exists():
            if not path.is_file():
                raise Failure(f"{path} is not an ordinary file. Name one that is, or a new one.")
            ask(f"{path} exists. Replace it?")
        with TemporaryDirectory(prefix=".pentacade-", dir=real.parent) as folder:
            (draft := Path(folder, "draft")).touch(mode=0o600)
            yield draft
            _sync(draft)
            draft.replace(real)
        _sync(real.parent)
    except OSError as error:
        raise Failure(f"{path} can't be written: {error.strerror}. Name another file.") from error


def _is_same(path: Path, other: str) -> bool:
    return str(path) == other or (path.exists() and Path(other).exists() and path.samefile(other))


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
