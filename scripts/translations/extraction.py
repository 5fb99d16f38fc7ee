"""The messages that the code has now. Finding them needs GNU gettext."""

import ast
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path

import polib
from django.core.management import call_command

ROOT = Path(__file__).resolve().parents[2]
_FOLDERS = ("accounts", "config", "core", "game", "templates")


def current_messages() -> polib.POFile:
    # makemessages reads everything below the current folder, and writes to the `locale` there.
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        unwanted = shutil.ignore_patterns("__pycache__", "wordlists")
        for name in _FOLDERS:
            shutil.copytree(ROOT / name, name, ignore=unwanted)
        Path("locale").mkdir()
        call_command("makemessages", "--locale=en", "--add-location=file", verbosity=0)
        return polib.pofile("locale/en/LC_MESSAGES/django.po")


def hidden_messages() -> Iterator[str]:
    """Name the places where a message is inside an f-string, which xgettext may not look into."""
    for path in (path for name in _FOLDERS for path in (ROOT / name).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.JoinedStr) and any(map(_is_message, ast.walk(node))):
                yield f"{path.relative_to(ROOT)}:{node.lineno}"


def _is_message(node: ast.AST) -> bool:
    name = getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""
    return name == "_" or "gettext" in name
