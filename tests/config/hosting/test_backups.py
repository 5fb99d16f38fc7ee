import os
import signal
import sqlite3
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.apps import apps
from django.db import connection, connections
from django.db.models.signals import post_migrate

from config.hosting import backups, copying, database, scratch
from scripts.servers import environment, wait_until
from scripts.visitor import Visitor
from tests.support import make_member


def test_a_backup_brings_everything_back_and_overwrites_nothing_by_accident(new_site, tmp_path):
    site, file = new_site().start(), tmp_path / "backup.zip"
    visitor = Visitor(site.port)
    visitor.sign_up("ada")
    visitor.open("/")
    visitor.guess("salet")
    said = site.run("backup", file).stdout
    assert f"1 member and 1 game, from the SQLite database {site.folder}/wordhall.sqlite3" in said
    assert file.stat().st_mode & 0o777 == 0o600
    assert "--force" in site.run("backup", file).stderr
    visitor.connect(site.port)
    visitor.guess("roate")
    assert "A server is running" in site.run("restore", file, "--force").stderr
    visitor.connect(site.port)
    assert visitor.open("/").field("turn") == "3"
    site.stop()

    assert "--force" in site.run("restore", file).stderr
    assert "before-restore" in site.run("restore", file, "--force").stdout
    elsewhere = new_site(is_set_up=False)
    said = elsewhere.run("restore", file).stdout
    assert ("a new site" in said, "1 member and 1 game" in said) == (True, True)
    for restored in (site, elsewhere):
        visitor.connect(restored.start().port)
        assert "Log out" in visitor.open("/").text  # The session is signed with the secret.
        assert visitor.turn == 2


@pytest.mark.system
def test_a_broken_or_newer_backup_is_refused(new_site, tmp_path):
    site, whole, cut = new_site(), tmp_path / "whole.zip", tmp_path / "cut.zip"
    with closing(sqlite3.connect(site.folder / "wordhall.sqlite3")) as database, database:
        database.execute(
            "INSERT INTO django_migrations VALUES (999, 'game', '9999_x', '2030-01-01')"
        )
    site.run("backup", whole)
    assert zipfile.is_zipfile(whole)
    cut.write_bytes(whole.read_bytes()[:-500])
    target = new_site(is_set_up=False)
    assert "not a whole Wordhall backup" in target.run("restore", cut).stderr
    assert "newer Wordhall" in target.run("restore", whole).stderr
    assert "no site to back up" in target.run("backup", tmp_path / "none.zip").stderr
    assert not [*target.folder.glob("*.sqlite3"), *tmp_path.glob("none.zip")]


@pytest.mark.system
def test_restoring_over_a_damaged_database(new_site, tmp_path):
    site, file = new_site(), tmp_path / "backup.zip"
    assert "Nobody has used this site" in site.run("backup", file).stderr
    with (site.folder / "wordhall.sqlite3").open("r+b") as database:
        database.write(b"?" * 20_000)
    assert "--force" in site.run("restore", file).stderr
    (tmp_path / "cut.zip").write_bytes(file.read_bytes()[:-500])
    assert "not a whole" in site.run("restore", tmp_path / "cut.zip", "--force").stderr
    assert not list(site.folder.glob("damaged-*"))
    assert "damaged database" in site.run("restore", file, "--force").stdout
    assert "crane" in site.run("export_words", "en-5").stdout


