"""Runs the benchmarks on a scratch site. Name some to run only those."""

import argparse
import os
import tempfile
from importlib import import_module

import django

SECTIONS = (
    "requests",
    "languages",
    "stats",
    "downloads",
    "reviews",
    "coach",
    "solver",
    "imports",
    "long_list",
    "scale",
    "leagues",
    "sets",
    "live",
    "load",
    "crowd",
    "backups",
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="|".join(SECTIONS))
    sections = parser.parse_args().sections or SECTIONS
    if unknown := set(sections) - set(SECTIONS):
        parser.error(f"there is no benchmark called {unknown.pop()}")
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("DATABASE_URL", None)  # Never the host's own data.
        os.environ.update(WORDHALL_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="config.settings")
        django.setup()
        import_module("config.hosting.upgrades").bring_up_to_date(lambda line: None)
        for name in sections:
            section = import_module(f"scripts.bench.{name}")
            print(f"\n{name}: {str(section.__doc__).splitlines()[0]}", flush=True)
            section.run()


if __name__ == "__main__":
    main()
