"""What must survive a crash, a crowd and a full disk."""

import itertools
import resource
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPException

import pytest

from scripts.servers import wait_until
from scripts.visitor import NON_ANSWERS, Visitor

MOST_GAMES = 200  # Bounds each player, should a test fail before it stops them.


def stored_guesses(site):
    with closing(sqlite3.connect(site.folder / "wordhall.sqlite3")) as database:
        return database.execute("SELECT game_id, turn, word FROM game_guess").fetchall()


def keep_playing(visitor, acknowledged, stop):
    for _ in range(MOST_GAMES):
        visitor.open("/practice/")
        for turn, word in enumerate(NON_ANSWERS, start=1):
            assert visitor.guess(word).status == 200
            assert visitor.turn == turn + 1
            acknowledged.append((int(visitor.game), turn, word))
            if stop.is_set():
                return


def test_kill_9_loses_no_acknowledged_guess_and_a_retry_doubles_none(new_site):
    site, acknowledged = new_site().start(), []
    visitors = [Visitor(site.port) for _ in range(16)]
    with ThreadPoolExecutor(16) as pool:
        runs = [
            pool.submit(keep_playing, each, acknowledged, threading.Event()) for each in visitors
        ]
        try:
            wait_until(lambda: len(acknowledged) > 150, "some guesses", 60)
        finally:
            site.stop()
    assert all(isinstance(run.exception(), OSError | HTTPException) for run in runs)

    site.start()
    for visitor in visitors:
        visitor.connect(site.port)
        if visitor.action and (turn := visitor.turn) <= 6:
            visitor.guess(NON_ANSWERS[turn - 1])
            assert visitor.turn == turn + 1
            acknowledged.append((int(visitor.game), turn, NON_ANSWERS[turn - 1]))
    assert sorted(stored_guesses(site)) == sorted(acknowledged)


def test_twenty_copies_of_a_submit_use_one_turn(new_site):
    site = new_site().start()
    copies = [Visitor(site.port) for _ in range(20)]
    for copy in copies:
        copy.cookies = copies[0].cookies
        copy.open("/")
    with ThreadPoolExecutor(20) as pool:
        assert {reply.status for reply in pool.map(lambda c: c.guess("salet"), copies)} == {200}
    assert len(stored_guesses(site)) == 1


@pytest.mark.system
def test_64_writers_carry_on_through_an_import_and_a_backup(new_site, tmp_path):
    site, acknowledged, stop = new_site().start(), [], threading.Event()
    words = map("".join, itertools.product("bcdfghjklm", "aeio", "nprst", *["abcdefghij"] * 2))
    (tmp_path / "many.txt").write_text("\n".join(words))
    with ThreadPoolExecutor(64) as pool:
        runs = [
            pool.submit(keep_playing, Visitor(site.port), acknowledged, stop) for _ in range(64)
        ]
        try:
            imported = site.run("import_words", "en-5", tmp_path / "many.txt")
            before_backup = list(acknowledged)
            backed_up = site.run("backup", tmp_path / "backup.zip")
        finally:
            stop.set()
    assert [run.exception() for run in runs] == [None] * 64
    assert (imported.returncode, backed_up.returncode) == (0, 0)
    assert sorted(stored_guesses(site)) == sorted(acknowledged)

    restored = new_site(is_set_up=False)
    restored.run("restore", tmp_path / "backup.zip")
    assert set() < set(before_backup) <= set(stored_guesses(restored))


def test_a_full_disk_gives_a_503_and_then_recovers(new_site):
    """A limit on file size makes the workers' writes fail as a full disk does, without root."""
    site = new_site().start("--workers", "1")
    visitor = Visitor(site.port)
    visitor.open("/")
    visitor.guess("salet")
    (worker,) = site.worker_ids()
    resource.prlimit(worker, resource.RLIMIT_FSIZE, (4096, resource.RLIM_INFINITY))
    refused = visitor.guess("roate")
    assert (refused.status, "Nothing is lost" in refused.text) == (503, True)
    resource.prlimit(worker, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert visitor.guess("roate").status == 200
    assert [word for _game, _turn, word in stored_guesses(site)] == ["salet", "roate"]
