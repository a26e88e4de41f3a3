"""From text that was written for a chat room to names, ids and paragraphs."""

import re
import unicodedata

from pentacade.engine.words import NOT_UTF8, UNSAFE, words

_LONGEST_NAME = 80
_LONGEST_ID = 60
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|__|~~)(?=[^\s*_~])([^*_~\n]+)\1(?![\w*])")
_SENTENCE_ENDS = tuple('.!?:;,"”')


def legible(text: str) -> str:
    """On one line, and without backticks, since those would mark a command."""
    line = " ".join(text.replace("`", "").split())
    return " ".join(NOT_UTF8.sub("", UNSAFE.sub("", line)).split())


def as_name(text: str) -> str:
    """What can be seen of it. One that is all symbols is spelt in words, to be typed."""
    name = " ".join("".join(filter(str.isprintable, legible(text))).split())[:_LONGEST_NAME]
    if not any(word.isalnum() for word in words(name)):
        symbols = (char for char in name if unicodedata.category(char) == "So")
        name = " ".join(unicodedata.name(symbol, "").lower() for symbol in symbols)
    return name[:_LONGEST_NAME].strip()


def as_noun(name: str, kind: str) -> str:
    """A name that can follow a verb, as "A" and "all" can't: the parser has other uses for them."""
    is_lost = words(f"get {name}") in (("get",), ("get", "all"), ("get", "everything"))
    return f"{kind} {name}".strip() if is_lost else name


def as_id(name: str) -> str:
    """Empty for a name in another alphabet."""
    letters = re.sub("['’\u0300-\u036f]", "", unicodedata.normalize("NFKD", name).casefold())
    return "-".join(re.findall("[a-z0-9]+", letters))[:_LONGEST_ID].strip("-")


def as_paragraphs(text: str) -> str:
    """A pack's lines are rewrapped, so those of a list or a sign are kept apart by dots."""
    paragraphs = [""]
    for line in (legible(_EMPHASIS.sub(r"\2", line)) for line in text.splitlines()):
        if not line:
            paragraphs.append("")
        elif not paragraphs[-1]:
            paragraphs[-1] = line
        else:
            runs_on = paragraphs[-1].endswith(_SENTENCE_ENDS)
            paragraphs[-1] += f" {line}" if runs_on else f" · {line}"
    return "\n\n".join(filter(None, paragraphs))


def as_sentence(text: str) -> str:
    return f"{text}." if text[-1:].isalnum() else text
