"""The blanks in a line of a pack, such as {name}."""

import re
from collections.abc import Collection

from pydantic import AfterValidator

from pentacade.engine.packs.fields import mistake

BLANK = re.compile(r"\{([^{}]*)\}")


def blank_fault(line: str, blanks: Collection[str]) -> str | None:
    for blank in BLANK.findall(line):
        if blank not in blanks:
            allowed = ", ".join(f"{{{each}}}" for each in blanks) or "no blanks"
            return f"nothing fills {{{blank}}} here; this line may use {allowed}"
    return None


def with_blanks(*blanks: str) -> AfterValidator:
    """Marks a line as one that may have these blanks, and no others."""

    def check(line: str) -> str:
        if fault := blank_fault(line, blanks):
            raise mistake(fault)
        return line

    return AfterValidator(check)


def filled(line: str, **fillings: str) -> str:
    """Unlike `str.format`, it gives no meaning to any other brace."""
    return BLANK.sub(lambda blank: fillings.get(blank[1], blank[0]), line)
