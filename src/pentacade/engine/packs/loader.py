"""From a folder of TOML files to a validated pack, or to every error at once."""

import hashlib
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from pentacade.engine.context import P
from pentacade.engine.errors import Failure
from pentacade.engine.packs.fields import Model, did_you_mean
from pentacade.engine.packs.files import PackFile
from pentacade.engine.packs.manifest import ACHIEVEMENTS_FILE, FORMAT, MANIFEST_FILE
from pentacade.engine.packs.problems import BrokenPack, Finding, KeyPath, Problem, printable

MAX_PACK_BYTES = 64 * 2**20

CAMPAIGN_FILE = "campaign.toml"
LONE_ID = "stage"

_TOML = "*.[tT][oO][mM][lL]"
_EXPECTED = {
    "int": "a whole number",
    "string": "text in quotes",
    "bool": "true or false",
    "dict": "a table",
    "model": "a table",
}


class PackFolder:
    """A pack's files, merged. An author may spread the entries over as many as they like."""

    def __init__(
        self, folder: Path, *, poster_only: bool = False, lone: Path | None = None
    ) -> None:
        """A `lone` file takes the place of the pack's `one_per_file` folder, and of its goals."""
        self._folder = None if lone else folder
        self.files: list[PackFile] = []
        self._findings: list[Finding] = []
        self._tables: dict[str, Any] = {}
        self._homes: dict[KeyPath, PackFile] = {}
        manifest, *others = _paths(folder, poster_only)
        self._add(PackFile(manifest))
        table = str(self._manifest_value("one_per_file"))
        for path in others:
            is_entry = path.relative_to(folder).parts[0] == table
            if not (lone and (is_entry or path.name in (CAMPAIGN_FILE, ACHIEVEMENTS_FILE))):
                self._add(PackFile(path, (table, as_id(path.stem)) if is_entry else None))
        if lone:
            self._add_lone(lone, table)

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
                self.locate(problem_in(model, error))
                for error in _causes(invalid.errors())
                if not (unread and error["type"] == "missing" and len(error["loc"]) == 1)
            ]
        if findings:
            raise BrokenPack(findings)
        return pack

    @property
    def tables(self) -> Mapping[str, Any]:
        """As the author wrote them, whether or not they load."""
        return self._tables

    def home_of(self, table: str, key: str) -> PackFile | None:
        return self._homes.get((table, key))

    def locate(self, problem: Problem) -> Finding:
        file = self._homes.get(problem.key[:2]) or max(
            self.files, key=lambda file: file.depth_of(problem.key)
        )
        steps = problem.key[2:] if file.is_one_entry else problem.key
        where = ".".join(step for step in steps if isinstance(step, str))
        cause = printable(f"{where}: {problem.cause}" if where else problem.cause)
        key = tuple(map(str, problem.key))
        return Finding(file.path, file.line_of(problem.key), cause, problem.warning, key)

    def misnamed_files(self) -> list[Finding]:
        """Notepad and TextEdit add an ending of their own, and then the file isn't read."""
        paths = _files(self._folder, f"{_TOML}.*") if self._folder else ()
        return [
            Finding(
                path, 1, f"this file isn't read; save it as plain text, named {path.stem}", True
            )
            for path in paths
            if path.suffix.lower() in (".txt", ".rtf")
        ]

    def digest(self) -> str:
        """Names this very content, so that a journal can say what it was played with."""
        return hashlib.sha256("\0".join(file.text for file in self.files).encode()).hexdigest()

    def _manifest_value(self, key: str) -> Any:
        manifest = self._tables.get("pack")
        entries = manifest.items() if isinstance(manifest, dict) else ()
        return next((value for name, value in entries if name.lower() == key), None)

    def _add_lone(self, path: Path, table: str) -> None:
        """The pack is named for the file's `id` or else its `name`, so that it can be moved."""
        _check_size(path, [path])
        self._add(file := PackFile(path, (table, LONE_ID)))
        entry = {k.lower(): v for k, v in file.tables.get(table, {}).get(LONE_ID, {}).items()}
        manifest, own = self._tables["pack"], as_id(str(entry.get("id") or entry.get("name")))
        manifest["id"] = f"{own}-alone" if own == manifest["id"] else own

    def _add(self, file: PackFile) -> None:
        self.files.append(file)
        self._findings += [file.fault] if file.fault else []
        for spelling, value in file.tables.items():
            name = spelling.lower()
            for key in value if isinstance(value, dict) else ():
                self._homes.setdefault((name, key), file)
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


def _paths(folder: Path, poster_only: bool) -> list[Path]:
    """The manifest, then the other files by name. Editors' hidden files are passed over."""
    manifest = folder / MANIFEST_FILE
    if not os.path.isfile(manifest):  # noqa: PTH113  (this one never raises)
        rule = f"A pack is a folder that holds a {MANIFEST_FILE}."
        raise Failure(f"{folder} is not a pack. {rule}{_near_miss(folder)}")
    found = folder.glob(ACHIEVEMENTS_FILE) if poster_only else _files(folder, _TOML)
    others = [path for path in found if path != manifest]
    _check_size(folder, [manifest, *others])
    return [manifest, *others]


def _files(folder: Path, pattern: str) -> list[Path]:
    return [
        path
        for path in sorted(folder.rglob(pattern))
        if not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        and path.is_file()
    ]


def _near_miss(folder: Path) -> str:
    """An editor may have added to the manifest's name, or an archive put it one folder down."""
    with suppress(OSError):
        for path in sorted(folder.iterdir()):
            if path.name.lower().startswith(MANIFEST_FILE) and path.is_file():
                return f" Rename {printable(path.name)} to that."
        for path in sorted(folder.glob(f"*/{MANIFEST_FILE}")):
            return f" Did you mean {printable(str(path.parent))}?"
    return ""


def _check_size(pack: Path, paths: list[Path]) -> None:
    if sum(path.stat().st_size for path in paths) > MAX_PACK_BYTES:
        raise Failure(f"{pack} is too large. A pack is at most {MAX_PACK_BYTES // 2**20} MB.")


def as_id(name: str) -> str:
    """A name as an id. One in another alphabet is spelt in hexadecimal."""
    bare = re.sub("['’\\u0300-\\u036f]", "", unicodedata.normalize("NFKD", name))
    parts = re.findall(r"[^\W_]+", bare.casefold())
    return "-".join(part if part.isascii() else part.encode().hex() for part in parts) or "unnamed"


def _causes(errors: list[ErrorDetails]) -> Iterator[ErrorDetails]:
    """Leaves out the complaint that a list is too short once its bad entries are dropped."""
    within = Counter(it["loc"][:depth] for it in errors for depth in range(len(it["loc"]) + 1))
    return (it for it in errors if it["type"] != "too_short" or within[it["loc"]] == 1)


def problem_in(model: type[Model], error: ErrorDetails) -> Problem:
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
    found = _quoted(error["input"])
    expected = _EXPECTED.get(kind.split("_")[0]) or error["msg"].removeprefix("Input should be ")
    return Problem(key, f"expected {expected}, but found {found}")


def _quoted(value: Any) -> str:
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    return "a huge number" if isinstance(value, int) and abs(value) > 10**30 else repr(value)[:40]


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
