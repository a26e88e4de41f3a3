"""JSON Schema for a pack's files, as authors write them: for text editors, and for our forms.

Three keys are ours. `x-refers` names the table of which a string is an id, `x-short-for` the key
for which a lone string stands, and `x-kind` says `many` (one, or a list), `entries` or `text`.
"""

import ast
import inspect
import json
import os
import textwrap
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonRef
from pydantic_core import core_schema

from pentacade import games
from pentacade.engine.packs import fields
from pentacade.engine.packs.fields import NamedById, Reference, Shorthand, Shorthands
from pentacade.engine.packs.manifest import Pack

Schema = dict[str, Any]

FOLDER = ".schemas"
DIRECTIVE = "#:schema "


@cache
def pack_schema(model: type[Pack]) -> Schema:
    """Any file may hold any of the tables, so none is required."""
    schema = model.model_json_schema(schema_generator=_AsWritten)
    del schema["required"]
    return {"$schema": _AsWritten.schema_dialect, **schema}


def entry_schema(model: type[Pack], table: str) -> Schema:
    """For a file that is one entry of a table."""
    whole = pack_schema(model)
    entry = resolved(whole["properties"][table]["additionalProperties"], whole)
    return {"$schema": whole["$schema"], **entry, "$defs": whole["$defs"]}


def resolved(schema: Schema, whole: Schema) -> Schema:
    if "$ref" not in schema:
        return schema
    definition: Schema = whole["$defs"][schema["$ref"].rpartition("/")[2]]
    return definition


def write_schemas(folder: Path) -> None:
    """Put the schemas in a pack, and name the right one on the first line of each file."""
    pack = games.open_pack(folder)
    referee = games.referee_for(pack)
    model, table = referee.game.pack_model, referee.pack.pack.one_per_file
    schemas = {"pack": pack_schema(model)} | (
        {"entry": entry_schema(model, table)} if table else {}
    )
    (folder / FOLDER).mkdir(exist_ok=True)
    for name, schema in schemas.items():
        (folder / FOLDER / f"{name}.json").write_text(json.dumps(schema, indent=1) + "\n")
    for file in pack.files:
        if not file.text.startswith(DIRECTIVE):
            first_line = directive(folder, file.path, is_one_entry=file.is_one_entry)
            file.path.write_text(first_line + file.text, "utf-8")


def directive(folder: Path, file: Path, *, is_one_entry: bool) -> str:
    schema = folder / FOLDER / ("entry.json" if is_one_entry else "pack.json")
    way = Path(os.path.relpath(schema, file.parent)).as_posix()
    return f"{DIRECTIVE}{way if way.startswith('..') else f'./{way}'}\n"


class _AsWritten(GenerateJsonSchema):
    """pydantic describes what a pack becomes. This describes what its validators take."""

    def sort(self, value: Schema, parent_key: str | None = None) -> Schema:
        return value

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def nullable_schema(self, schema: core_schema.NullableSchema) -> Schema:
        return self.generate_inner(schema["schema"])  # TOML has no null.

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> Schema:
        inner, default = self.generate_inner(schema["schema"]), schema.get("default")
        return {**inner, "default": default} if isinstance(default, str | float | int) else inner

    def dict_schema(self, schema: core_schema.DictSchema) -> Schema:
        return {
            "type": "object",
            "propertyNames": self.generate_inner(schema["keys_schema"]),
            "additionalProperties": self.generate_inner(schema["values_schema"]),
        }

    def model_schema(self, schema: core_schema.ModelSchema) -> Schema:
        described = super().model_schema(schema)
        for name, text in _explanations(schema["cls"]).items():
            if name in described["properties"]:
                described["properties"][name]["description"] = text
        if issubclass(schema["cls"], NamedById):
            described["required"].remove("name")
        return described

    def function_plain_schema(self, schema: core_schema.PlainValidatorFunctionSchema) -> Schema:
        return {}

    def function_after_schema(self, schema: core_schema.AfterValidatorFunctionSchema) -> Schema:
        inner = self.generate_inner(schema["schema"])
        match schema["function"]["function"]:
            case Reference(table):
                return {**inner, "x-refers": table}
            case fields.identifier:
                return {**inner, "pattern": f"^{fields.ID.pattern}$"}
            case fields.paragraphs:
                return {**inner, "x-kind": "text"}
        return inner

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> Schema:
        inner = self.generate_inner(schema["schema"])
        match schema["function"]["function"]:
            case fields.as_list:
                return {"anyOf": [inner, inner["items"]], "x-kind": "many"}
            case fields.with_ids:
                entry = self.get_schema_from_definitions(
                    JsonRef(inner["additionalProperties"]["$ref"])
                )
                if entry and "id" in entry["required"]:
                    entry["required"].remove("id")
                return {**inner, "x-kind": "entries"}
            case Shorthand() as short:
                return _or_a_string(inner, short)
            case Shorthands(short):
                each = _or_a_string(inner["additionalProperties"], short)
                return {**inner, "additionalProperties": each}
            case fields.not_a_switch:
                return inner
        # What is left either forgives a table's spelling, or reads a value in a way of its own.
        return inner if "$ref" in inner or inner.get("type") == "object" else {}


def _or_a_string(table: Schema, short: Shorthand) -> Schema:
    return {"anyOf": [table, {"type": "string"}], "x-short-for": short.key}


def _explanations(model: type) -> dict[str, str]:
    """The text under each field. pydantic can read it too, but at every player's expense."""
    found: dict[str, str] = {}
    for each in reversed(model.__mro__):
        if each.__module__.startswith("pentacade.") and "[" not in each.__name__:
            [definition] = ast.parse(textwrap.dedent(inspect.getsource(each))).body
            for pair in pairwise(ast.iter_child_nodes(definition)):
                match pair:
                    case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                        found[name] = " ".join(text.split())
    return found
