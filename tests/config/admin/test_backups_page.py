import io
import zipfile
from datetime import timedelta

import pytest
from django.contrib.admin.models import LogEntry

from accounts.models import Player
from config.hosting import nightly
from core import outbox
from core.models import Job
from scripts.visitor import PASSWORD
from tests.support import run_jobs

PAGE = "/admin/backups/"


@pytest.fixture(autouse=True)
def _own_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


@pytest.fixture
def _quick_backups(monkeypatch):
    monkeypatch.setattr("config.hosting.backups.write", lambda path: path.write_text("zip"))


@pytest.mark.django_db(transaction=True)
def test_a_superuser_makes_a_backup_and_downloads_it_with_their_password(admin):
    assert "none yet" in admin.get(PAGE).says("#content")
    for _ in range(2):
        assert "Backing up" in admin.post(PAGE).says("#content")
    run_jobs()
    assert Job.objects.get().state == "done"
    link = admin.get(PAGE).select_one("table a")["href"]
    assert admin.get(link).select("[type=password]")
    assert "not your password" in admin.submit("#download", password="wrong").says(".errorlist")

    file = admin.client.post(link, {"password": PASSWORD}, headers={"Accept-Encoding": "gzip"})
    with zipfile.ZipFile(io.BytesIO(file.getvalue())) as backup:
        assert sorted(backup.namelist()) == ["secret.key", "wordhall.sqlite3"]
    assert (
        file["Cache-Control"].count("no-store"),
        "attachment" in file["Content-Disposition"],
    ) == (1, True)
    assert LogEntry.objects.get().change_message.startswith("Downloaded the backup")


@pytest.mark.parametrize("name", ["wordhall-20260101-030000.zip", "..", "mine.zip"])
def test_only_a_listed_backup_can_be_downloaded(admin, name):
    nightly.backup_folder().mkdir()
    for present in ("mine.zip", "wordhall-20260102-030000.zip"):
        (nightly.backup_folder() / present).touch()
    page = admin.post(f"{PAGE}{name}/", password=PASSWORD)
    assert "no longer here" in page.says(".messagelist")


@pytest.mark.usefixtures("_quick_backups")
def test_each_night_backs_up_and_cleans_up_and_a_week_is_kept(english, clock):
    Player.objects.create(guest_key="idle", created_at="2025-01-01T00:00Z")
    nightly.backup_folder().mkdir()
    (nightly.backup_folder() / "mine.zip").touch()
    for _ in range(10):
        outbox.plan_daily_jobs()
        clock.shift(timedelta(days=1))
        run_jobs()
    for _ in range(10):
        clock.shift(timedelta(minutes=1))
        nightly.back_up.add()
        run_jobs()
    assert [backup.made_at.day for backup in nightly.saved_backups()] == [
        9,
        9,
        9,
        9,
        8,
        7,
        6,
        5,
        4,
        3,
    ]
    assert (nightly.backup_folder() / "mine.zip").exists()
    assert not Player.objects.exists()


def test_a_backup_that_fails_is_shown(admin):
    nightly.backup_folder().touch()  # A file is in the folder's place.
    admin.post(PAGE)
    run_jobs()
    assert "The backup failed, and will be tried again: FileExistsError" in admin.get(PAGE).says(
        "#content"
    )
    assert "A backup" in admin.get("/admin/").says("#failures")
