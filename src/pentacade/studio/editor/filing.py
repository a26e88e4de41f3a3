"""From a pack's tables, as they should now be, to the new text of each file that is touched."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pentacade.engine.errors import Failure
from pentacade.engine.packs.files import PackFile
from pentacade.engine.packs.loader import PackFolder
from pentacade.engine.packs.raw import Table, dig, spelling
from pentacade.studio import schemas
from pentacade.studio.editor.splicing import edited
from pentacade.studio.editor.values import renaming_between

Texts = dict[Path, str | None]
"""None is for a file that isn't there."""


def filed(folder: PackFolder, tables: Table, beside: str | None = None) -> Texts:
    """A new entry joins the file of the one named by `beside`, or else of its table's last."""
    cabinet = _Cabinet(folder)
    for name in {**folder.tables, **tables}:
        old, new = folder.tables.get(name), tables.get(name)
        if old == new:
            continue
        if not (isinstance(old, dict | None) and isinstance(new, dict)):
            cabinet.put_table(name, new)
        elif name == dig(tables, "pack", "one_per_file"):
            cabinet.put_files(name, old or {}, new)
        else:
            cabinet.put_entries(name, old or {}, new, beside)
    return cabinet.texts()


class _Cabinet:
    def __init__(self, folder: PackFolder) -> None:
        self._folder = folder
        self._root = folder.files[0].path.parent
        self._files = {file.path: file for file in folder.files}
        self._wanted: dict[Path, tuple[str, Table] | None] = {}
        """Each file's text, and the tables that it should hold."""

    def texts(self) -> Texts:
        return {path: it and edited(*it) for path, it in self._wanted.items()}

    def put_table(self, name: str, value: Any) -> None:
        tables = self._open(self._last_to_hold(name))
        _put(tables, spelling(tables, name), value)

    def put_entries(self, name: str, old: Table, new: Table, beside: str | None) -> None:
        was, _ = renaming_between(old, new) or (beside, None)
        for id in (id for id in old | new if old.get(id) != new.get(id)):
            home = self._folder.home_of(name, id) or self._folder.home_of(name, was or "")
            tables = self._open(home.path if home else self._last_to_hold(name))
            entries = tables.setdefault(spelling(tables, name), {})
            if not isinstance(entries, dict):
                raise Failure(f"'{name}' should be a table in every file. Mend it in the text.")
            _put(entries, id, new.get(id))

    def put_files(self, name: str, old: Table, new: Table) -> None:
        was, _ = renaming_between(old, new) or ("", None)
        for id in (id for id in old | new if old.get(id) != new.get(id)):
            home, source = self._folder.home_of(name, id), self._folder.home_of(name, was)
            if home and not home.is_one_entry:
                self.put_entries(name, {id: old[id]}, {id: new[id]} if id in new else {}, None)
            elif home:
                self._wanted[home.path] = (home.text, new[id]) if id in new else None
            else:
                path = self._root / name / f"{id}.toml"
                self._wanted[path] = (self._start(path, source, is_one_entry=True), new[id])

    def _last_to_hold(self, name: str) -> Path:
        holders = (it.path for it in self._folder.files[::-1] if dig(it.tables, name) is not None)
        return next(holders, self._root / f"{name}.toml")

    def _open(self, path: Path) -> Table:
        if (held := self._wanted.get(path)) is None:
            file = self._files.get(path)
            tables: Mapping[str, Any] = file.tables if file else {}
            copy = {name: dict(it) if isinstance(it, dict) else it for name, it in tables.items()}
            text = file.text if file else self._start(path, None, is_one_entry=False)
            held = self._wanted[path] = (text, copy)
        return held[1]

    def _start(self, path: Path, source: PackFile | None, *, is_one_entry: bool) -> str:
        if source and source.is_one_entry:
            return source.text
        has_schemas = (self._root / schemas.FOLDER).is_dir()
        return schemas.directive(self._root, path, is_one_entry=is_one_entry) if has_schemas else ""


def _put(table: Table, key: str, value: Any) -> None:
    if value is None:
        table.pop(key, None)
    else:
        table[key] = value
