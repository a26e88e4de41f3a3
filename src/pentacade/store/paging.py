"""Reading a long result a little at a time, so that no one transaction holds up the rest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, tuple_

PAGE = 200


@dataclass(frozen=True)
class Paged:
    query: Select[Any]
    order: Sequence[ColumnElement[Any]]
    """Columns of the query that together tell its rows apart."""
    shown: Callable[[Row[Any]], object]
    after: tuple[object, ...] = ()

    def read(self, connection: Connection) -> tuple[list[object], "Paged | None"]:
        """One page, and the rest if there may be more."""
        query = self.query.order_by(*self.order).limit(PAGE)
        if self.after:
            query = query.where(tuple_(*self.order) > self.after)
        rows = connection.execute(query).all()
        page = [self.shown(row) for row in rows]
        if len(rows) < PAGE:
            return page, None
        return page, replace(self, after=tuple(rows[-1]._mapping[column] for column in self.order))
