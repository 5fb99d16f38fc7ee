"""Runs the first release on each database, and keeps what it stored and showed, for `tests/stored`.

git worktree add ../first 25f0f81 && python3 -m venv ../first/.venv
../first/.venv/bin/pip install -r ../first/requirements.txt "psycopg[binary,pool]" time-machine
python -m scripts.first_release ../first ../first/.venv/bin/python tests/stored/release-1
"""

import json
import shutil
import signal
import subprocess
import tempfile
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from scripts.first_release_history import WORDS, History
from scripts.servers import Postgres, Site, at_moment

_JULY, _AUGUST = "2026-07-30T14:00:00Z", "2026-08-02T14:00:00Z"
_ONE_WORD_IN = 400


def shorten_lists(folder: Path) -> None:
    """Whole lists would make each stored file several megabytes. The upgrade loads the rest."""
    for word_list in folder.glob("en-*"):
        kept = {*(word_list / "answers.txt").read_text().split()[::_ONE_WORD_IN], *WORDS}
        for file in word_list.iterdir():
            lines = file.read_text("utf-8").splitlines(keepends=True)
            file.write_text("".join(line for line in lines if line.split()[0] in kept), "utf-8")


def record(site: Site, program: Sequence[str], target: Path) -> None:
    history = History(site)
    for moment, play in ((_JULY, history.play_july), (_AUGUST, history.play_august)):
        site.program = at_moment(program, moment)
        try:
            site.start()
            play()
        finally:
            site.stop(signal.SIGTERM)
    target.mkdir(parents=True)
    site.run("backup", target / "backup.zip").check_returncode()
    notes = json.dumps(history.notes, ensure_ascii=False, indent=1)
    (target / "notes.json").write_text(f"{notes}\n", "utf-8")


def dump(postgres: Postgres, url: str) -> str:
    command = [f"{postgres.bin}/pg_dump", "--no-owner", "--inserts", url]
    lines = subprocess.check_output(command, encoding="utf-8").splitlines(keepends=True)
    # Only statements are kept, so that any version of PostgreSQL can load it without psql.
    return "".join(line for line in lines if not line.startswith(("--", "\\", "SET ", "\n")))


def main() -> None:
    parser = ArgumentParser(description="Record a site of the first release.")
    parser.add_argument("source", type=Path, help="a checkout of the first release")
    parser.add_argument("python", type=Path, help="an interpreter with its requirements")
    parser.add_argument("target", type=Path, help="the folder to make")
    parser.add_argument("--whole-lists", action="store_true", help="keep every bundled word")
    options = parser.parse_args()
    target = options.target.absolute()
    with tempfile.TemporaryDirectory() as scratch, Postgres() as postgres:
        code = Path(scratch, "code")
        shutil.copytree(options.source, code, ignore=shutil.ignore_patterns(".*"))
        if not options.whole_lists:
            shorten_lists(code / "game" / "wordlists")
        program = (str(options.python.absolute()), str(code / "manage.py"))
        record(Site(Path(scratch, "sqlite")), program, target / "sqlite")
        url = postgres.new_database("wordhall")
        record(Site(Path(scratch, "postgresql"), DATABASE_URL=url), program, target / "postgresql")
        (target / "postgresql" / "database.sql").write_text(dump(postgres, url), "utf-8")


if __name__ == "__main__":
    main()
