"""What the page can ask for. An edit works on a draft of the pack's tables, and writes nothing."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated, Any

from msgspec import Meta, Struct

from pentacade.engine.adventure.layout import Cell
from pentacade.engine.adventure.rooms import Direction
from pentacade.engine.errors import Failure
from pentacade.engine.packs.blanks import filled
from pentacade.engine.packs.fields import ID
from pentacade.engine.packs.loader import as_id
from pentacade.engine.packs.raw import Table, dig, spelling, tables_in
from pentacade.engine.workshop import Workshop
from pentacade.studio.editor import chart
from pentacade.studio.editor.references import with_references
from pentacade.studio.editor.values import merged, with_key_renamed
from pentacade.studio.schemas import Schema, resolved

_OPPOSITES = {"north": "south", "east": "west", "up": "down"}
_OPPOSITES |= {back: way for way, back in _OPPOSITES.items()}
_LONGEST_ID = 60


@dataclass
class Draft:
    tables: Table
    places: chart.Places
    workshop: Workshop
    schema: Schema
    known: Collection[tuple[str, str]]
    """The entries that were there when the editor opened, and so may be in somebody's save."""
    select: tuple[str, str] | None = None
    beside: str | None = None

    def entries(self, table: str) -> Table:
        if table not in self.schema["properties"]:
            raise Failure(f"This game has no table '{table}'.")
        entries = self.tables.setdefault(table, {})
        if not isinstance(entries, dict):
            raise Failure(f"'{table}' should be a table. Mend it in the text.")
        return entries

    def entry(self, table: str, id: str) -> Any:
        if id not in self.entries(table):
            raise Failure(f"There is no {table}.{id} any more.")
        return self.tables[table][id]

    def swap_references(self, table: str, old: str, new: str | None) -> None:
        def swap(id: str) -> str | None:
            return new if id == old else id

        self.tables = with_references(self.tables, self.schema, self.schema, table, swap)

    def pin_rooms(self) -> None:
        """Otherwise a change to the exits would rearrange the map under the author's hand."""
        if atlas := self.workshop.atlas:
            self.places = chart.places(tables_in(self.tables.get("rooms")), atlas, self.places)


class Revise(Struct, tag="revise"):
    """A form's change to a table or an entry. It is merged with what has changed on disk."""

    key: Annotated[tuple[str, ...], Meta(min_length=1, max_length=2)]
    after: Any
    before: Any = None
    insist: bool = False

    def apply(self, draft: Draft) -> str:
        *table, name = self.key
        holder = draft.entries(*table) if table else draft.tables
        if not table and name not in draft.schema["properties"]:
            raise Failure(f"This game has no table '{name}'.")
        if table and name not in holder:
            _check_id(name)
        value = merged(self.before, self.after, holder.get(name), self.key, insist=self.insist)
        holder[name] = value
        return f"change {'.'.join(self.key)}"


class Link(Struct, tag="link"):
    """A way back is made too, if that side of the other room is free."""

    room: str
    direction: Direction
    to: str
    both_ways: bool = True

    def apply(self, draft: Draft) -> str:
        draft.pin_rooms()
        here, there = draft.entry("rooms", self.room), draft.entry("rooms", self.to)
        if not _open(here, self.direction, self.to):
            raise Failure(f"{self.room} has a way {self.direction} already. Unlink that first.")
        if self.both_ways:
            _open(there, _OPPOSITES[self.direction], self.room)
        return f"link {self.room} to {self.to}"


class Unlink(Struct, tag="unlink"):
    room: str
    to: str

    def apply(self, draft: Draft) -> str:
        draft.pin_rooms()
        for id, other in ((self.room, self.to), (self.to, self.room)):
            room = draft.entry("rooms", id)
            for key in (key for key, way in chart.exits_of(room).items() if way.to == other):
                del dig(room, "exits")[key]
        return f"unlink {self.room} from {self.to}"


class Move(Struct, tag="move"):
    room: str
    at: Cell

    def apply(self, draft: Draft) -> str:
        draft.pin_rooms()
        draft.entry("rooms", self.room)
        draft.places[self.room] = self.at
        return f"move {self.room}"


