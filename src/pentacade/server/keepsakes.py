"""Secrets that a server makes on its first start, and must still have on its next."""

import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pentacade.engine.errors import Failure


def kept(path: Path, make: Callable[[], str]) -> str:
    """The file is its owner's alone. It appears whole or not at all, and is never replaced."""
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
                draft.write(make())
                draft.flush()
                os.fsync(draft.fileno())
                with suppress(FileExistsError):  # Another server got there first.
                    os.link(draft.name, path)
        return path.read_text(errors="replace")
    except OSError as error:
        raise Failure(
            f"{path} can't be read or made: {error.strerror}. Check its folder's permissions, or "
            "move the data folder with PENTACADE_HOME."
        ) from error
