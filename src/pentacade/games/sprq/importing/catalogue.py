"""One kind of entry: giving each its own name and id, and finding what a reference means."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from pentacade.engine.words import Words, words
from pentacade.games.sprq.importing.records import Record
from pentacade.games.sprq.importing.report import Repair, quoted
from pentacade.games.sprq.importing.wording import as_id, as_name

_COMPARISONS = 5_000_000
"""How many names the search for near misses may look at, over a whole table."""

Namer = Callable[[str, Record], str]


def own_name(key: str, record: Record) -> str:
    return as_name(record.name("name") or key)


class Catalogue:
    """The file's keys are kept exactly, since some differ only by characters that can't be seen."""

    def __init__(
        self, kind: str, table: Mapping[str, Any], file: Record, namer: Namer = own_name
    ) -> None:
        self.kind = kind
        self.names: dict[str, str] = {}
        """By id, as `records` is."""
        self.ids: dict[str, str] = {}
        """By the file's key."""
        self._file = file
        self._said: set[Words] = set()
        self._repeats: Counter[Words | str] = Counter()
        self._meant: dict[str, str | None] = {}

        records = {key: file.adopt(f"{kind} {quoted(key)}", it) for key, it in table.items()}
        wanted = {key: namer(key, record) or kind for key, record in records.items()}
        for key in sorted(table, key=lambda key: (len(key), key)):
            if words(wanted[key]) not in self._said:
                self._enter(key, wanted[key], records[key])
        for key in sorted(table.keys() - self.ids.keys(), key=lambda key: (len(key), key)):
            self._enter(key, wanted[key], records[key])
        self.records = {self.ids[key]: record for key, record in records.items()}

    def add(self, key: str, name: str) -> str:
        """An entry that the file uses but doesn't define. Returns its id."""
        record = self._file.adopt(f"{self.kind} {quoted(key)}", None)
        self._enter(key, name or self.kind, record)
        return self.ids[key]

    def find(self, reference: str, source: Record, likely: Iterable[str] = ()) -> str | None:
        """The id of what is meant. A `likely` entry needs less of a likeness."""
        if reference in self.ids:
            return self.ids[reference]
        if reference not in self._meant:
            self._meant[reference] = self._near_miss(words(as_name(reference)))
        found = self._meant[reference] or self._but_for_a_word(reference, likely)
        if found:
            mend = f"{quoted(reference)} was taken to mean the {self.kind} {self.title(found)}"
            source.note(Repair.MENDED, mend)
        return found

    def find_alike(self, key: str) -> str | None:
        """The entry with that key, but for letter case, spacing and punctuation."""
        alike = self._spellings.get(words(as_name(key)), [])
        return self.ids.get(key) or (alike[0] if len(alike) == 1 else None)

    def find_each(self, references: Iterable[str], source: Record, role: str) -> list[str]:
        """Each once, and without those that mean nothing."""
        found: dict[str, None] = {}
        for reference in references:
            if (id := self.find(reference, source)) is None:
                self.note_unknown(reference, source, role)
            elif id in found:
                source.note(Repair.LEFT_OUT, f"the {role} {quoted(reference)}, a second time")
            else:
                found[id] = None
        return list(found)

    def note_unknown(self, reference: str, source: Record, role: str) -> None:
        why = f"there is no such {self.kind}"
        source.note(Repair.LEFT_OUT, f"the {role} {quoted(reference)}, since {why}")

    def title(self, id: str) -> str:
        return quoted(self.names[id])

    def _enter(self, key: str, wanted: str, record: Record) -> None:
        name = wanted
        while words(name) in self._said:
            self._repeats[words(wanted)] += 1
            name = f"{wanted} {self._repeats[words(wanted)] + 1}"
        id = stem = as_id(name) or self.kind
        while id in self.names:
            self._repeats[stem] += 1
            id = f"{stem}-{self._repeats[stem] + 1}"
        self._said.add(words(name))
        self.ids[key], self.names[id] = id, name
        if name != (record.peek("name") or key):
            record.note(Repair.RENAMED, f"it is now {quoted(name)}, with the id {id}")

    @cached_property
    def _spellings(self) -> dict[Words, list[str]]:
        spellings: dict[Words, list[str]] = {}
        for key, id in self.ids.items():
            spellings.setdefault(words(as_name(key)), []).append(id)
        return spellings

    @cached_property
    def _sorted_spellings(self) -> dict[Words, str]:
        return {spelling: " ".join(sorted(spelling)) for spelling in self._spellings}

    def _near_miss(self, said: Words) -> str | None:
        """Only where one entry alone could be meant."""
        found = self._spellings.get(said, []) if said else []
        if not found and len(self._meant) * len(self.ids) < _COMPARISONS:
            nearest = process.extract(
                " ".join(sorted(said)), self._sorted_spellings, scorer=fuzz.ratio, limit=20
            )
            alike = (spelling for _, _, spelling in nearest if _is_a_slip(said, spelling))
            found = [id for spelling in alike for id in self._spellings[spelling]]
        return found[0] if len(found) == 1 else None

    def _but_for_a_word(self, reference: str, likely: Iterable[str]) -> str | None:
        said = set(words(as_name(reference)))
        found = [
            id
            for id in likely
            if len(said & (name := set(words(self.names[id])))) > 1 and len(said ^ name) == 1
        ]
        return found[0] if len(found) == 1 else None


def _is_a_slip(said: Words, name: Words) -> bool:
    """The same words in another order, or all the same but for one that is misspelt or cut short.

    A number or a short word must be exact: Room 12 is not Room 13, nor East Hall West Hall.
    """
    if len(said) != len(name) or not said:
        return False
    if sorted(said) == sorted(name):
        return not any(word.isdigit() for word in said)
    (one, other), *more = (
        sorted(it, key=len) for it in zip(said, name, strict=True) if it[0] != it[1]
    )
    if more or not (one + other).isalpha() or len(other) < 5:
        return False
    slips = 2 if set(one) == set(other) else 1
    return (len(one) > 2 and other.startswith(one)) or OSA.distance(one, other) <= slips
