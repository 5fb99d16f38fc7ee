"""Add the code's new messages to every catalogue and compile them, or only check them."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import django
import polib
from django.conf import settings
from django.utils.translation import to_locale

from scripts.translations.extraction import ROOT, current_messages, hidden_messages
from scripts.translations.faults import faults_in

_MOST_SHOWN = 20  # For each language.


def update(path: Path, source: polib.POFile) -> None:
    """A message whose English has changed keeps its old translation, marked as fuzzy."""
    with tempfile.NamedTemporaryFile(suffix=".pot") as template:
        source.metadata.pop("POT-Creation-Date", None)
        source.metadata["Project-Id-Version"], source.header = "Wordhall", "Wordhall's interface."
        source.save(template.name)
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            language = f"--locale={path.parents[1].name}.UTF-8"
            _run("msginit", "--no-translator", language, "-i", template.name, "-o", path)
        _run("msgmerge", "--quiet", "--previous", path, template.name, "-o", path)
    _run("msgattrib", "--no-obsolete", "--no-wrap", "--add-location=file", path, "-o", path)
    _run("msgfmt", path, "-o", path.with_suffix(".mo"))


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing")
    only_checks = parser.parse_args().check
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(WORDHALL_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="config.settings")
        django.setup()
        source = current_messages()
    report = [f"{place}: Take the message out of the f-string" for place in hidden_messages()]
    for code, _name in settings.LANGUAGES:
        if code == settings.LANGUAGE_CODE:
            continue
        path = ROOT / "locale" / to_locale(code) / "LC_MESSAGES" / "django.po"
        if not only_checks:
            update(path, source)
        faults = list(faults_in(path, source)) if path.exists() else ["There is no catalogue"]
        report += [f"{code}: {fault}" for fault in faults[:_MOST_SHOWN]]
        if len(faults) > _MOST_SHOWN:
            report.append(f"{code}: and {len(faults) - _MOST_SHOWN} more")
    if report:
        sys.exit("\n".join([*report, "Mend these, and run `make translations`."]))


if __name__ == "__main__":
    main()
