"""The names and passwords that players choose."""

import re
import unicodedata

from pentacade.engine.errors import Failure
from pentacade.engine.words import CROWNS, MAX_NAME, NOT_UTF8, UNSAFE
from pentacade.store.likeness import likeness, without_blanks

LOCAL_PLAYER = "Player"
"""Whose saves are used on the host's own machine, unless `--player` says otherwise."""

SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 256

ANYONE, NOBODY = "play", "guest"
"""User names for SSH that are no account's. The first goes by the key; the second ignores it."""

_FOR_THE_HOST = (LOCAL_PLAYER, "Pentacade", "admin", "host", "you")


def checked_password(password: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise Failure(f"A password needs {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters.")
    return password


def unreserved_name(name: str, *, by_host: bool = False) -> str:
    """A name that a stranger may take, or that the host may give."""
    name = checked_name(name)
    reserved = (ANYONE, NOBODY) if by_host else (ANYONE, NOBODY, *_FOR_THE_HOST)
    if likeness(re.sub(r"\s+\d+$", "", name)) in map(likeness, reserved):
        raise Failure(f"The name {name} is reserved. Choose another.")
    if CROWNS.search(name):
        raise Failure("A crown has to be won. Choose a name without one.")
    return name


def checked_name(name: str) -> str:
    if UNSAFE.search(name) or NOT_UTF8.search(name):
        raise Failure("A name must be plain UTF-8 text, with no control characters.")
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not any(unicodedata.category(char)[0] in "LNPS" for char in without_blanks(name)):
        raise Failure("A name needs at least one character that can be seen.")
    if len(name) > MAX_NAME:
        raise Failure(f"A name is at most {MAX_NAME} characters, and that one has {len(name)}.")
    return name
