"""The one place where the editor writes: whole files, inside the pack, with undo and redo."""

import codecs
import os
import secrets
import shutil
from collections import deque
from dataclasses import dataclass
from pathlib import Path

from pentacade.engine.errors import Failure
from pentacade.engine.packs.files import decoded
from pentacade.studio.editor.filing import Texts
from pentacade.studio.editor.values import Clash

STEPS_KEPT = 500

_ENCODINGS = {codecs.BOM_UTF8: "utf-8-sig", codecs.BOM_UTF16_LE: "utf-16"}


@dataclass(frozen=True)
class Step:
    label: str
    before: Texts
    after: Texts
    burst: str = ""
    """Steps of one burst of typing or painting are undone together."""


class Ledger:
    def __init__(self, pack: Path) -> None:
        """The pack is a folder, or a lone file."""
        self._pack = pack.resolve()
        self.done: deque[Step] = deque(maxlen=STEPS_KEPT)
        self.undone: list[Step] = []

    def take(self, step: Step) -> None:
        if step.before == step.after:
            return
        self._swap(step.before, step.after)
        self.undone.clear()
        last = self.done[-1] if self.done else None
        if last and step.burst and (last.burst, last.after) == (step.burst, step.before):
            step = Step(step.label, self.done.pop().before, step.after, step.burst)
        self.done.append(step)

    def undo(self) -> None:
        if self.done:
            self._swap(self.done[-1].after, self.done[-1].before)
            self.undone.append(self.done.pop())

    def redo(self) -> None:
        if self.undone:
            self._swap(self.undone[-1].before, self.undone[-1].after)
            self.done.append(self.undone.pop())

    def _swap(self, before: Texts, after: Texts) -> None:
        """Every file is written out before any takes its place, so a full disk changes nothing."""
        staged: dict[Path, Path] = {}
        try:
            places = {path: self._inside(path) for path in after}
            for path, text in after.items():
                if text is not None:
                    staged[path] = places[path].with_name(f".{secrets.token_hex(8)}.saving")
                    _write(staged[path], text, like=places[path])
            for path, text in before.items():
                if read(path) != text:
                    raise Clash(f"{path.name} has been changed elsewhere.")
            for path, temporary in staged.items():
                temporary.replace(places[path])
            for path in after.keys() - staged.keys():
                path.unlink()
        except OSError as error:
            raise Failure(f"That couldn't be saved: {error.strerror}.") from error
        finally:
            for temporary in staged.values():
                temporary.unlink(missing_ok=True)

    def _inside(self, path: Path) -> Path:
        place = path.resolve()
        if not place.is_relative_to(self._pack):
            raise Failure(f"{path.name} is outside this pack, so the editor won't change it.")
        if place.exists() and not os.access(place, os.W_OK):
            raise Failure(f"{path.name} is read-only.")
        return place


def read(path: Path) -> str | None:
    try:
        return decoded(path.read_bytes())
    except FileNotFoundError:
        return None
    except (OSError, UnicodeDecodeError) as error:
        raise Failure(f"{path.name} can't be read as text, so it is left as it is.") from error


def _write(path: Path, text: str, like: Path) -> None:
    """With the permissions, line endings and byte order mark of the file that it will replace."""
    old = like.read_bytes() if like.exists() else b""
    encoding = next((name for mark, name in _ENCODINGS.items() if old.startswith(mark)), "utf-8")
    newline = "\r\n" if b"\r\n" in old.replace(b"\0", b"") else "\n"
    path.parent.mkdir(exist_ok=True)
    with path.open("x", encoding=encoding, newline=newline) as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    if like.exists():
        shutil.copymode(like, path)
