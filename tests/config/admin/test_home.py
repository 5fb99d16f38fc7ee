from datetime import timedelta
from types import SimpleNamespace

import pytest

from config.hosting import nightly
from config.version import VERSION
from core.models import Job
from core.site_settings import save_site_settings
from game.models import WordList
from game.services.coach import ratings
from game.services.words import reports
from scripts.servers import free_port
from tests.support import TODAY, Web, make_editor, play_daily, run_jobs, seeded


def test_it_shows_the_version_reports_and_each_days_play(admin, ada, english, clock):
    play_daily(ada, 2)
    clock.shift(timedelta(days=2))
    for player in (ada, make_editor()):
        play_daily(player, 3, day=TODAY - 9)  # Counted on the day when it was played.
        reports.report_missing_word(player=player, word_list=english, word="zebra", address="")
    seeded(ada, "solar")
    page = admin.get("/admin/")
    assert page.table("#overview")[:3] == [
        ["Version", f"Wordhall {VERSION}"],
        ["Members", "3"],
        ["Open reports", "1"],
    ]
    assert page.table("#activity")[:3] == [
        ["Sat 1 Aug 2026", "2", "3"],
        ["Fri 31 Jul 2026", "0", "0"],
        ["Thu 30 Jul 2026", "1", "1"],
    ]


def test_an_editor_sees_the_play_but_not_the_hosting(english):
    Job.objects.create(kind="backup", state="failed", error="No space")
    editor = Web(make_editor())
    page = editor.get("/admin/")
    assert [row[0] for row in page.table("#overview")] == ["Version", "Members", "Open reports"]
    assert not page.select("#warnings, #failures")
    for address in ("test-mail", "failed-job", "backups", "backups/wordhall-20260730-030000.zip"):
        assert editor.post(f"/admin/{address}/", email="a@example.org").status == 403


@pytest.fixture
def _sound_site(english, settings, tmp_path, monkeypatch):
    settings.DATA_DIR, settings.CONTACT = tmp_path, "The office"
    monkeypatch.setattr("shutil.disk_usage", lambda folder: SimpleNamespace(free=2**40))


@pytest.mark.usefixtures("_sound_site")
@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({}, ""),
        ({"DEBUG": True}, "Unset WORDHALL_DEBUG"),
        ({"CONTACT": ""}, "forgets a password"),
        ({"EMAIL_HOST": "mail"}, "Set WORDHALL_MAIL_FROM"),
        ({"EMAIL_HOST": "mail", "ALLOWED_HOSTS": ["*"]}, "Set WORDHALL_ALLOWED_HOSTS"),
        ({"EMAIL_HOST": "mail", "CONTACT": "", "SIGNUPS_OPEN": False}, "Sign-ups are closed"),
    ],
)
def test_a_warning_names_the_setting_to_change(admin, settings, changes, advice):
    for name, value in changes.items():
        setattr(settings, name, value)
    warnings = admin.get("/admin/").says("#warnings")
    assert advice in warnings if advice else not warnings


@pytest.mark.usefixtures("_sound_site")
def test_warnings_about_upkeep(admin, monkeypatch, clock):
    monkeypatch.setattr("shutil.disk_usage", lambda folder: SimpleNamespace(free=2**20))
    nightly.backup_folder().mkdir()
    (nightly.backup_folder() / "wordhall-20260727-030000.zip").touch()
    nightly.clean_up.add()
    clock.shift(timedelta(minutes=16))
    WordList.objects.update(is_published=False)
    page = admin.get("/admin/", headers={"X-Forwarded-Proto": "https"})
    for advice in (
        "HTTPS_ORIGIN=https://testserver",
        "nothing to play",
        "Only 1.0 MB",
        "two days",
        "overdue",
    ):
        assert advice in page.says("#warnings")
    assert "Last backup: 27 Jul 2026, 03:00" in page.says("#overview")


def test_the_test_mail_arrives(admin, inbox):
    save_site_settings({"site_name": "Room 4"})
    admin.get("/admin/")
    assert "took a test mail for root@example.org" in admin.edit("#test-mail").says(".messagelist")
    assert [(mail["To"], mail["Subject"]) for mail in inbox] == [
        ("root@example.org", "A test from Room 4")
    ]


@pytest.mark.parametrize(
    ("changes", "address", "advice"),
    [
        ({"EMAIL_HOST": ""}, "a@example.org", "Set WORDHALL_SMTP_HOST"),
        ({"EMAIL_PORT": free_port}, "a@example.org", "WORDHALL_SMTP_PORT"),
        ({"EMAIL_USE_TLS": True}, "a@example.org", "WORDHALL_SMTP_SECURITY"),
        ({"DEFAULT_FROM_EMAIL": "a b@ <"}, "a@example.org", "WORDHALL_MAIL_FROM"),
        ({}, "a@example.org\nBcc: b@example.org", "not an email address"),
    ],
)
def test_a_test_mail_that_fails_says_what_to_check(
    admin, inbox, settings, changes, address, advice
):
    for name, value in changes.items():
        setattr(settings, name, value() if callable(value) else value)
    assert advice in admin.post("/admin/test-mail/", email=address).says(".messagelist .error")
    assert not inbox


@pytest.mark.parametrize(("button", "mails"), [("retry", 1), ("dismiss", 0)])
def test_failed_work_is_shown_until_it_is_tried_again_or_dismissed(admin, inbox, button, mails):
    inbox.reply = "550 No"
    Web().post("/accounts/forgot/", email="root@example.org")
    run_jobs()
    shown = admin.get("/admin/")
    assert "A password reset mail" in shown.says("#failures")
    inbox.reply = None
    assert not admin.submit("#failures form", **{button: ""}).select("#failures")
    run_jobs()
    assert len(inbox) == mails
    late = {"job": shown.select_one("[name=job]")["value"], "dismiss": ""}
    assert "dealt with already" in admin.post("/admin/failed-job/", **late).says(".messagelist")


@pytest.mark.usefixtures("_sound_site")
def test_a_backlog_of_ratings_is_not_overdue(admin, clock):
    ratings.rate_game.add(game_id=1)
    clock.shift(timedelta(minutes=16))
    assert "overdue" not in admin.get("/admin/").says("#warnings")
