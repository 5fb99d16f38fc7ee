"""What the site does by itself each night: a backup, and then `cleanup`."""

from dataclasses import dataclass
from datetime import UTC, datetime, time
from pathlib import Path

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from config.hosting import backups
from core import outbox
from core.models import Job
from game.services import cleanup

BACKUP_TIME = time(3)
NEWEST_KEPT = 3
DAYS_KEPT = 7
_NAME = "wordhall-%Y%m%d-%H%M%S.zip"


@dataclass(frozen=True)
class SavedBackup:
    path: Path
    made_at: datetime
    size: int


@outbox.job("backup", _("A backup"), daily_at=BACKUP_TIME if settings.NIGHTLY_BACKUPS else None)
def back_up() -> None:
    backup_folder().mkdir(mode=0o700, exist_ok=True)
    backups.write(backup_folder() / timezone.now().strftime(_NAME))
    for old in _surplus(saved_backups()):
        old.path.unlink(missing_ok=True)


@outbox.job("cleanup", _("The nightly clean-up"), daily_at=time(3, 30))
def clean_up() -> None:
    cleanup.clean_up()


def forget_backup_under_way() -> None:
    """A backup holds the job that was writing it, which after a restore would run again."""
    Job.objects.waiting().filter(kind=back_up.name, attempts__gt=0).delete()


def backup_folder() -> Path:
    return settings.DATA_DIR / "backups"


def saved_backups() -> list[SavedBackup]:
    """Those in this server's folder, newest first. A host's own files there are left out."""
    found = []
    for path in sorted(backup_folder().glob("*.zip"), reverse=True):
        try:
            made_at = datetime.strptime(path.name, _NAME).replace(tzinfo=UTC)
            found.append(SavedBackup(path, made_at, path.stat().st_size))
        except (ValueError, FileNotFoundError):
            continue
    return found


def _surplus(newest_first: list[SavedBackup]) -> list[SavedBackup]:
    """Keep the newest few, and the first of each of the last days.

    So "Back up now", however often it is pressed, cannot push out the copy from before a mistake.
    """
    first_of_day = {backup.made_at.date(): backup for backup in newest_first}
    kept = [*newest_first[:NEWEST_KEPT], *list(first_of_day.values())[:DAYS_KEPT]]
    return [backup for backup in newest_first if backup not in kept]