class Create(Struct, tag="create"):
    """A room may be given a place, and a neighbour whose zone it shares and which leads to it."""

    table: str
    name: str
    at: Cell | None = None
    beside: str | None = None
    direction: Direction | None = None

    def apply(self, draft: Draft) -> str:
        entries, name, workshop = draft.entries(self.table), self.name.strip(), draft.workshop
        if not name:
            raise Failure("Give it a name.")
        retired = tables_in(draft.tables.get("renamed")).get(self.table, {})
        id = _unused(as_id(name)[:_LONGEST_ID].strip("-"), {*entries, *retired})
        if self.at:
            draft.pin_rooms()
            draft.places[id] = self.at
        entries[id] = self._blank(draft, id, name)
        draft.select, draft.beside = (self.table, id), self.beside
        if self.table == workshop.subject:
            workshop.make_way(draft.tables, id)
        if self.beside and self.direction:
            Link(self.beside, self.direction, id).apply(draft)
        return f"add {id}"

    def _blank(self, draft: Draft, id: str, name: str) -> Any:
        each = draft.schema["properties"][self.table].get("additionalProperties") or {}
        fields = resolved(each, draft.schema).get("properties", {})
        entry = {"name": name} if "name" in fields else {}
        if (atlas := draft.workshop.atlas) and self.table == "rooms":
            zones = tables_in(draft.tables.get(atlas.zones))
            neighbour = dig(draft.tables, "rooms", self.beside or "")
            entry[atlas.zone] = chart.zone_of(neighbour, atlas) or next(iter(zones), "")
        return entry | _filled(draft.workshop.blanks.get(self.table, {}), id=id, name=name)


class Rename(Struct, tag="rename"):
    table: str
    id: str
    to: str
    name: str | None = None

    def apply(self, draft: Draft) -> str:
        entry = draft.entry(self.table, self.id)
        if self.name and isinstance(entry, dict):
            entry[spelling(entry, "name")] = self.name
        if self.to == self.id:
            return f"rename {self.id}"
        _check_id(self.to)
        if self.to in draft.entries(self.table):
            raise Failure(f"There is a {self.table}.{self.to} already.")
        draft.tables[self.table] = with_key_renamed(draft.tables[self.table], self.id, self.to)
        for table in [self.table, *["flags"] * (self.table in draft.workshop.flagged)]:
            draft.swap_references(table, self.id, self.to)
            self._tell_saves(draft, table)
        if self.table == "rooms":
            draft.places = with_key_renamed(draft.places, self.id, self.to)
        draft.select = (self.table, self.to)
        return f"rename {self.id} to {self.to}"

    def _tell_saves(self, draft: Draft, table: str) -> None:
        renamed = draft.entries("renamed")
        earlier = tables_in(renamed).get(table, {})
        chain = {old: self.to if new == self.id else new for old, new in earlier.items()}
        if (self.table, self.id) in draft.known:
            chain[self.id] = self.to
        chain.pop(self.to, None)
        if chain:
            renamed[table] = chain
        else:
            renamed.pop(table, None)


class Delete(Struct, tag="delete"):
    """The ways into a room or a stage go with it. What named anything else becomes a problem."""

    table: str
    id: str

    def apply(self, draft: Draft) -> str:
        draft.entry(self.table, self.id)
        if self.table == draft.workshop.subject:
            draft.pin_rooms()
            draft.places.pop(self.id, None)
            draft.swap_references(self.table, self.id, None)
        del draft.tables[self.table][self.id]
        renamed = tables_in(draft.tables.get("renamed")).get(self.table, {})
        for old in [old for old, new in renamed.items() if new == self.id]:
            del renamed[old]
        return f"delete {self.id}"


Edit = Revise | Link | Unlink | Move | Create | Rename | Delete


def _open(room: Any, direction: str, to: str) -> bool:
    """Whether that side was free."""
    exits = room.setdefault(spelling(room, "exits"), {}) if isinstance(room, dict) else None
    if not isinstance(exits, dict):
        raise Failure("That room's exits should be a table. Mend them in the text.")
    is_free = all(way.direction != direction for way in chart.exits_of(room).values())
    if is_free:
        exits[direction] = to
    return is_free


def _check_id(id: str) -> None:
    if not ID.fullmatch(id) or len(id) > _LONGEST_ID:
        raise Failure(f"An id is up to {_LONGEST_ID} small letters, digits and hyphens.")


def _unused(id: str, taken: Collection[str]) -> str:
    numbered = (f"{id}-{number}" for number in range(2, len(taken) + 3))
    return next(each for each in (id, *numbered) if each not in taken)


def _filled(value: Any, **fillings: str) -> Any:
    if isinstance(value, dict):
        return {key: _filled(each, **fillings) for key, each in value.items()}
    if isinstance(value, list):
        return [_filled(each, **fillings) for each in value]
    return filled(value, **fillings) if isinstance(value, str) else value
