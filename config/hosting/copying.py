"""Copies a whole database to or from a SQLite file.

Rows pass as plain values, a batch at a time. Making a model of each takes ten times as long.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import chain
from pathlib import Path

from django.apps import apps
from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.models import Model

from config.hosting.migrating import Migrator

_ALIAS = "backup"
_BATCH = 500
# How PostgreSQL writes a value as Django stores it in SQLite. It reads these forms back by itself.
SQLITE_FORMS = {
    "DateField": "to_char({}, 'YYYY-MM-DD')",
    "DateTimeField": "replace(to_char({}, 'YYYY-MM-DD HH24:MI:SS.US'), '.000000', '')",
    "GenericIPAddressField": "host({})",
    "JSONField": "{}::text",
    "UUIDField": "replace({}::text, '-', '')",
}


@contextmanager
def second_database(file: Path) -> Iterator[BaseDatabaseWrapper]:
    """Open a scratch SQLite file with Django. Only this thread sees it, as no setting names it."""
    options = {"NAME": file, "OPTIONS": {"init_command": "PRAGMA synchronous=OFF"}}
    defaults = {"ENGINE": "django.db.backends.sqlite3", **options}
    second = DatabaseWrapper(
        connections.configure_settings({"default": defaults})["default"], _ALIAS
    )
    connections[_ALIAS] = second
    try:
        yield second
    finally:
        second.close()
        del connections[_ALIAS]


def sqlite_to_sqlite(source: Path, target: Path) -> None:
    def give_up_if_locked(status: int, *pages: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise sqlite3.OperationalError("database is locked")  # Python would retry for ever.

    # Copying in one step reads a single snapshot, and does not block writes to the source.
    existing = f"{source.absolute().as_uri()}?mode=rw"
    with (
        closing(sqlite3.connect(existing, timeout=20, uri=True)) as old,
        closing(sqlite3.connect(target, timeout=20)) as new,
    ):
        old.backup(new, progress=give_up_if_locked)


def postgres_to_sqlite(file: Path) -> None:
    models = _make_same_tables(file)
    with closing(sqlite3.connect(file)) as target, target, transaction.atomic(durable=True):
        target.execute("PRAGMA synchronous=OFF")
        with connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            # A snapshot does not hold against a restore, which would empty the tables under it.
            cursor.execute(f"LOCK TABLE {', '.join(map(_table, models))} IN ACCESS SHARE MODE")
        with _indexes_last(target):
            for model in models:
                _read_table(model, target)
        _read_last_ids(models, target)


def sqlite_to_postgres(file: Path) -> None:
    """Replace every row in one transaction. Both must have this version's tables."""
    models, ops = apps.get_models(include_auto_created=True), connection.ops
    models = [model for model in models if not model._meta.proxy]
    tables = [model._meta.db_table for model in models]
    with (
        closing(sqlite3.connect(file)) as source,
        transaction.atomic(),
        connection.cursor() as cursor,
        connection.wrap_database_errors,
    ):
        ops.execute_sql_flush(ops.sql_flush(no_style(), tables))
        with _foreign_keys_last(tables):
            for model in models:
                columns = ", ".join(_columns(model))
                with cursor.copy(f"COPY {_table(model)} ({columns}) FROM STDIN") as copy:
                    for row in source.execute(select_all(model)):
                        copy.write_row(row)
                cursor.execute(f"ANALYZE {_table(model)}")
        _write_last_ids(models, source)


def select_all(model: type[Model]) -> str:
    # Without its table's name, SQLite would take the name of a missing column for a string.
    table = _table(model)
    return f"SELECT {', '.join(f'{table}.{name}' for name in _columns(model))} FROM {table}"


def _table(model: type[Model]) -> str:
    return connection.ops.quote_name(model._meta.db_table)


def _columns(model: type[Model]) -> dict[str, str]:
    """Each column's quoted name, and its kind of field."""
    quote, fields = connection.ops.quote_name, model._meta.local_concrete_fields
    return {quote(str(field.column)): field.get_internal_type() for field in fields}


