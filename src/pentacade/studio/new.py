"""`new`: a pack to start from, which is a game's starter or else the whole of its shipped pack."""

import os
import re
from fnmatch import fnmatchcase
from pathlib import Path

import tomlkit

from pentacade import games
from pentacade.engine.errors import Failure
from pentacade.engine.packs.manifest import MANIFEST_FILE
from pentacade.engine.prose import counted
from pentacade.studio.folders import all_or_nothing, identity, typed
from pentacade.studio.schemas import write_schemas

KIT = "kit"
KIT_LIST = "kit.txt"
"""What a starter needs of the shipped pack: on each line, files, and then perhaps which tables.

They go in the kit, out of the way, unless the starter has a file of that name for them to finish.
"""
FIRST_FILE_SAYS = "# Start here"

_TABLE = re.compile(r"^(?:#.*\n)*\[+([\w.-]+)\]+$", re.MULTILINE)
"""A header, with the comment above it."""


def make(game: str, folder: Path, *, full: bool) -> list[str]:
    """Write the pack, and say what to do with it."""
    files = _shipped_files(game) if full else _starter_files(game)
    pack_id, title = identity(game, Path(os.path.realpath(folder)).name)
    files[Path(MANIFEST_FILE)] = _renamed(files[Path(MANIFEST_FILE)], pack_id, title)
    try:
        with all_or_nothing(folder) as empty:
            for name, text in files.items():
                (empty / name).parent.mkdir(parents=True, exist_ok=True)
                (empty / name).write_text(text, "utf-8")
            write_schemas(empty)
    except OSError as error:
        raise Failure(f"Can't write to {folder}: {error.strerror}. Name another folder.") from None

    first = [name for name, text in files.items() if text.startswith(FIRST_FILE_SAYS)]
    pack = typed(folder)
    return [
        f"Made {title}, a pack of {counted(len(files), 'file')} for {game}, with the id {pack_id}.",
        *(f"Start by reading {typed(folder / name)}." for name in first),
        "",
        f"Play it:   pentacade play {game} --pack {pack}",
        f"Edit it:   pentacade edit {pack}",
        f"Check it:  pentacade check {pack}",
    ]


def _shipped_files(game: str) -> dict[Path, str]:
    return _read(games.shipped_pack(game), "**/*.toml")


def _starter_files(game: str) -> dict[Path, str]:
    shipped = games.shipped_pack(game)
    starter = shipped.with_name("starter")
    files = _read(starter, "**/*.toml")
    for line in (starter / KIT_LIST).read_text("utf-8").splitlines():
        if not line.startswith("#"):
            pattern, *tables = line.split()
            for name, text in _read(shipped, pattern).items():
                if name in files:
                    files[name] += f"\n{_only(tables, text)}"
                else:
                    files[KIT / name] = _only(tables, text) if tables else text
    return files


def _only(patterns: list[str], text: str) -> str:
    """The tables of a file whose names match, as they were written."""
    headers = list(_TABLE.finditer(text))
    ends = [*(header.start() for header in headers[1:]), len(text)]
    kept = (
        text[header.start() : end].strip()
        for header, end in zip(headers, ends, strict=True)
        if any(fnmatchcase(header[1], pattern) for pattern in patterns)
    )
    return "\n\n".join(kept) + "\n"


def _read(folder: Path, pattern: str) -> dict[Path, str]:
    """Only the text is copied, since an installed file may be read-only."""
    paths = sorted(folder.glob(pattern))
    return {path.relative_to(folder): path.read_text("utf-8") for path in paths}


def _renamed(manifest: str, pack_id: str, title: str) -> str:
    """A `prefix` is dropped, because in a chat room it can call only one pack."""
    document = tomlkit.parse(manifest)
    table = document.get("pack", {})
    table.update(id=pack_id, title=title)
    table.pop("prefix", None)
    return document.as_string()
