"""What a name looks like, so that nobody can pass for another by a change of alphabet."""

import re
import unicodedata
from functools import cache

_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
"""Letters and marks that draw nothing. The format characters, which don't either, are class Cf."""


def likeness(name: str) -> str:
    """Equal for names that differ only in case, in look-alike letters or in invisible ones.

    It is Unicode's "skeleton" (UTS #39), taken before and after folding the case, since
    letters can be alike in either. A capital I passes for an l, which makes i and l one letter.
    """
    return " ".join(_skeleton(_skeleton(name).casefold()).casefold().replace("i", "l").split())


def without_blanks(text: str) -> str:
    letters = _BLANK.sub("", unicodedata.normalize("NFKD", text))
    return "".join(char for char in letters if unicodedata.category(char) != "Cf")


def _skeleton(text: str) -> str:
    return "".join(map(_prototype, without_blanks(text)))


@cache
def _prototype(char: str) -> str:
    """The one that stands for all of a letter's look-alikes: the one that lists the rest."""
    from confusable_homoglyphs.confusables import confusables_data  # A tenth of a second.

    mark = "\u200e"  # The table has these round every right-to-left letter.
    key = char if char in confusables_data else f"{mark}{char}{mark}"
    group = [key, *(alike["c"] for alike in confusables_data.get(key, ()))]
    return str(min(group, key=lambda each: (-len(confusables_data.get(each, ())), each))).strip(
        mark
    )
