"""What every pack holds, whatever its game."""

from collections.abc import Iterator, Mapping
from typing import ClassVar, Self

from pentacade.engine.packs.achievements import Achievement
from pentacade.engine.packs.fields import Entries, Id, Line, Model, did_you_mean
from pentacade.engine.packs.look import Art, ArtId, Theme, TileLook
from pentacade.engine.packs.music import Air, Tune
from pentacade.engine.packs.problems import Problem

MANIFEST_FILE = "pack.toml"
ACHIEVEMENTS_FILE = "achievements.toml"
FORMAT = 1


class Manifest(Model):
    id: Id
    """Saves belong to this id, so it must stay the same when the pack is edited or moved."""
    game: Id
    format: int = FORMAT
    title: Line
    blurb: Line = ""
    cover: ArtId | None = None
    prefix: Id | None = None
    """In a chat room, a line that begins with this word is a command for this game."""
    one_per_file: Id | None = None
    """A table whose entries are whole files, in the folder of that name, so each can be shared."""


class Pack(Model):
    """A game's own pack model extends this one. These keys alone are enough for the lobby."""

    FEATS: ClassVar[Mapping[str, str]] = {}
    """What the game's rules report, each with the table that its subjects are from, if any."""

    pack: Manifest
    theme: Theme | None = None
    art: dict[Id, Art] = {}
    tiles: dict[Id, TileLook] = {}
    tunes: dict[Id, Tune] = {}
    airs: dict[Id, Air] = {}
    achievements: Entries[Achievement] = {}
    renamed: dict[Id, dict[Id, Id]] = {}
    """Old ids and their new ones, by table, so that saves follow a renaming."""
    hosting: Model = Model()
    """What a host may set in the server's config file. A game that has any narrows the type."""

    def hosted(self, given: Model) -> Self:
        """A copy with a host's settings in place of the pack's, where the host has given any."""
        changes = {name: getattr(given, name) for name in given.model_fields_set}
        return self.model_copy(update={"hosting": self.hosting.model_copy(update=changes)})

    def __hash__(self) -> int:
        """Cheap, so that what is worked out from a pack can be cached by it."""
        return id(self)

    def renaming_problems(self) -> Iterator[Problem]:
        """Flags are in no table, so theirs can't be checked."""
        tables = {name: value for name, value in self if isinstance(value, dict)}
        for table, renames in self.renamed.items():
            if table not in (*tables, "flags"):
                yield Problem(("renamed", table), f"no such table{did_you_mean(table, tables)}")
            for old in renames if table in tables else ():
                if old in tables[table]:
                    yield Problem(("renamed", table, old), f"'{old}' is still in use")
                elif (new := self.current_id(table, old)) not in tables[table]:
                    yield Problem(("renamed", table, old), f"'{new}' is not among the {table}")

    def current_id(self, table: str, saved_id: str) -> str:
        """What an id from a save is called today."""
        renamed = self.renamed.get(table, {})
        for _ in renamed:  # An id may have been renamed more than once.
            if saved_id not in renamed:
                break
            saved_id = renamed[saved_id]
        return saved_id

    def first_id(self, table: str, entry_id: str) -> str:
        """What an entry was first called. A document keyed by this outlives any renaming."""
        if table not in self.renamed:
            return entry_id
        former = {new: old for old, new in self.renamed[table].items()}
        for _ in former:
            entry_id = former.get(entry_id, entry_id)
        return entry_id
