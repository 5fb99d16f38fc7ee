"""The `wordhall` console script."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from types import ModuleType

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError, connections

from config.hosting import database
from config.version import VERSION

# These commands set up a new site first, because a host may run one before the first `serve`.
_NEED_A_SITE = {
    "createsuperuser",
    "import_words",
    "export_words",
    "solve",
    "cleanup",
    "rebuild_standings",
}
_USE_THE_DATABASE = _NEED_A_SITE | {"serve", "migrate", "changepassword"}


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Words come in any alphabet, whatever the locale.
    if sys.argv[1:2] == ["version"] or "--version" in sys.argv:
        print(VERSION)  # Django would print its own.
        return
    settings_module = os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        # Left to itself, Django hides a bad setting behind "Unknown command".
        import_module(settings_module)
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    atexit.register(_leave_quickly)
    command = sys.argv[1] if sys.argv[1:] and not {"-h", "--help"} & set(sys.argv) else ""
    if command == "solve" and any(argument.startswith("--answers") for argument in sys.argv):
        command = ""  # It reads its words from files.
    if command in _USE_THE_DATABASE and (warning := database.forgotten_url_warning()):
        sys.exit(warning)
    if command in _NEED_A_SITE:
        _set_up_if_new()
    if command == "migrate":
        _migrate()
    else:
        execute_from_command_line()


def _leave_quickly() -> None:
    """Freeing every object on the way out would take a third of a short command's time."""
    connections.close_all()
    gc.freeze()


def _set_up_if_new() -> None:
    upgrades = _upgrades()
    try:
        # An unused site may be one whose set-up was cut short.
        if not upgrades.site_has_data():
            upgrades.bring_up_to_date(_say)
    except DatabaseError as error:
        sys.exit(upgrades.explain(error))
    except OSError as error:
        sys.exit(f"Cannot set up the site: {error}")


def _migrate() -> None:
    upgrades = _upgrades()
    try:
        was_new = upgrades.is_new_site()
    except DatabaseError as error:
        sys.exit(upgrades.explain(error))
    execute_from_command_line()
    if was_new and not upgrades.is_new_site():
        _say(f"Made a new site in {upgrades.site_location()}")


def _upgrades() -> ModuleType:
    django.setup()
    # This module uses models, so it can be imported only after setup().
    return import_module("config.hosting.upgrades")


def _say(line: str) -> None:
    print(line, file=sys.stderr)
