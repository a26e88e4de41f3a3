"""A replay as a file: lines of JSON, compressed with gzip. One that is read is never trusted."""

import codecs
import gzip
import re
import zlib
from collections.abc import Iterator
from io import BufferedIOBase
from pathlib import Path
from typing import TypeVar

import msgspec
import pydantic

from pentacade.engine.errors import Failure
from pentacade.engine.words import UNSAFE
from pentacade.host.replays.model import FORMAT, VERSION, Header, Replay, Step, as_pack
from pentacade.host.replays.soundness import Unsound, check_look, check_step

T = TypeVar("T")

MOST_BYTES = 128 * 2**20
"""Once unpacked."""
MOST_STEPS = 250_000
LONGEST_HEADER, LONGEST_STEP = 8 * 2**20, 2**20

_GZIP = b"\x1f\x8b"
_LIMITS = (
    f"{MOST_BYTES // 2**20} MB unpacked, {MOST_STEPS:,} steps, {LONGEST_STEP // 2**20} MB a step "
    f"and {LONGEST_HEADER // 2**20} MB of art"
)
_ELSE = "`pentacade admin export` prints a journal of any size."
_ESCAPE_OR_UNSAFE = re.compile(rf"(\\u00[01].|\\[bfr]|{UNSAFE.pattern})|\\.")
"""In JSON as msgspec writes it. Any other escape is matched too, so that it is stepped over."""


class _Stamp(msgspec.Struct):
    """All that every version's first line will have."""

    format: str
    version: int


def write(replay: Replay, path: Path) -> None:
    header, *steps = lines = [
        msgspec.json.encode(it) + b"\n" for it in (replay.header, *replay.steps)
    ]
    if (
        len(header) > LONGEST_HEADER
        or len(steps) > MOST_STEPS
        or max(map(len, steps), default=0) > LONGEST_STEP
        or sum(map(len, lines)) > MOST_BYTES
    ):
        raise Failure(f"That game is too large for a replay, whose limits are {_LIMITS}. {_ELSE}")
    try:  # No file is made that `read` would refuse.
        check_look(replay.look)
        for step, line in zip(replay.steps, steps, strict=True):
            check_step(step, len(line))
    except Unsound as error:
        raise Failure(f"That game shows more than a replay can hold ({error}). {_ELSE}") from error
    path.write_bytes(gzip.compress(b"".join(lines), compresslevel=6, mtime=0))


def read(path: Path) -> Replay:
    try:
        with path.open("rb") as file:
            is_packed = file.peek(len(_GZIP)).startswith(_GZIP)
            return _parse(path, _lines(path, gzip.GzipFile(fileobj=file) if is_packed else file))
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        cause = "it is cut short" if isinstance(error, EOFError) else "it can't be unpacked"
        raise _damaged(path, cause) from error
    except OSError as error:
        raise Failure(
            f"{path} can't be read: {error.strerror}. Name a file from `pentacade replay export`."
        ) from error


def inert(text: str) -> str:
    return UNSAFE.sub("?", text)


def _lines(path: Path, file: BufferedIOBase) -> Iterator[tuple[int, bytes]]:
    """Those that aren't blank, by number. The first is cut off if it is too long to be a header."""
    first = file.readline(LONGEST_HEADER)
    yield 1, first.removeprefix(codecs.BOM_UTF8)
    number, size = 1, len(first)
    while line := file.readline(LONGEST_STEP + 1):
        number, size = number + 1, size + len(line)
        if len(line) > LONGEST_STEP or size > MOST_BYTES or number > 1 + MOST_STEPS:
            raise Failure(f"{path} is too large to be a replay, whose limits are {_LIMITS}.")
        if not line.isspace():
            yield number, line


def _parse(path: Path, lines: Iterator[tuple[int, bytes]]) -> Replay:
    number, line = next(lines)
    _check_stamp(path, line)
    steps = []
    try:
        header = _decoded(line, Header)
        check_look(look := as_pack(header.look))
        for number, line in lines:  # noqa: B007  (an error names it)
            check_step(step := _decoded(line, Step), len(line))
            steps.append(step)
    except pydantic.ValidationError as error:
        raise _damaged(path, f"line 1: in its look, {error.errors()[0]['msg']}") from error
    except (ValueError, RecursionError, Unsound) as error:
        raise _damaged(path, f"line {number}: {error}") from error
    if len(steps) != header.steps or not steps:
        raise _damaged(path, f"it has {len(steps):,} steps, and its header says {header.steps:,}")
    return Replay(header, look, steps)


def _check_stamp(path: Path, line: bytes) -> None:
    try:
        stamp = msgspec.json.decode(line, type=_Stamp)
    except (ValueError, RecursionError):
        stamp = None
    if stamp is None or stamp.format != FORMAT or stamp.version < 1:
        raise Failure(
            f"{path} is not a replay, or its first line is damaged. "
            "`pentacade replay export GAME FILE` makes one."
        )
    if stamp.version > VERSION:
        raise Failure(
            f"{path} was written by a newer Pentacade (its format is version {stamp.version}; this "
            f"release reads up to {VERSION}). Upgrade Pentacade to open it."
        )


def _decoded(line: bytes, model: type[T]) -> T:
    """With a question mark for each character, in any text, that would act on a terminal."""
    value = msgspec.json.decode(line, type=model)
    spelt = msgspec.json.encode(value).decode()
    harmless = _ESCAPE_OR_UNSAFE.sub(lambda found: "?" if found[1] else found[0], spelt)
    return value if harmless == spelt else msgspec.json.decode(harmless, type=model)


def _damaged(path: Path, cause: str) -> Failure:
    return Failure(
        f"{path} is damaged ({inert(cause)[:200]}). Get another copy, or export it again."
    )
