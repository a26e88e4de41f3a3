"""Where settings come from. An option beats a variable, which beats the file."""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from pentacade.engine.errors import Failure
from pentacade.engine.packs.fields import folded
from pentacade.engine.packs.files import PackFile
from pentacade.engine.packs.loader import problem_in
from pentacade.engine.packs.problems import KeyPath
from pentacade.games import GAME_IDS
from pentacade.host.limits import Limits
from pentacade.server.config import Config

_TABLES = {"limits": tuple(Limits.model_fields), "packs": GAME_IDS}


def load(
    home: Path, path: Path | None, environ: Mapping[str, str], options: Mapping[str, Any]
) -> Config:
    file = _file(
        home, path or (Path(named) if (named := environ.get("PENTACADE_CONFIG")) else None)
    )
    values: dict[str, Any] = {
        "db": str(home / "pentacade.db"),
        "ssh_host_key": str(home / "ssh_host_key"),
    }
    sources: dict[KeyPath, str] = {}
    try:
        values |= _in_file(file) if file else {}
    except ValueError as twice:
        raise Failure(f"{file and file.path}: {twice}") from twice
    for key, variable in _variables(environ):
        if value := environ.get(variable, "").strip():
            table: Any = values
            for step in key[:-1]:
                table = table.setdefault(step, {}) if isinstance(table, dict) else None
            if isinstance(table, dict):
                table[key[-1]], sources[key] = value, variable
    for option, value in options.items():
        values[option], sources[option,] = value, f"--{option.replace('_', '-')}"
    try:
        return Config.model_validate(values)
    except ValidationError as error:
        lines = ["The server can't start until these settings are mended:"]
        for problem in (problem_in(Config, each) for each in error.errors()):
            key = tuple(step for step in problem.key if isinstance(step, str))
            source = sources.get(key) or (file and f"{file.path}:{file.line_of(key)}: {key[-1]}")
            lines.append(f"{source}: {problem.cause}")
        raise Failure("\n".join(lines)) from None


def _file(home: Path, named: Path | None) -> PackFile | None:
    if not named and not os.path.exists(home / "config.toml"):  # noqa: PTH110  (this never raises)
        return None
    file = PackFile(named or home / "config.toml")
    if file.fault:
        raise Failure(str(file.fault))
    return file


def _in_file(file: PackFile) -> dict[str, Any]:
    """With keys in lower case, and paths that start from the file's own folder."""

    def placed(value: Any) -> Any:
        if not isinstance(value, str) or "://" in value or not value.strip():
            return value
        return str(file.path.parent / os.path.expanduser(value.strip()))  # noqa: PTH111

    values = {key: folded(value) for key, value in folded(file.tables).items()}
    values |= {key: placed(values[key]) for key in ("db", "ssh_host_key") if key in values}
    if isinstance(packs := values.get("packs"), dict):
        values["packs"] = {game: placed(pack) for game, pack in packs.items()}
    if (extras := values.get("extra_packs")) is not None:
        values["extra_packs"] = [*map(placed, extras if isinstance(extras, list) else [extras])]
    return values


def _variables(environ: Mapping[str, str]) -> Iterator[tuple[tuple[str, ...], str]]:
    for name in Config.model_fields:
        for key in [(name, inner) for inner in _TABLES[name]] if name in _TABLES else [(name,)]:
            yield key, "_".join(("pentacade", *key)).upper()
    for variable in environ:
        if match := re.fullmatch("PENTACADE_GAMES_([A-Z]+)_(.+)", variable):
            yield ("games", match[1].lower(), match[2].lower()), variable
