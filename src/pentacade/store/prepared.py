"""The statements that every command runs, compiled once and given straight to the driver.

SQLAlchemy's `execute` costs ten times what SQLite takes to find a row, and a command has twenty.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Dialect, Select, TypeDecorator
from sqlalchemy.exc import DBAPIError
from sqlalchemy.sql.dml import UpdateBase

Row = tuple[Any, ...]
_Convert = Callable[[Any], Any]


@dataclass(frozen=True)
class _Plan:
    sql: str
    parameters: list[str]
    """In order. Binding them by name would cost SQLite's driver a release of the GIL for each."""
    constants: dict[str, Any]
    inward: list[tuple[str, _Convert]]
    outward: list[tuple[int, _Convert]]


class Prepared:
    def __init__(self, statement: Select[Any] | UpdateBase, *columns: str) -> None:
        """`columns` are those that an insert or an update sets, each from the value of its name."""
        self._statement = statement
        self._columns = list(columns)
        self._plans: dict[str, _Plan] = {}

    def run(self, connection: Connection, /, **values: Any) -> int:
        """How many rows it changed."""
        return self._execute(connection, values)[1]

    def rows(self, connection: Connection, /, **values: Any) -> list[Row]:
        return self._execute(connection, values)[0]

    def first(self, connection: Connection, /, **values: Any) -> Row | None:
        rows, _ = self._execute(connection, values)
        return rows[0] if rows else None

    def _execute(self, connection: Connection, values: dict[str, Any]) -> tuple[list[Row], int]:
        dialect = connection.dialect
        plan = self._plans.get(dialect.name) or self._plan(dialect)
        for name, convert in plan.inward:
            values[name] = convert(values[name])
        values = plan.constants | values
        driver: Any = connection.connection.dbapi_connection
        try:
            cursor = driver.execute(plan.sql, [*map(values.__getitem__, plan.parameters)])
            rows = cursor.fetchall() if cursor.description else []
        except dialect.loaded_dbapi.Error as error:
            raise DBAPIError(plan.sql, None, error) from error
        if rows and plan.outward:
            rows = [_converted(row, plan.outward) for row in rows]
        return rows, cursor.rowcount

    def _plan(self, dialect: Dialect) -> _Plan:
        kind: Any = type(dialect)
        in_order = dialect if dialect.positional else kind(paramstyle="format")
        compiled: Any = self._statement.compile(dialect=in_order, column_keys=self._columns)
        binds = {name: bind for bind, name in compiled.bind_names.items()}
        ours = {name: it.type for name, it in binds.items() if isinstance(it.type, TypeDecorator)}
        results = enumerate(self._statement.exported_columns)
        plan = self._plans[dialect.name] = _Plan(
            str(compiled),
            compiled.positiontup,
            {name: bind.value for name, bind in binds.items() if not bind.required},
            _needed((name, it.bind_processor(dialect)) for name, it in ours.items()),
            _needed((at, it.type.result_processor(dialect, None)) for at, it in results),
        )
        return plan


def _needed(conversions: Iterable[tuple[Any, _Convert | None]]) -> list[tuple[Any, _Convert]]:
    return [(key, convert) for key, convert in conversions if convert]


def _converted(row: Row, conversions: list[tuple[int, _Convert]]) -> Row:
    cells = list(row)
    for at, convert in conversions:
        cells[at] = convert(cells[at])
    return tuple(cells)
