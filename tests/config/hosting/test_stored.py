"""What each release stored must open, whole, in this one."""

import json
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from django.apps import apps

from scripts.visitor import PASSWORD, Visitor

FORMATS = sorted((Path(__file__).parents[2] / "stored").glob("format-*.sql"))
NEVER_USED = {"axes_accesslog", "axes_accessfailurelog", "axes_accessattemptexpiration"}


def contents(file, like=None):
    """Each table's column names and rows; with `like`, only of the tables and columns in that."""
    with closing(sqlite3.connect(file)) as database:
        names = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        found = {}
        for table in like or {name for (name,) in names} - {"sqlite_sequence"}:
            columns = ", ".join(f'"{name}"' for name in like[table][0]) if like else "*"
            rows = database.execute(f"SELECT {columns} FROM {table}")
            found[table] = [column[0] for column in rows.description], set(rows)
        return found


@pytest.fixture(params=FORMATS, ids=lambda path: path.stem)
def old_database(request, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.sqlite3")) as database:
        database.executescript(request.param.read_text("utf-8"))
    return tmp_path / "old.sqlite3"


def test_the_latest_format_has_every_table(tmp_path):
    """So that the tests below carry rows of each. After adding a model, store another format."""
    with closing(sqlite3.connect(tmp_path / "latest.sqlite3")) as database:
        database.executescript(FORMATS[-1].read_text("utf-8"))
    tables = {model._meta.db_table for model in apps.get_models(include_auto_created=True)}
    assert tables - contents(tmp_path / "latest.sqlite3").keys() == set()


def test_an_old_backup_restores_with_every_row(old_database, new_site, tmp_path):
    stored = contents(old_database)
    assert {table for table, (_columns, rows) in stored.items() if not rows} == NEVER_USED
    with zipfile.ZipFile(tmp_path / "old.zip", "w") as backup:
        backup.write(old_database, "wordhall.sqlite3")
        backup.writestr("secret.key", "s" * 50)
    site = new_site(is_set_up=False)
    assert site.run("restore", tmp_path / "old.zip").returncode == 0
    for table, (_columns, rows) in contents(site.folder / "wordhall.sqlite3", stored).items():
        assert rows >= stored[table][1], table


@pytest.mark.system
def test_every_value_survives_a_trip_through_postgresql(old_database, new_site, postgres, tmp_path):
    with zipfile.ZipFile(tmp_path / "old.zip", "w") as backup:
        backup.write(old_database, "wordhall.sqlite3")
        backup.writestr("secret.key", "s" * 50)
    direct = new_site(is_set_up=False)
    assert direct.run("restore", tmp_path / "old.zip").returncode == 0
    with closing(sqlite3.connect(direct.folder / "wordhall.sqlite3")) as database, database:
        database.execute("UPDATE accounts_user SET last_login = '2026-07-30 14:00:00.120000'")
        database.execute("UPDATE game_word SET definition = ?", ["\\N\ta 'b' \"c\"\n\\ 😀"])
        # As if each table's newest rows had been deleted.
        database.execute("UPDATE sqlite_sequence SET seq = seq + 7")
    url = postgres.new_database(tmp_path.name)
    site = new_site(is_set_up=False, DATABASE_URL=url, WORDHALL_TIME_ZONE="Asia/Tokyo")
    for each, command in ((direct, "backup"), (site, "restore"), (site, "backup")):
        assert each.run(command, tmp_path / "trip.zip", "--force").returncode == 0
    with zipfile.ZipFile(tmp_path / "trip.zip") as backup:
        returned = backup.extract("wordhall.sqlite3", tmp_path)
    sent = contents(direct.folder / "wordhall.sqlite3")
    del sent["django_migrations"]
    for table, (_columns, rows) in contents(returned, sent).items():
        assert comparable(rows) == comparable(sent[table][1]), table
    assert indexes(returned) == indexes(direct.folder / "wordhall.sqlite3")
    counted = last_ids(direct.folder / "wordhall.sqlite3")
    assert last_ids(returned) == counted
    with psycopg.connect(url) as database:
        next_id = "SELECT nextval(pg_get_serial_sequence(%s, 'id'))"
        for table, last in counted.items():
            assert database.execute(next_id, [table]).fetchone() == (last + 1,), table

    # Installing a new version does not stop a backup of the database that it has yet to migrate.
    assert site.run("migrate", "sessions", "zero").returncode == 0
    assert site.run("backup", tmp_path / "behind.zip").returncode == 0


def comparable(rows):
    """PostgreSQL writes JSON with its own order of keys and its own escapes."""

    def plain(value):
        is_json = isinstance(value, str) and value.startswith(("{", "["))
        return json.dumps(json.loads(value), sort_keys=True) if is_json else value

    return {tuple(map(plain, row)) for row in rows}


def last_ids(file):
    with closing(sqlite3.connect(file)) as database:
        counts = "SELECT name, seq FROM sqlite_sequence WHERE seq AND name != 'django_migrations'"
        return dict(database.execute(counts))


def indexes(file):
    with closing(sqlite3.connect(file)) as database:
        return set(database.execute("SELECT name FROM sqlite_master WHERE type = 'index'"))


@pytest.mark.system
def test_an_old_database_is_served(old_database, new_site):
    site = new_site(DATABASE_URL=f"sqlite:///{old_database}").start()
    ada = Visitor(site.port)
    ada.request("/accounts/login/")
    ada.request("/accounts/login/", {"username": "ada", "password": PASSWORD})
    everything = json.loads(ada.request("/download/everything.json").text)
    assert [
        (game["result"], game["guesses"][-1], len(game["hints"])) for game in everything["games"]
    ] == [
        ("won", "NIÑOS", 1),
        ("lost", "PERRO", 0),
        ("playing", "PERRO", 0),
    ]
    assert everything["seasons"][0] == {
        "league": "Club",
        "month": "2026-07-01",
        "rank": 1,
        "points": 4,
        "days": [4, None],
    }
    assert (everything["preferences"]["theme"], everything["imported_record"]["losses"]) == (
        "dark",
        1,
    )
    assert "2/6" in ada.request(f"/challenges/{everything['challenges'][0]['token']}/").text
    ada.open("/practice/?list=es")
    assert "Solved in 2" in ada.guess("niños").text
