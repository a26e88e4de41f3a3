"""From a folder of TOML files to a validated pack, or to every error at once."""

import hashlib
import os
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from pentacade.engine.context import P
from pentacade.engine.errors import Failure
from pentacade.engine.packs.fields import Model, did_you_mean
from pentacade.engine.packs.files import PackFile
from pentacade.engine.packs.manifest import FORMAT, MANIFEST_FILE
from pentacade.engine.packs.problems import BrokenPack, Finding, KeyPath, Problem

MAX_PACK_BYTES = 64 * 2**20

_EXPECTED = {
    "int": "a whole number",
    "string": "text in quotes",
    "bool": "true or false",
    "dict": "a table",
    "model": "a table",
}


class PackFolder:
    """A pack's files, merged. An author may spread the entries over as many as they like."""

    def __init__(self, folder: Path, *, manifest_only: bool = False) -> None:
        self.files = [PackFile(path) for path in _paths(folder, manifest_only)]
        self._findings = [file.fault for file in self.files if file.fault]
        self._tables: dict[str, Any] = {}
        for file in self.files:
            self._merge(file)

    def game_id(self, known: Collection[str]) -> str:
        """Which game the pack is for. It is needed before the rest can be checked."""
        if self.files[0].fault:
            raise BrokenPack(self._findings)
        game, version = self._manifest_value("game"), self._manifest_value("format")
        if isinstance(version, int) and version > FORMAT:
            cause = f"this pack is format {version}, from a newer Pentacade; upgrade to use it"
            raise BrokenPack([self.locate(Problem(("pack", "format"), cause))])
        if not isinstance(game, str) or game not in known:
            cause = f"under [pack], say which game this is for: one of {', '.join(known)}"
            raise BrokenPack([*self._findings, self.locate(Problem(("pack", "game"), cause))])
        return game

    def load(self, model: type[P]) -> P:
        findings = list(self._findings)
        try:
            pack = model.model_validate(self._tables, context=self._ids())
        except ValidationError as invalid:
            # What is missing may well be in the file that couldn't be read.
            unread = any(file.fault for file in self.files)
            findings += [
                self.locate(_problem(model, error))
                for error in _causes(invalid.errors())
                if not (unread and error["type"] == "missing" and len(error["loc"]) == 1)
            ]
        if findings:
            raise BrokenPack(findings)
        return pack

    def locate(self, problem: Problem) -> Finding:
        file = max(self.files, key=lambda file: file.depth_of(problem.key))
        where = ".".join(step for step in problem.key if isinstance(step, str))
        cause = f"{where}: {problem.cause}" if where else problem.cause
        # A key is the author's text, and this line is bound for a terminal.
        cause = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in cause)
        return Finding(file.path, file.line_of(problem.key), cause, problem.warning)

    def digest(self) -> str:
        """Names this very content, so that a journal can say what it was played with."""
        return hashlib.sha256("\0".join(file.text for file in self.files).encode()).hexdigest()

    def _manifest_value(self, key: str) -> Any:
        manifest = self._tables.get("pack")
        entries = manifest.items() if isinstance(manifest, dict) else ()
        return next((value for name, value in entries if name.lower() == key), None)

    def _merge(self, file: PackFile) -> None:
        for spelling, value in file.tables.items():
            name = spelling.lower()
            known = self._tables.get(name)
            if known is None:
                self._tables[name] = dict(value) if isinstance(value, dict) else value
            elif isinstance(known, dict) and isinstance(value, dict):
                for key in value:
                    if key in known:
                        self._report_twice(file, (name, key))
                    known.setdefault(key, value[key])
            else:
                self._report_twice(file, (name,))

    def _report_twice(self, file: PackFile, key: KeyPath) -> None:
        first = next(other for other in self.files if other.depth_of(key) == len(key))
        cause = f"{'.'.join(map(str, key))} is already defined at {first.path}:{first.line_of(key)}"
        self._findings.append(Finding(file.path, file.line_of(key), cause))

    def _ids(self) -> dict[str, dict[str, None]]:
        """Each table's ids, in order. A file with a syntax error still declares its own."""
        ids = {
            name: dict.fromkeys(table)
            for name, table in self._tables.items()
            if isinstance(table, dict)
        }
        for file in self.files:
            for table, entry_id in file.headers() if file.fault else ():
                ids.setdefault(table, {})[entry_id] = None
        return ids


def _paths(folder: Path, manifest_only: bool) -> list[Path]:
    """The manifest, then the other files by name. Editors' hidden files are passed over."""
    manifest = folder / MANIFEST_FILE
    if not os.access(manifest, os.F_OK):
        raise Failure(f"{folder} is not a pack. A pack is a folder that holds a {MANIFEST_FILE}.")
    if manifest_only:
        return [manifest]
    others = [
        path
        for path in sorted(folder.rglob("*.[tT][oO][mM][lL]"))
        if path != manifest
        and path.is_file()
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]
    if sum(path.stat().st_size for path in (manifest, *others)) > MAX_PACK_BYTES:
        raise Failure(f"{folder} is too large. A pack is at most {MAX_PACK_BYTES // 2**20} MB.")
    return [manifest, *others]


def _causes(errors: list[ErrorDetails]) -> Iterator[ErrorDetails]:
    """Leaves out the complaint that a list is too short once its bad entries are dropped."""
    for error in errors:
        at = error["loc"]
        within = (other["loc"][: len(at)] == at for other in errors if other is not error)
        if error["type"] != "too_short" or not any(within):
            yield error


def _problem(model: type[Model], error: ErrorDetails) -> Problem:
    key = tuple(step for step in error["loc"] if step != "[key]")
    kind = error["type"]
    if kind == "missing":
        return Problem(key[:-1], f"'{key[-1]}' is missing")
    if kind == "extra_forbidden":
        return Problem(key, f"unknown key{did_you_mean(str(key[-1]), _keys(model, key[:-1]))}")
    if kind == "too_short":
        return Problem(key, "this can't be empty")
    if kind == "mistake":
        return Problem(key, error["msg"])
    found = "a table" if isinstance(error["input"], dict) else repr(error["input"])[:40]
    expected = _EXPECTED.get(kind.split("_")[0]) or error["msg"].removeprefix("Input should be ")
    return Problem(key, f"expected {expected}, but found {found}")


def _keys(model: type[Model], key: KeyPath) -> list[str]:
    """The keys allowed in the table at a path."""
    for step in key:
        if field := model.model_fields.get(str(step)):
            model = next(_models_in(field.annotation), model)
    return list(model.model_fields)


def _models_in(annotation: Any) -> Iterator[type[Model]]:
    if isinstance(annotation, type) and issubclass(annotation, Model):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
