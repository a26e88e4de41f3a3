"""The blanks in a line of commentary, such as {bird}."""

import re
from collections.abc import Collection
from typing import Annotated

from pydantic import AfterValidator

from pentacade.engine.packs.fields import Line, mistake

BLANK = re.compile(r"\{([^{}]*)\}")


def blank_fault(line: str, blanks: Collection[str]) -> str | None:
    for blank in BLANK.findall(line):
        if blank not in blanks:
            allowed = ", ".join(f"{{{each}}}" for each in blanks) or "no blanks"
            return f"nothing fills {{{blank}}} here; this line may use {allowed}"
    return None


def _about_one_bird(line: str) -> str:
    if fault := blank_fault(line, ("bird", "owner")):
        raise mistake(fault)
    return line


AboutOneBird = Annotated[Line, AfterValidator(_about_one_bird)]
