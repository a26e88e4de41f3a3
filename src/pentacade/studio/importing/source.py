"""Reading a JSON file, however it was saved."""

import json
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from pentacade.engine.errors import Failure
from pentacade.engine.packs.files import decoded
from pentacade.engine.packs.loader import MAX_PACK_BYTES

_DEEPEST = 50
_OTHER_FORMATS = {
    "{\\rtf": "it was saved as rich text; save it as plain text",
    "```": "it is wrapped in backticks, as in a chat; remove the first and last lines",
    "<": "it is a web page or XML; if you saved it from a site, save the raw file",
    "PK\x03\x04": "it is a zip archive or a word processor's document; give the plain file",
}


class Source(NamedTuple):
    content: Any
    repeated_keys: list[str]
    """Those that one object gives twice, of which JSON keeps the last."""


def read(file: Path) -> Source:
    repeated: list[str] = []

    def table(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(found := dict(pairs)) < len(pairs):
            repeated.extend(key for key, n in Counter(key for key, _ in pairs).items() if n > 1)
        return found

    text = _text_of(file)
    try:
        content = json.loads(text, object_pairs_hook=table, strict=False)
        _check_depth(content)
    except json.JSONDecodeError as error:
        raise Failure(f"{file}:{error.lineno}: this is not valid JSON: {_cause(error)}.") from None
    except RecursionError:
        raise Failure(f"{file} has lists or objects more than {_DEEPEST} deep.") from None
    except ValueError:
        raise Failure(f"{file} has a number with thousands of digits. Shorten it.") from None
    return Source(content, repeated)


def _text_of(file: Path) -> str:
    """A pipe has no size to ask for, so no more than the limit is ever read."""
    try:
        with file.open("rb") as stream:
            is_too_large = file.stat().st_size > MAX_PACK_BYTES
            raw = b"" if is_too_large else stream.read(MAX_PACK_BYTES + 1)
        if is_too_large or len(raw) > MAX_PACK_BYTES:
            raise Failure(f"{file} is too large. A pack is at most {MAX_PACK_BYTES // 2**20} MB.")
        text = decoded(raw)
    except OSError as error:
        raise Failure(f"Can't read {file}: {error.strerror}. Name an SPRQ rooms.json.") from None
    except UnicodeDecodeError:
        raise Failure(f"{file} is not text. Save it as UTF-8.") from None
    if not text.strip():
        raise Failure(f"{file} is empty. Name an SPRQ rooms.json.")
    return text


def _check_depth(content: object) -> None:
    level = [content]
    for _ in range(_DEEPEST):
        nested = (it for it in level if isinstance(it, dict | list))
        level = [part for it in nested for part in (it.values() if isinstance(it, dict) else it)]
    if level:
        raise RecursionError


def _cause(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    for opening, cause in _OTHER_FORMATS.items():
        if error.doc.lstrip().startswith(opening):
            return cause
    if rest.startswith(("<<<<<<<", "=======")):
        return "it has the marks of a merge conflict; settle that first"
    if not rest.strip() or error.msg.startswith("Unterminated"):
        return "the file ends too soon, so it may have been cut short"
    if rest.startswith(("//", "/*", "#")):
        return "it can't have comments; remove this one"
    if rest[0] in "“”‘’'":
        return "put straight double quotes round text"
    if rest[0] == "\xa0":
        return "the line has a no-break space, so type its spaces again"
    if "trailing comma" in error.msg or (before.endswith(",") and rest[0] in "]}"):
        return "remove the comma after the last entry"
    return f"{error.msg.removesuffix(' at').lower()} at column {error.colno}"
