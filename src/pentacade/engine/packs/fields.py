"""The building blocks of a pack's schema. They forgive what editors and people do to files."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from string import ascii_lowercase, digits
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import InitErrorDetails, PydanticCustomError

from pentacade.engine.words import UNSAFE, closest, words

T = TypeVar("T")

ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_BLANK_LINE = re.compile(r"\n\s*\n")
_LARGEST_FIGURE = 1_000_000_000
_LARGE_TABLE, _LONGEST_SLIP = 2000, 100


def mistake(message: str) -> PydanticCustomError:
    return PydanticCustomError("mistake", "{message}", {"message": message})


def mistakes(found: Sequence[tuple[tuple[str | int, ...], str]]) -> ValidationError:
    """Several at once, each at its own key. A number after a text's key is a row of that text."""
    errors = [InitErrorDetails(type=mistake(cause), loc=key, input=None) for key, cause in found]
    return ValidationError.from_exception_data("pack", errors)


def did_you_mean(text: str, candidates: Collection[str]) -> str:
    """In a large table only single slips are tried, so that many errors don't each scan it."""
    if len(candidates) > _LARGE_TABLE:
        slips = _one_slip_from(text.lower()) if len(text) <= _LONGEST_SLIP else ()
        known = candidates if isinstance(candidates, Mapping | Set) else set(candidates)
        candidates = [slip for slip in slips if slip in known]
    meant = closest(text, candidates)
    return f"; did you mean '{meant}'?" if meant else ""


def _one_slip_from(text: str) -> Iterator[str]:
    for cut in range(len(text) + 1):
        head, tail = text[:cut], text[cut:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in ("", *ascii_lowercase, *digits, "-"):
            yield from (head + letter + tail, head + letter + tail[1:])


class Model(BaseModel):
    """A table in a pack. Keys may be in any letter case, and an unknown key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, table: Any) -> Any:
        return folded(table)

    def revised(self, **changes: Any) -> Self:
        """A copy that isn't validated again, and that keeps nothing which the original cached."""
        fields = {name: getattr(self, name) for name in type(self).model_fields}
        return self.model_construct(**fields | changes)

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        return self  # Models are frozen, so a default such as ALWAYS can be shared.


def folded(table: Any) -> Any:
    """A table with its keys in lower case."""
    if not isinstance(table, dict):
        return table
    result = {key.lower(): value for key, value in table.items()}
    if len(result) < len(table):
        ((twice, _),) = Counter(key.lower() for key in table).most_common(1)
        raise mistake(f"'{twice}' is given twice, in different letter case; keep one")
    return result


def identifier(text: str) -> str:
    if not ID.fullmatch(text):
        raise mistake(f"{text!r} can't be an id; use small letters, digits and hyphens")
    return text


def _line(text: str) -> str:
    line = " ".join(text.split())
    if unsafe := UNSAFE.search(line):
        raise mistake(f"the text holds the control character U+{ord(unsafe[0]):04X}; remove it")
    if not line:
        raise mistake("the text is empty")
    return line


def paragraphs(text: str) -> str:
    """Authors wrap their lines as they like. Only a blank line starts a new paragraph."""
    return "\n\n".join(map(_line, _BLANK_LINE.split(text.strip())))


def _sayable(name: str) -> str:
    if not any(word != "," for word in words(name)):
        raise mistake(f"a player couldn't type {name!r}; give the name a letter or a digit")
    return name


def not_a_switch(value: Any) -> Any:
    if isinstance(value, bool):
        raise mistake("expected a number, not true or false")
    return value


def as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def with_ids(entries: Any) -> Any:
    if not isinstance(entries, dict):
        return entries
    return {
        key: {**entry, "id": key} if isinstance(entry, dict) else entry
        for key, entry in entries.items()
    }


@dataclass(frozen=True)
class Shorthand:
    """Lets a string stand for a table that holds only that key."""

    key: str

    def __call__(self, value: Any) -> Any:
        return {self.key: value} if isinstance(value, str) else value


@dataclass(frozen=True)
class Shorthands:
    """The same for every entry of a table."""

    each: Shorthand

    def __call__(self, entries: Any) -> Any:
        if not isinstance(entries, dict):
            return entries
        return {id: self.each(entry) for id, entry in entries.items()}


@dataclass(frozen=True)
class Reference:
    """Marks a string as the id of an entry in one of the pack's tables.

    It is checked during validation, against the raw files, so that a broken reference is
    reported together with every other error.
    """

    table: str
    singular: str

    def __call__(self, entry_id: str, info: ValidationInfo) -> str:
        ids: Mapping[str, Collection[str]] = info.context or {}
        known = ids.get(self.table, ())
        if entry_id not in known:
            advice = did_you_mean(entry_id, known)
            raise mistake(f"there is no {self.singular} {entry_id!r}{advice}")
        return entry_id


def short_for(key: str) -> BeforeValidator:
    return BeforeValidator(Shorthand(key))


def each_short_for(key: str) -> BeforeValidator:
    return BeforeValidator(Shorthands(Shorthand(key)))


def refers_to(table: str, singular: str) -> AfterValidator:
    return AfterValidator(Reference(table, singular))


Id = Annotated[str, AfterValidator(identifier)]
Flag = Annotated[Id, Field(json_schema_extra={"x-refers": "flags"})]
Line = Annotated[str, AfterValidator(_line)]
Name = Annotated[Line, AfterValidator(_sayable)]
Text = Annotated[str, AfterValidator(paragraphs)]

_figure = BeforeValidator(not_a_switch)
Change = Annotated[int, Field(ge=-_LARGEST_FIGURE, le=_LARGEST_FIGURE), _figure]
Count = Annotated[int, Field(ge=0, le=_LARGEST_FIGURE), _figure]
Positive = Annotated[int, Field(ge=1, le=_LARGEST_FIGURE), _figure]
Percent = Annotated[int, Field(ge=0, le=100), _figure]
Times = Annotated[int, Field(ge=0, le=100), _figure]
"""A count of things that the rules do one by one, so that a slip can't make a command endless."""

Many = Annotated[tuple[T, ...], BeforeValidator(as_list)]
"""A list. One of a thing needs no brackets."""

Some = Annotated[tuple[T, ...], Field(min_length=1), BeforeValidator(as_list)]
"""A list that is not empty."""

Entries = Annotated[dict[Id, T], BeforeValidator(with_ids)]
"""A table of entries by id. Each entry is told its own."""


class Entry(Model):
    """Something that has an id, and that a player can name."""

    id: str
    name: Name
    also: Many[Name] = ()
    """Other names that the parser accepts."""


class NamedById(Entry):
    """An entry that needs no `name` if its id will do, with spaces for the hyphens."""

    @model_validator(mode="before")
    @classmethod
    def _name_it(cls, table: Any) -> Any:
        table = folded(table)
        has_id = isinstance(table, dict) and "id" in table
        return {"name": table["id"].replace("-", " "), **table} if has_id else table
