import os
import signal
import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from config.hosting import server
from scripts.servers import MANAGE, wait_until, with_file_limit
from scripts.visitor import PASSWORD, Visitor


@pytest.fixture(scope="module")
def shared_site(new_module_site):
    """One worker, under nohup, with an admin called root."""
    site = new_module_site(program=("nohup", *MANAGE), DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    made = site.run("createsuperuser", "--noinput", "--username=root", "--email=r@example.org")
    assert made.returncode == 0, made.stderr
    return site.start("--workers", "1")


def test_a_first_start_says_what_it_does(first_start):
    said = first_start.log.read_text()
    for step in ("Migrating", "Loading the word list en-8", "static files", "createsuperuser"):
        assert step in said
    assert f"ready at {first_start.url}/" in said


def test_a_restart_skips_finished_steps_and_keeps_logins_and_games(new_site):
    site = new_site().start()
    assert not any(step in site.log.read_text() for step in ("Migrating", "Loading", "Preparing"))
    visitor = Visitor(site.port)
    visitor.sign_up("ada")
    visitor.open("/")
    visitor.guess("salet")
    site.stop()
    visitor.connect(site.start().port)
    assert "Log out" in visitor.open("/").text
    assert visitor.turn == 2

    assert visitor.request("/healthz") == (200, "ok\n")
    assert "Traceback" not in visitor.request("/no/such/page").text
    wait_until(lambda: "GET /no/such/page 404" in site.log.read_text(), "the access log", 10)
    assert PASSWORD not in site.log.read_text()


def test_a_busy_port_gets_one_line(new_site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = new_site(is_set_up=False).run("serve", "--port", taken.getsockname()[1])
    (line,) = result.stderr.splitlines()
    assert (result.returncode, "already in use" in line) == (1, True)


def status_for(site, **headers):
    connection = Visitor(site.port).connection
    connection.request("GET", "/", headers=headers)
    return connection.getresponse()


def test_only_the_lan_flag_opens_the_site_to_other_names(new_site):
    site = new_site().start()
    assert status_for(site, Host="attic.local").status == 400
    response = status_for(site, **{"X-Forwarded-Proto": "https", "X-Forwarded-Host": "x.example"})
    assert (response.status, "Secure" in str(response.headers)) == (200, False)
    site.stop()
    assert status_for(site.start("--host", "0.0.0.0"), Host="attic.local").status == 200


@pytest.mark.parametrize(
    ("send", "how"), [(os.kill, signal.SIGTERM), (os.killpg, signal.SIGHUP)], ids=["term", "hup"]
)
def test_stopping_finishes_a_request_in_flight(new_site, send, how):
    # The tests themselves may be running under nohup.
    site = new_site(program=("env", "--default-signal=HUP", *MANAGE)).start()
    body = f'{{"username": "ada", "email": "a@example.org", "password": "{PASSWORD}"}}'.encode()
    connection = Visitor(site.port).connection
    connection.request("GET", "/healthz")
    connection.getresponse().read()
    connection.putrequest("POST", "/api/auth/register")
    connection.putheader("Content-Length", len(body))
    connection.endheaders(body[:10])
    send(site.process.pid, how)
    time.sleep(1.5)
    connection.send(body[10:])
    assert connection.getresponse().status == 201
    connection.close()
    assert site.process.wait(40) == 0


def test_under_nohup_a_closing_terminal_changes_nothing(shared_site):
    assert Visitor(shared_site.port).request("/healthz").status == 200
    workers = shared_site.worker_ids()
    os.killpg(shared_site.process.pid, signal.SIGHUP)
    time.sleep(1)
    assert Visitor(shared_site.port).request("/healthz").status == 200
    assert shared_site.worker_ids() == workers


def test_an_address_cannot_forge_a_log_line(shared_site):
    Visitor(shared_site.port).request("/x%0aforged%1b")
    wait_until(lambda: "forged" in shared_site.log.read_text(), "the access log", 10)
    assert r"GET /x\nforged\x1b 404" in shared_site.log.read_text()


def test_clients_that_are_slow_to_begin_or_to_close_stall_nobody(shared_site):
    with ExitStack() as stack:

        def connect():
            address = ("127.0.0.1", shared_site.port)
            return stack.enter_context(socket.create_connection(address, timeout=60))

        slow_to_close = connect()
        slow_to_close.sendall(b"GET /healthz HTTP/1.0\r\nHost: localhost\r\n\r\n")
        while slow_to_close.recv(4096):
            pass
        for _ in range(server.THREADS + 1):
            connect()
        assert Visitor(shared_site.port).request("/healthz").status == 200
        # It served that while it still waited for the first client. Had it given up on that one
        # first, it would answer one of these with a reset, and the next would fail.
        for _ in range(3):
            slow_to_close.sendall(b"x")
            time.sleep(0.05)
        (worker,) = shared_site.worker_ids()
        assert len(os.listdir(f"/proc/{worker}/task")) < server.THREADS  # noqa: PTH208


def test_a_client_that_falls_silent_is_given_up(monkeypatch):
    monkeypatch.setattr(server, "LONGEST_SILENCE_SECONDS", 1)
    with (
        server.listen("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as accepted,
        pytest.raises(BlockingIOError),
    ):
        accepted.recv(1)


def upload(visitor, path, megabytes, is_chunked):
    part = b"--b\r\nContent-Disposition: form-data; name=%s\r\n\r\n"
    head = part % b"as_answers" + b"on\r\n" + part % b'file; filename="words.txt"'
    pieces = [head, *[b"crane" + b" " * 1018 + b"\n"] * 1024 * megabytes, b"zzzzq\r\n--b--\r\n"]
    headers = {
        "Content-Type": "multipart/form-data; boundary=b",
        "Cookie": visitor.cookie_header,
        "X-CSRFToken": visitor.csrf_token,
    }
    with closing(visitor.connection) as connection:
        body = pieces if is_chunked else b"".join(pieces)
        connection.request("POST", path, body, headers)
        response = connection.getresponse()
        return response.status, response.getheader("Location") or response.read().decode()


@pytest.mark.parametrize("is_chunked", [False, True])
def test_a_large_upload_is_for_editors(shared_site, is_chunked):
    with closing(sqlite3.connect(shared_site.folder / "wordhall.sqlite3")) as database:
        (pk,) = database.execute("SELECT id FROM game_wordlist WHERE slug = 'en-5'").fetchone()
    visitor, path = Visitor(shared_site.port), f"/admin/game/wordlist/{pk}/import/"
    visitor.request("/accounts/login/")
    status, address = upload(visitor, path, 20, is_chunked)
    assert (status, address) == (302, f"/accounts/login/?next={path}")
    visitor.log_in("root")
    status, preview = upload(visitor, path, 1, is_chunked)
    assert (status, "zzzzq" in preview.lower()) == (200, True)
    status, page = upload(visitor, path, 21, is_chunked)
    assert (status, "21.0\xa0MB" in page) == (413, True)


def test_a_long_chunked_form_is_told_its_own_limit(shared_site):
    connection = Visitor(shared_site.port).connection
    connection.request("POST", "/", [b"x" * 300_000])
    response = connection.getresponse()
    assert (response.status, "256.0\xa0KB" in response.read().decode()) == (413, True)


@pytest.mark.system
@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_a_class_signs_up_at_once_with_few_open_files(new_site, request, database):
    site = new_site(program=with_file_limit(MANAGE, 256))
    if database == "postgres":
        site.settings["DATABASE_URL"] = request.getfixturevalue("postgres").new_database("crowd")
    site.start("--workers", "1")
    visitors = [Visitor(site.port, patience=300) for _ in range(100)]
    with ThreadPoolExecutor(len(visitors)) as pool:
        list(pool.map(Visitor.sign_up, visitors, [f"pupil{number}" for number in range(100)]))
    assert "ERROR" not in site.log.read_text()


def test_idle_connections_stall_nobody(new_site):
    site = new_site().start("--workers", "1")
    idle = [socket.create_connection(("127.0.0.1", site.port)) for _ in range(50)]
    for connection in idle:
        connection.sendall(b"GET / HT")
    visitor = Visitor(site.port)
    visitor.open("/")
    assert visitor.guess("salet").status == 200
    with socket.create_connection(("127.0.0.1", site.port), timeout=60) as in_pieces:
        for piece in (b"GET /healthz HT", b"TP/1.1\r\nHost: localhost\r\n\r", b"\n"):
            in_pieces.sendall(piece)
            time.sleep(0.1)
        assert in_pieces.recv(12) == b"HTTP/1.1 200"
    for connection in idle:
        connection.close()


def test_sqlite_is_backed_up_before_a_migration(new_site):
    site = new_site()
    assert site.run("migrate", "sessions", "zero").returncode == 0
    site.start()
    assert len(list(site.folder.glob("before-upgrade-*.zip"))) == 1
    with closing(sqlite3.connect(site.folder / "wordhall.sqlite3")) as database:
        assert database.execute("SELECT count(*) FROM django_session").fetchone() == (0,)


def test_commands_print_any_alphabet_in_an_ascii_locale(new_site, tmp_path):
    site = new_site(PYTHONIOENCODING="ascii")
    (tmp_path / "words.txt").write_text("niños", "utf-8")
    assert site.run("import_words", "es", tmp_path / "words.txt").returncode == 0
    assert site.run("export_words", "es").stdout == "niños\n"
