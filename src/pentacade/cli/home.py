"""The data folder, which holds the default store and the log."""

import logging
import os
from contextlib import suppress
from pathlib import Path

LOG_FORMAT = "%(asctime)s %(levelname)s %(name)s: %(message)s"


def home() -> Path:
    if moved := os.environ.get("PENTACADE_HOME"):
        return Path(os.path.expanduser(moved))  # noqa: PTH111  (pathlib raises on an unknown ~user)
    from platformdirs import user_data_path

    return user_data_path("pentacade", appauthor=False)


def default_store() -> str:
    return os.environ.get("PENTACADE_DB") or str(home() / "pentacade.db")


class _LogFile(logging.FileHandler):
    """Made only when there is something to write. A log that can't be written harms no game."""

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
            super().emit(record)


def start_log() -> Path:
    path = home() / "pentacade.log"
    handler = _LogFile(path, encoding="utf-8", errors="backslashreplace", delay=True)
    logging.basicConfig(handlers=[handler], format=LOG_FORMAT)
    return path
