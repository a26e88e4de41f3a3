"""Typed text: its limits, and the form in which words are compared."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

MAX_COMMAND = 1000
MAX_NAME = 32

Words = tuple[str, ...]

UNSAFE = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
"""Characters that would act on a terminal, or reorder the text round them, instead of showing."""

NOT_UTF8 = re.compile("[\ud800-\udfff]")
"""What is left of bytes that were not UTF-8, once decoded with `surrogateescape`."""

CROWNS = re.compile("[♔♕♚♛👑]")
"""No chosen name may have one, since a crown beside a name is a badge."""

_WORD = re.compile(r"(?<!\w)-\d+|[^\W_]+|[,\u2600-\u27bf\U0001f300-\U0001faff]")
_SILENT = re.compile("['’\u0300-\u036f]")
_MINUS = re.compile("[\u2010-\u2014\u2212]")
_DOLLARS = re.compile(r"\$(\d{1,3}(?:,\d{3})+|\d+)")
_FILLER = frozenset({"a", "an", "the", "some", "my", "please"})


def fault_in(line: str, kind: str) -> str | None:
    """Why a typed line can't be taken, if it can't."""
    if len(line) > MAX_COMMAND:
        return f"That is too long. A {kind} is at most {MAX_COMMAND:,} characters."
    if NOT_UTF8.search(line):
        return "That line isn't UTF-8 text. Check your terminal's encoding."
    if UNSAFE.search(line):
        return "That line has a control character in it. Type it again as plain text."
    return None


@lru_cache(maxsize=8192)
def words(text: str) -> Words:
    """The words of a text, without case, accents, articles or any punctuation but commas."""
    bare = _SILENT.sub("", unicodedata.normalize("NFKD", text).casefold())
    bare = _DOLLARS.sub(lambda price: f"{price[1].replace(',', '')} dollars", bare)
    found = _WORD.findall(_MINUS.sub("-", bare))
    return tuple([word for word in found if word not in _FILLER] or found)


def closest(text: str, candidates: Iterable[str]) -> str | None:
    """The candidate that `text` could be a slip of the fingers for."""
    from rapidfuzz import process  # Slow to import, and needed only after a mistake.
    from rapidfuzz.distance import OSA

    slips = 0 if len(text) < 3 else 1 if len(text) < 6 else 2
    match = process.extractOne(
        text, list(candidates), scorer=OSA.distance, processor=str.casefold, score_cutoff=slips
    )
    return match[0] if match else None
