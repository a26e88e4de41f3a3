"""Naming rooms so that typing one's name can't be taken for anything else."""

from collections.abc import Iterator, Mapping

from pentacade.engine.adventure.rooms import STEPS
from pentacade.engine.help import with_common_commands
from pentacade.engine.parser import Parser
from pentacade.engine.words import words
from pentacade.games.sprq.actions import actions
from pentacade.games.sprq.commands import COMMANDS
from pentacade.games.sprq.exits import DIRECTIONS, OFF_THE_COMPASS
from pentacade.games.sprq.importing.catalogue import Catalogue, own_name
from pentacade.games.sprq.importing.records import Record

_PARSER = Parser(with_common_commands(COMMANDS), actions)
_WAYS = {words(name) for way in DIRECTIONS for name in (way.name, *way.also)}


def room_catalogue(file: Record) -> Catalogue:
    """None may be named as a direction, nor as a command if its name is the way to reach it."""
    table = file.table("rooms")
    lines = Record.scratch({"lines": file.peek("fast-travel")}).table("lines")
    typed = set(map(words, _reached_by_name(table, lines)))

    def namer(key: str, record: Record) -> str:
        name = own_name(key, record)
        is_taken = words(name) in _WAYS or (name and words(key) in typed and _is_a_command(name))
        return f"At {name}" if is_taken else name

    return Catalogue("room", table, file, namer)


def _reached_by_name(rooms: Mapping[str, object], lines: Mapping[str, object]) -> Iterator[str]:
    for stops in lines.values():
        yield from Record.scratch(None).names_in("stops", stops)
    for key, fields in rooms.items():
        room = Record.scratch(fields)
        yield from room.positions_in("exits", room.peek("exits"))[
            0 if key in lines else len(STEPS) :
        ]


def _is_a_command(name: str) -> bool:
    said = words(name)
    first = _PARSER.named(said[0])
    is_an_answer = said[0] in ("yes", "y") or said in (("no",), ("cancel",))
    is_a_verb = _PARSER.named(name) or (first and first.free_text)
    return bool(is_an_answer or is_a_verb or said == words(OFF_THE_COMPASS.name))
