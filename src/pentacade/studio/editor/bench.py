"""A pack on the editor's bench: reading it from disk, and making each change to its files."""

from copy import deepcopy
from pathlib import Path

import msgspec
from msgspec import Struct

from pentacade import games
from pentacade.engine.errors import Failure
from pentacade.engine.packs.files import PackFile
from pentacade.engine.packs.manifest import MANIFEST_FILE
from pentacade.engine.packs.problems import Problem
from pentacade.studio.editor import chart
from pentacade.studio.editor.edits import Draft, Edit
from pentacade.studio.editor.filing import Texts, filed
from pentacade.studio.editor.ledger import Ledger, Step, read
from pentacade.studio.editor.values import Clash
from pentacade.studio.schemas import pack_schema

_Stamps = dict[Path, tuple[int, int, int] | None]


class Snapshot(Struct, tag="pack"):
    revision: int
    files: dict[str, str]
    tables: msgspec.Raw | None
    """None while some file can't be parsed."""
    chart: list[chart.Place] | None
    undo: str | None
    redo: str | None


class Bench:
    """It blocks, and is for one thread at a time."""

    def __init__(self, path: Path) -> None:
        self.path = (path.parent if path.name == MANIFEST_FILE else path).absolute()
        self.folder = games.open_pack(self.path)
        self.is_lone = self.path.is_file()
        self.game = games.game(self.folder.game_id(games.GAME_IDS))
        self.workshop = games.workshop(self.game.id)
        self.schema = pack_schema(self.game.pack_model)
        self._root = self.path.parent if self.is_lone else self.path
        self._places_file = self._root / chart.PLACES_FILE
        self._ledger = Ledger(self.path)
        self._revision = 0
        self._stamps: _Stamps | None = self._stamps_now()
        self._known = {
            (table, id)
            for table, entries in self.folder.tables.items()
            for id in (entries if isinstance(entries, dict) else ())
        }

    def refresh(self) -> bool:
        """Whether anything on disk has changed."""
        if (stamps := self._stamps_now()) == self._stamps:
            return False
        self._stamps = stamps
        self.folder = games.open_pack(self.path)
        return True

    def snapshot(self) -> Snapshot:
        self._revision += 1
        files = {name: file.text for name, file in self._files().items()}
        tables, places = self._encoded_tables(), None
        if tables and (atlas := self.workshop.atlas):
            pinned = chart.read_places(read(self._places_file))
            places = chart.chart(dict(self.folder.tables), atlas, self.schema, pinned)
        undo, redo = (
            it[-1].label if it else None for it in (self._ledger.done, self._ledger.undone)
        )
        return Snapshot(self._revision, files, tables, places, undo, redo)

    def name_of(self, file: Path) -> str:
        return file.relative_to(self._root).as_posix() if file.is_relative_to(self._root) else ""

    def where(self, key: tuple[str | int, ...]) -> tuple[str, int]:
        found = self.folder.locate(Problem(key, ""))
        return self.name_of(found.file), found.line

    def apply(self, edit: Edit, burst: str = "") -> tuple[str, str] | None:
        """Gives the entry that the page should turn to, if any."""
        self._reread()
        if broken := next((file for file in self.folder.files if file.fault), None):
            raise Failure(f"{broken.path.name} can't be parsed. Mend its text first.")
        places_text = read(self._places_file) if self.workshop.atlas else None
        pinned, tables = chart.read_places(places_text), deepcopy(dict(self.folder.tables))
        draft = Draft(tables, dict(pinned), self.workshop, self.schema, self._known)
        label = edit.apply(draft)
        after = filed(self.folder, draft.tables, draft.beside)
        texts = {file.path: file.text for file in self.folder.files}
        before: Texts = {path: texts.get(path) for path in after}
        if draft.places != pinned:
            before[self._places_file] = places_text
            after[self._places_file] = chart.written(draft.places)
        self._take(Step(label, before, after, burst))
        return draft.select

    def rewrite(self, name: str, before: str | None, text: str, burst: str = "") -> None:
        """`before` is the text that was edited, or None to replace whatever is there."""
        self._reread()
        if not (file := self._files().get(name)):
            raise Failure(f"{name} is no longer in the pack. Copy your text if you want it.")
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        if before is not None and file.text not in (before, text):
            raise Clash(f"{name} has been changed elsewhere.")
        self._take(Step(f"edit {name}", {file.path: file.text}, {file.path: text}, burst))

    def undo(self) -> None:
        self._ledger.undo()
        self._reread()

    def redo(self) -> None:
        self._ledger.redo()
        self._reread()

    def _take(self, step: Step) -> None:
        self._ledger.take(step)
        self._reread()

    def _reread(self) -> None:
        """Two writes within one tick of the file system's clock may leave the same stamp."""
        self._stamps = None
        self.refresh()

    def _files(self) -> dict[str, PackFile]:
        """A lone stage borrows the rest of its pack, which is not the author's."""
        own = (it for it in self.folder.files if not self.is_lone or it.path == self.path)
        return {self.name_of(file.path): file for file in own}

    def _encoded_tables(self) -> msgspec.Raw | None:
        if any(file.fault for file in self.folder.files):
            return None
        try:
            return msgspec.Raw(msgspec.json.encode(self.folder.tables))
        except (ValueError, RecursionError):  # A number of a thousand digits, say.
            return None

    def _stamps_now(self) -> _Stamps:
        paths = [self.path] if self.is_lone else self.path.rglob("*.[tT][oO][mM][lL]")
        return {path: _stamp(path) for path in (*paths, self._places_file)}


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
