"""Starts that are killed, that race, or that find a database they cannot write."""

import os
import signal
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from django.contrib.auth.models import Group, Permission
from django.db import connection

from config.hosting.migrating import Migrator
from config.version import VERSION
from scripts.servers import MANAGE
from scripts.visitor import Visitor

# Root may write to any file, unless it gives that right up.
UNPRIVILEGED = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
KILLED_AT = """
import os, config.cli
from django.db.migrations.executor import MigrationExecutor
from django.db.models.signals import post_migrate
def die(*args, **kwargs): os.kill(os.getpid(), 9)
{}
config.cli.main()
"""


def rights(site):
    with closing(sqlite3.connect(site.folder / "wordhall.sqlite3")) as database:
        tables = ("auth_permission", "auth_group", "auth_group_permissions", "game_wordlist")
        return [database.execute(f"SELECT count(*) FROM {table}").fetchone() for table in tables]


def test_the_next_start_finishes_one_that_was_killed(new_site, first_start):
    site = new_site(is_set_up=False, PYTHONPATH=Path(MANAGE[1]).parent)
    before_a_record = (
        "record = MigrationExecutor.record_migration\n"
        "MigrationExecutor.record_migration = "
        "lambda self, it: die() if it.app_label == 'sessions' else record(self, it)"
    )
    for moment in (before_a_record, "post_migrate.connect(die)"):
        site.program = [sys.executable, "-c", KILLED_AT.format(moment)]
        assert site.run("serve", "--port", site.port).returncode == -signal.SIGKILL
    site.program = MANAGE
    assert rights(site.start()) == rights(first_start)


@pytest.mark.system
def test_two_servers_start_on_one_empty_folder(new_site):
    sites = [new_site(is_set_up=False) for _ in range(2)]
    for site in sites:
        site.settings = sites[0].settings
        site.launch()
    said = "".join(site.wait().log.read_text() for site in sites)
    assert [said.count(step) for step in ("a new site", "Migrating", "static files")] == [1, 1, 1]
    assert [Visitor(site.port).open("/").status for site in sites] == [200, 200]


@pytest.mark.parametrize("kept", ["nothing", "the game's permissions", "an empty group"])
def test_a_site_left_without_permissions_is_mended(db, kept):
    def state():
        editors = Permission.objects.filter(group__name="Word editors")
        return Permission.objects.count(), set(editors.values_list("codename"))

    whole = state()
    Permission.objects.exclude(content_type__app_label="" if kept == "nothing" else "game").delete()
    Group.objects.get().permissions.clear()
    if kept != "an empty group":
        Group.objects.all().delete()
    Migrator(connection).finish()
    assert state() == whole


def test_a_group_that_an_admin_deleted_stays_deleted(db):
    Group.objects.all().delete()
    Migrator(connection).finish()
    assert not Group.objects.exists()


def health_of_many_threads(site):
    """Each of a server's threads has a connection of its own, which it opens when first used."""
    with ThreadPoolExecutor(16) as pool:
        return set(pool.map(lambda _: Visitor(site.port).request("/healthz").status, range(48)))


def test_a_read_only_database_fails_the_health_check_and_the_start(new_site):
    site = new_site(program=[*UNPRIVILEGED, *MANAGE]).start()
    file = site.folder / "wordhall.sqlite3"
    with closing(sqlite3.connect(file)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        assert Visitor(site.port).request("/healthz").status == 200
    file.chmod(0o444)
    assert health_of_many_threads(site) == {503}
    file.chmod(0o644)
    assert health_of_many_threads(site) == {200}
    site.stop()

    # SQLite also needs to write the files that it keeps beside the database.
    for unwritable in (file, file.with_name("wordhall.sqlite3-shm")):
        unwritable.chmod(0o444)
        (line,) = site.run("serve", "--port", site.port).stderr.splitlines()
        assert f"cannot write to the SQLite database {file}" in line
        unwritable.chmod(0o644)


@pytest.mark.system
@pytest.mark.parametrize("command", ["migrate", "cleanup"])
def test_a_command_that_makes_a_site_says_so(new_site, command):
    site = new_site(is_set_up=False)
    assert f"a new site in {site.folder}" in site.run(command).stderr
    assert site.run(command).stderr == ""


def test_the_version_is_ours_and_needs_no_site(new_site):
    site = new_site(is_set_up=False)
    for command in (["--version"], ["version"], ["backup", "--version"]):
        assert site.run(*command).stdout == f"{VERSION}\n"
    assert not site.folder.exists()
