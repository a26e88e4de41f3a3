"""Making do on a terminal that has only ASCII."""

import unicodedata
from collections.abc import Mapping

from pentacade.fronts.text import width

_ASCII = str.maketrans("≡♛─│╭╮╰╯▆▃▁★☆■•·×✓♪›▸↑↓←→…‘’“”–—", "=*-|++++#=.*-o*-x+~>>^v<>~''\"\"--")


def has_unicode(environ: Mapping[str, str]) -> bool:
    """With no locale set at all, as in most containers, the terminal is trusted."""
    # Python sets LC_CTYPE to C.UTF-8 by itself under LANG=C, so that value proves nothing.
    ctype = environ.get("LC_CTYPE", "").replace("C.UTF-8", "")
    locale = environ.get("LC_ALL") or ctype or environ.get("LANG") or "utf"
    return "utf" in locale.lower() and not environ.get("TERM", "").startswith("vt")


def in_ascii(text: str) -> str:
    """The nearest ASCII, and just as wide."""
    return text if text.isascii() else "".join(map(_nearest, text.translate(_ASCII)))


def _nearest(char: str) -> str:
    without_accent = unicodedata.normalize("NFD", char)[0]
    return without_accent if without_accent.isascii() else "?" * width(char)