def _make_same_tables(file: Path) -> list[type[Model]]:
    """Migrate the file as far as the site is migrated, which may be short of this version."""
    site = Migrator(connection)
    if site.is_from_newer_version():
        raise CommandError("This database is from a newer Wordhall, so only that can back it up.")
    with second_database(file) as second:
        migrator = Migrator(second)
        applied = site.loader.applied_migrations
        plan = [step for step in migrator.pending() if (step[0].app_label, step[0].name) in applied]
        models = migrator.migrate([], plan).apps.get_models(include_auto_created=True)
    return [model for model in models if not model._meta.proxy]


def _read_table(model: type[Model], target: sqlite3.Connection) -> None:
    table, columns = _table(model), _columns(model)
    values = ", ".join(SQLITE_FORMS.get(kind, "{}").format(name) for name, kind in columns.items())
    batch = min(_BATCH, target.getlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER) // len(columns))
    if "BinaryField" in columns.values():
        batch = 1  # One row may hold a whole upload.
    insert = f"INSERT INTO {table} ({', '.join(columns)}) VALUES "
    marks = f"({', '.join('?' * len(columns))})"
    target.execute(f"DELETE FROM {table}")  # A migration may have added rows.
    with connection.chunked_cursor() as cursor:
        cursor.execute(f"SELECT {values} FROM {table}")
        while rows := cursor.fetchmany(batch):
            # One statement for the batch: beside busy threads, each statement waits for the GIL.
            target.execute(insert + ", ".join([marks] * len(rows)), list(chain.from_iterable(rows)))


def _sequences(models: list[type[Model]]) -> Iterator[tuple[type[Model], str]]:
    """Each model whose ids are counted, and the quoted name of its sequence on PostgreSQL."""
    with connection.cursor() as cursor:
        for model in models:
            if field := model._meta.auto_field:
                names = [_table(model), field.column]
                cursor.execute("SELECT pg_get_serial_sequence(%s, %s)", names)
                yield model, cursor.fetchone()[0]


def _last_id(model: type[Model], file: sqlite3.Connection) -> int:
    """The highest id that was ever given, which may be a deleted row's.

    It must not be given again, since links, jobs and the admin's log may still name it.
    """
    counted = "SELECT seq FROM sqlite_sequence WHERE name = ?"
    query = f"SELECT max(id) FROM (SELECT max(rowid) AS id FROM {_table(model)} UNION {counted})"
    return int(file.execute(query, [model._meta.db_table]).fetchone()[0] or 0)


def _read_last_ids(models: list[type[Model]], target: sqlite3.Connection) -> None:
    with connection.cursor() as cursor:
        for model, sequence in _sequences(models):
            cursor.execute(f"SELECT CASE WHEN is_called THEN last_value ELSE 0 END FROM {sequence}")
            table, last = model._meta.db_table, max(cursor.fetchone()[0], _last_id(model, target))
            target.execute("DELETE FROM sqlite_sequence WHERE name = ?", [table])
            target.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", [table, last])


def _write_last_ids(models: list[type[Model]], source: sqlite3.Connection) -> None:
    with connection.cursor() as cursor:
        for model, sequence in _sequences(models):
            last = _last_id(model, source)
            cursor.execute("SELECT setval(%s, %s, %s)", [sequence, max(last, 1), last > 0])


@contextmanager
def _indexes_last(target: sqlite3.Connection) -> Iterator[None]:
    """Building an index at the end is quicker than keeping it up row by row."""
    listing = "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL"
    indexes = dict(target.execute(listing))
    for name in indexes:
        target.execute(f'DROP INDEX "{name}"')
    yield
    for definition in indexes.values():
        target.execute(definition)


@contextmanager
def _foreign_keys_last(tables: list[str]) -> Iterator[None]:
    """Adding a foreign key checks all rows in one join. Left in place, it checks them singly."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT conrelid::regclass::text, quote_ident(conname), pg_get_constraintdef(oid) "
            "FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY(%s::regclass[])",
            [tables],
        )
        keys = cursor.fetchall()
        for table, name, _definition in keys:
            cursor.execute(f"ALTER TABLE {table} DROP CONSTRAINT {name}")
        yield
        for table, name, definition in keys:
            cursor.execute(f"ALTER TABLE {table} ADD CONSTRAINT {name} {definition}")
