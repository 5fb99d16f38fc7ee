"""The set-up link, the settings and the outbox, on real servers."""

import json
import re
import socket
import sqlite3
from contextlib import closing

import psycopg
import pytest

from scripts.servers import wait_until
from scripts.visitor import PASSWORD, Visitor
from tests.mail_servers import SMTP_LOGIN

LONG_AGO = "2020-01-01 00:00:00"


def sql(site, query):
    url = site.settings.get("DATABASE_URL")
    connection = (
        psycopg.connect(url)
        if url
        else sqlite3.connect(site.folder / "wordhall.sqlite3", timeout=30)
    )
    with closing(connection) as database:
        cursor = database.execute(query)
        rows = cursor.fetchall() if cursor.description else None
        database.commit()
        return rows


def smtp(port, security="none"):
    return {
        "WORDHALL_SMTP_HOST": "localhost",
        "WORDHALL_SMTP_PORT": port,
        "WORDHALL_SMTP_SECURITY": security,
    }


def ask_for_reset(site, name):
    Visitor(site.port).sign_up(name)
    visitor = Visitor(site.port)
    visitor.request("/accounts/forgot/")
    assert visitor.request("/accounts/forgot/", {"email": f"{name}@example.org"}).status == 302


def test_the_printed_link_sets_a_site_up_for_every_worker_at_once(new_site):
    site = new_site(WORDHALL_CONTACT="The office").start()
    link = re.search(rf"{site.url}(/setup/\?key=\w+)", site.log.read_text())[1]

    def names():
        """Asks on many new connections, so that every worker answers some."""
        replies = (Visitor(site.port).request("/manifest.webmanifest") for _ in range(30))
        return {json.loads(reply.text)["name"] for reply in replies}

    assert names() == {"Wordhall"}
    host = Visitor(site.port)
    host.request(link)
    form = {"username": "root", "password": PASSWORD, "site_name": "Room 4", "time_zone": "UTC"}
    assert host.request(link, form).status == 302
    assert names() == {"Room 4"}
    host.connect(site.port)
    assert "Locked: WORDHALL_CONTACT" in host.request("/admin/settings/").text
    assert site.log.read_text().count(link) == 1
    site.stop()
    assert "/setup/" not in site.start().log.read_text()


@pytest.mark.filterwarnings("ignore:Requiring AUTH")  # aiosmtpd does not count TLS from the start.
@pytest.mark.parametrize("security", ["starttls", "tls"])
def test_mail_is_encrypted_and_logs_in(new_site, mail_server, certificate, security):
    inbox = mail_server(security)
    login = dict(zip(("WORDHALL_SMTP_USER", "WORDHALL_SMTP_PASSWORD"), SMTP_LOGIN, strict=True))
    site = new_site(SSL_CERT_FILE=certificate, **login, **smtp(inbox.port, security)).start()
    ask_for_reset(site, "ada")
    wait_until(lambda: inbox, "the mail", 60)
    path = re.search(rf"{site.url}(\S+)", inbox[0].get_content())[1]
    assert Visitor(site.port).request(path).status == 302  # On to the form for a new password.


@pytest.mark.system
def test_a_job_outlives_kill_9_and_nightly_work_catches_up(new_site, mail_server):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        port = silent.getsockname()[1]
        site = new_site(**smtp(port)).start()
        ask_for_reset(site, "ada")
        silent.settimeout(60)
        with silent.accept()[0]:  # The job is under way, and waits for a greeting.
            wait_until(
                lambda: len(sql(site, "SELECT 1 FROM core_job")) == 3, "the night's jobs", 60
            )
            site.stop()
    inbox = mail_server(port=port)
    sql(
        site, f"UPDATE core_job SET run_at = '{LONG_AGO}'"
    )  # As if the lease and a night had passed.
    site.start()
    done = "SELECT kind, attempts FROM core_job WHERE state = 'done' ORDER BY kind"
    wait_until(lambda: len(sql(site, done)) == 3, "the jobs", 90)
    assert (sql(site, done), len(inbox)) == ([("backup", 1), ("cleanup", 1), ("reset_mail", 2)], 1)

    (backup,) = (site.folder / "backups").glob("*.zip")
    restored = new_site(is_set_up=False)
    assert restored.run("restore", backup).returncode == 0
    assert sql(restored, "SELECT username FROM accounts_user") == [("ada",)]
    assert sql(restored, "SELECT 1 FROM core_job WHERE kind = 'backup' AND attempts > 0") == []


@pytest.mark.system
def test_two_servers_run_each_job_once(new_site, postgres, mail_server):
    inbox, names = mail_server(), [f"member{number}" for number in range(20)]
    shared = {"DATABASE_URL": postgres.new_database("jobs"), "WORDHALL_SECRET_KEY": "s" * 50}
    sites = [new_site(**shared, **smtp(inbox.port)).start() for _ in range(2)]
    for number, name in enumerate(names):
        ask_for_reset(sites[number % 2], name)
    sql(sites[0], f"UPDATE core_job SET run_at = '{LONG_AGO}' WHERE key IS NOT NULL")
    unfinished = "SELECT 1 FROM core_job WHERE state <> 'done' AND (attempts > 0 OR run_at < now())"
    wait_until(lambda: not sql(sites[0], unfinished), "the jobs", 120)
    assert sorted(mail["To"] for mail in inbox) == sorted(f"{name}@example.org" for name in names)
    assert len([file for site in sites for file in site.folder.glob("backups/*.zip")]) == 1
    assert sql(sites[0], "SELECT max(attempts) FROM core_job") == [(1,)]
