"""The folder of a pack that is being made: its name, and filling it safely."""

import os
import shlex
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pentacade import games
from pentacade.engine.errors import Failure
from pentacade.engine.packs.loader import as_id


def identity(game: str, name: str) -> tuple[str, str]:
    """An id and a title. The shipped pack's id would bring the shipped pack's saves with it."""
    if not name.isprintable():
        raise Failure(f"The name {name!r} has a character that can't be shown. Choose another.")
    words = name.replace("-", " ").replace("_", " ").split() or ["unnamed"]
    if as_id(name) == games.poster(game).pack.id:
        words.insert(0, "my")
    title = " ".join(word.capitalize() if word.islower() else word for word in words)
    return as_id(title), title


@contextmanager
def all_or_nothing(folder: Path) -> Iterator[Path]:
    """An empty folder to fill. If that fails or is interrupted, the disk is left as it was."""
    real = Path(os.path.realpath(folder))
    missing = [path for path in (real, *real.parents) if not os.path.lexists(path)]
    if not missing and (real.is_file() or any(real.iterdir())):
        what = "is a file" if real.is_file() else "is not empty"
        raise Failure(f"{folder} {what}, so it was left alone. Name a new or empty folder.")
    try:
        real.mkdir(parents=True, exist_ok=True)
        yield real
    except BaseException:
        for path in real.iterdir() if os.path.isdir(real) else ():  # noqa: PTH112  (never raises)
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        for path in missing:
            with suppress(OSError):
                path.rmdir()
        raise


def typed(path: Path) -> str:
    """A path as a shell needs it, and so that it is taken for neither a game nor an option."""
    text = str(path)
    is_ambiguous = text.lower() in games.GAME_IDS or text.startswith(("-", "~"))
    return shlex.quote(f"./{text}" if is_ambiguous else text)