@pytest.mark.system
def test_a_zip_without_a_sound_site_in_it_changes_nothing(new_site, tmp_path):
    site = new_site()
    file = site.folder / "wordhall.sqlite3"
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA wal_checkpoint")
    whole = file.read_bytes()

    def after(script):
        (tmp_path / "changed").write_bytes(whole)
        with closing(sqlite3.connect(tmp_path / "changed")) as database:
            database.executescript(script)
        return (tmp_path / "changed").read_bytes()

    for database, secret, reason in (
        (b"", "s", "database is empty"),
        (after("DELETE FROM game_word; DELETE FROM game_wordlist"), "s", "database is empty"),
        (whole[: len(whole) // 2], "s", "database is damaged"),
        (after("DROP TABLE game_guess"), "s", "no such table"),
        (whole, "\n", "secret is empty"),
    ):
        with zipfile.ZipFile(tmp_path / "bad.zip", "w") as archive:
            archive.writestr("wordhall.sqlite3", database)
            archive.writestr("secret.key", secret)
        assert reason in site.run("restore", tmp_path / "bad.zip", "--force").stderr
        assert file.read_bytes() == whole


def test_a_killed_backup_leaves_no_copy(new_site, tmp_path):
    site, folder = new_site(), tmp_path / "backups"
    folder.mkdir()
    stall = (
        "import time, zipfile, config.cli; "
        "zipfile.ZipFile.writestr = lambda *_: time.sleep(120); config.cli.main()"
    )
    command = [sys.executable, "-c", stall, "backup", folder / "backup.zip"]
    with subprocess.Popen(command, env=environment(site.settings), start_new_session=True) as run:
        try:
            wait_until(lambda: list(folder.glob("*/draft.zip")), "the copy", 60)
        finally:
            os.killpg(run.pid, signal.SIGKILL)
    wait_until(lambda: not list(folder.iterdir()), "the copy to go", 30)


def test_a_copy_left_by_a_power_cut_goes_and_one_in_use_stays(tmp_path):
    (tmp_path / ".wordhall-scratch-old").mkdir()
    (tmp_path / ".wordhall-scratch-old/copy").touch()
    with scratch.scratch_folder(tmp_path) as in_use:
        (in_use / "copy").touch()
        scratch.remove_abandoned(tmp_path)
        assert list(tmp_path.glob("*/copy")) == [in_use / "copy"]
    assert not list(tmp_path.iterdir())


@pytest.mark.django_db(transaction=True)
def test_threads_can_back_up_at_once_unseen_by_others(tmp_path, monkeypatch):
    make_member("ada")
    seen, run_migrations = [], copying.Migrator.migrate

    def note_signal(**kwargs):
        seen.append("a signal")

    def migrate(*arguments):
        seen.extend(set(connections) - {"default"})
        return run_migrations(*arguments)

    def back_up(name):
        try:
            return backups.write(tmp_path / name)
        finally:
            connection.close()

    monkeypatch.setattr(copying.Migrator, "migrate", migrate)
    post_migrate.connect(note_signal)
    try:
        with ThreadPoolExecutor(2) as pool:
            assert set(pool.map(back_up, "ab")) == {backups.Contents(members=1, games=0)}
    finally:
        post_migrate.disconnect(note_signal)
    assert (seen, sorted(file.name for file in tmp_path.iterdir())) == ([], ["a", "b"])


def test_every_kind_of_field_can_move_between_the_databases():
    """A kind that the two store differently needs an entry in SQLITE_FORMS."""
    alike = ("Auto", "Binary", "Boolean", "Char", "Float", "Integer", "OneToOne", "Slug", "Text")
    endings = ("ForeignKey", *(f"{kind}Field" for kind in alike))
    fields = [field for model in apps.get_models() for field in model._meta.concrete_fields]
    kinds = {field.get_internal_type() for field in fields}
    assert {kind for kind in kinds if not kind.endswith(endings)} <= set(copying.SQLITE_FORMS)


def test_no_command_uses_sqlite_by_mistake_until_a_restore_moves_back_to_it(new_site, tmp_path):
    site, file = new_site(), tmp_path / "backup.zip"
    site.run("backup", file)
    (site.folder / database._POSTGRES_NOTE).write_text("the PostgreSQL database words")
    for command in (["serve", "--port", site.port], ["cleanup"]):
        assert "DATABASE_URL is not set" in site.run(*command).stderr
    assert "moving back" in site.run("restore", file, "--force").stderr
    assert site.run("cleanup").returncode == 0
