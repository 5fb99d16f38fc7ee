import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from config.hosting import backups, database, upgrades

_ADVICE = "Set WORDHALL_DATA_DIR and DATABASE_URL as the server has them."


class Command(BaseCommand):
    help = "Write the database and the secret to one file. The site can keep serving."

    requires_system_checks = []  # They would create a missing SQLite file.

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--force", action="store_true", help="replace an existing file")

    def handle(self, *, file: Path, force: bool, **options: Any) -> str:
        if file.exists() and not force:
            raise CommandError(f"{file} exists. Choose another name, or add --force to replace it.")
        if not file.parent.is_dir():
            raise CommandError(f"Cannot back up to {file}: there is no folder {file.parent}.")
        if warning := database.forgotten_url_warning():
            raise CommandError(f"Nothing was backed up. {warning}")
        try:
            if upgrades.is_new_site():
                raise CommandError(
                    f"There is no site to back up in {upgrades.site_location()}. {_ADVICE}"
                )
            contents = backups.write(file)
            if not upgrades.site_has_data():
                self.stderr.write(f"Nobody has used this site. Is it the right one? {_ADVICE}")
        except (OSError, sqlite3.Error, DatabaseError) as error:
            raise CommandError(f"Cannot back up to {file}: {error}") from error
        return (
            f"Backed up to {file}: {contents}, from {database.describe()}.\n"
            "Keep it private: it holds accounts, answers and the secret."
        )
