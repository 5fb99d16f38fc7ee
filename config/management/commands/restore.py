import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from config import environment
from config.hosting import backups, database, locks, nightly, upgrades


class Command(BaseCommand):
    help = "Bring back a backup, into SQLite or PostgreSQL. Stop the server first."

    requires_system_checks = []  # They would open the database, which may be damaged.

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--force", action="store_true", help="replace a site that has data")

    def handle(self, *, file: Path, force: bool, **options: Any) -> str:
        try:
            # A server that starts meanwhile waits for these.
            with locks.changing_data_folder(), locks.changing_database():
                backup = self.restore(file, force)
        except (OSError, sqlite3.Error, DatabaseError) as error:
            raise CommandError(f"Cannot restore {file}: {error}") from error
        if environment.text("WORDHALL_SECRET_KEY") not in ("", backup.secret):
            self.stdout.write(
                "WORDHALL_SECRET_KEY is not the backup's secret, so logins will end. To keep "
                f"them, set it to the text of {settings.DATA_DIR / environment.SECRET_FILE}."
            )
        if database.forgotten_url_warning():
            self.stderr.write(
                "This folder was last served with PostgreSQL. Unless you are moving back to "
                "SQLite, set DATABASE_URL as the server has it, and restore again."
            )
            database.note_as_served()
        return f"Restored {file}: {backup.contents}, into {database.describe()}. Start the server."

    def restore(self, file: Path, force: bool) -> backups.Unpacked:
        if place := locks.running_server():
            raise CommandError(f"A server is running this site on {place}. Stop it, then restore.")
        sqlite_file = database.sqlite_file()
        damaged = sqlite_file if sqlite_file and database.is_damaged(sqlite_file) else None
        has_data = damaged or upgrades.site_has_data()
        if has_data and not force:
            raise CommandError("This site has data. Add --force to replace all of it.")
        with backups.unpack(file) as backup:
            if damaged:
                self.stdout.write(f"Moved the damaged database to {database.move_aside(damaged)}")
            elif has_data:
                kept = backups.write_safety_copy("restore")
                self.stdout.write(f"Kept the present data in {kept}")
            elif upgrades.is_new_site():
                self.stdout.write(f"Setting up a new site in {upgrades.site_location()}")
            backups.restore(backup)
        nightly.forget_backup_under_way()
        return backup
