"""Following the ids in a pack as it is written, by way of its schema."""

from collections.abc import Callable
from typing import Any

from pentacade.engine.packs.raw import Table
from pentacade.studio.schemas import Schema, resolved

Swap = Callable[[str], str | None]


def with_references(value: Any, at: Schema, whole: Schema, table: str, swap: Swap) -> Any:
    """A copy in which each id from that table is swapped.

    One that is swapped for None is taken out, along with whatever it alone stood for, such as an
    exit. Where one is required it stays, for `check` to point at.
    """
    return _Walk(whole, table, swap).through(value, at)


class _Walk:
    def __init__(self, whole: Schema, table: str, swap: Swap) -> None:
        self._whole, self._table, self._swap = whole, table, swap

    def through(self, value: Any, schema: Schema) -> Any:
        schema = resolved(schema, self._whole)
        if short := schema.get("x-short-for"):
            long = resolved(schema["anyOf"][0], self._whole)
            if isinstance(value, str):
                return self.through(value, long["properties"][short])
            return self._fields(value, long, short) if isinstance(value, dict) else value
        if schema.get("x-kind") == "many":
            return self.through(value, schema["anyOf"][not isinstance(value, list)])
        if isinstance(value, list):
            items = (self.through(each, schema.get("items", {})) for each in value)
            return [each for each in items if each is not None]
        if isinstance(value, dict):
            return (self._fields if "properties" in schema else self._entries)(value, schema)
        is_reference = isinstance(value, str) and schema.get("x-refers") == self._table
        return self._swap(value) if is_reference else value

    def _fields(self, table: Table, schema: Schema, essence: str = "") -> Table | None:
        result = {}
        for name, value in table.items():
            new = self.through(value, schema["properties"].get(name.lower(), {}))
            if new is None and name.lower() == essence:
                return None
            if new is not None or name.lower() in schema.get("required", ()):
                result[name] = value if new is None else new
        return result

    def _entries(self, table: Table, schema: Schema) -> Table:
        names, values = schema.get("propertyNames", {}), schema.get("additionalProperties", {})
        pairs = ((self.through(k, names), self.through(v, values)) for k, v in table.items())
        return {name: value for name, value in pairs if name is not None and value is not None}
