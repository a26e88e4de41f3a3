"""The names that players choose."""

import unicodedata

from pentacade.engine.errors import Failure
from pentacade.engine.words import MAX_NAME, NOT_UTF8, UNSAFE


def checked_name(name: str) -> str:
    if UNSAFE.search(name) or NOT_UTF8.search(name):
        raise Failure("A name must be plain UTF-8 text, with no control characters.")
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not any(unicodedata.category(char)[0] in "LNPS" for char in name):
        raise Failure("A name needs at least one character that can be seen.")
    if len(name) > MAX_NAME:
        raise Failure(f"A name is at most {MAX_NAME} characters, and that one has {len(name)}.")
    return name
