"""Plain SQL, for the few reads that every guess and every board makes.

The ORM takes several times longer to build such a query than the database takes to answer it,
and `raw()` fills only one model a query. Everything else uses the ORM.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Model
from django.db.models.expressions import Col

First = TypeVar("First", bound=Model)
Second = TypeVar("Second", bound=Model)
_Converters = list[tuple[int, Col, Callable[..., Any]]]


def row_lock(clause: str) -> str:
    # SQLite has no row locks, and needs none: a transaction there holds the one write lock.
    return "" if connection.vendor == "sqlite" else f" {clause}"


def column(sql: str, params: Sequence[Any]) -> list[Any]:
    """Return the first value of each row."""
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        return [row[0] for row in cursor.fetchall()]


def select(model: type[First], rest: str, params: Sequence[Any]) -> list[First]:
    """Run `SELECT <all columns of the model> <rest>`."""
    return [instance for (instance,) in _select([model], rest, params)]


def select_pair(
    first: type[First], second: type[Second], rest: str, params: Sequence[Any]
) -> tuple[First | None, Second | None]:
    """Return the one row of a join, with None for whatever was not found."""
    rows = _select([first, second], rest, params)
    return rows[0] if rows else (None, None)


def _select(models: Sequence[type[Model]], rest: str, params: Sequence[Any]) -> list[Any]:
    database = connections[DEFAULT_DB_ALIAS]
    columns, converters = _columns(tuple(models), database.vendor)
    with database.cursor() as cursor:
        cursor.execute(f"SELECT {columns} {rest}", params)
        rows = [list(row) for row in cursor.fetchall()]
    for row in rows:
        for place, col, convert in converters:
            row[place] = convert(row[place], col, database)
    return [tuple(_take(model, row) for model in models) for row in rows]


def _take(model: type[Model], row: list[Any]) -> Model | None:
    names = [field.attname for field in model._meta.concrete_fields]
    values, row[:] = row[: len(names)], row[len(names) :]
    return None if values[0] is None else model.from_db(DEFAULT_DB_ALIAS, names, values)


@cache
def _columns(models: tuple[type[Model], ...], vendor: str) -> tuple[str, _Converters]:
    cols = [Col(m._meta.db_table, field) for m in models for field in m._meta.concrete_fields]
    converters = [
        (place, col, convert)
        for place, col in enumerate(cols)
        for convert in (*connection.ops.get_db_converters(col), *col.get_db_converters(connection))
    ]
    return ", ".join(f'{col.alias}."{col.target.column}"' for col in cols), converters
