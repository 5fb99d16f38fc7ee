"""The command line: `python -m scripts.wordlists` builds, and `... coverage` measures."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.wordlists import sources
from scripts.wordlists.blocking import flagged_words
from scripts.wordlists.build import WordList, build_lists, write_list
from scripts.wordlists.coverage import ReferenceListError, coverage_report
from scripts.wordlists.curation import read_curation, read_words
from scripts.wordlists.multilingual.archives import Archives, read_pins
from scripts.wordlists.multilingual.frequencies import read_frequencies
from scripts.wordlists.multilingual.material import gather
from scripts.wordlists.multilingual.recipes import RECIPES
from scripts.wordlists.multilingual.review import read_review
from scripts.wordlists.multilingual.selection import select
from scripts.wordlists.scowl import parse_scowl
from scripts.wordlists.wordnet import parse_wordnet

BUNDLED_FOLDER = Path(__file__).resolve().parents[2] / "game" / "wordlists"
LANGUAGES = ["en", *(recipe.language for recipe in RECIPES)]


def main(argv: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(argv)
    try:
        if options.command == "coverage":
            report = coverage_report(
                options.lists, options.language, options.answers, options.guesses
            )
            print("\n".join(report))
        else:
            with TemporaryDirectory() as temporary:
                _build(options, options.downloads or Path(temporary))
    except (sources.SourceError, ReferenceListError, OSError) as error:
        sys.exit(str(error))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m scripts.wordlists", description="Rebuild the bundled word lists."
    )
    for flags, default, purpose in [
        (["--scowl"], "/usr/share/dict/scowl", "SCOWL's word files (default: %(default)s)"),
        (["--wordnet"], "/usr/share/wordnet", "WordNet's database (default: %(default)s)"),
        (["--downloads", "--npm"], None, "where packages are kept (default: fetch them afresh)"),
        (["--lists"], BUNDLED_FOLDER, "the lists to write or measure (default: game/wordlists)"),
    ]:
        parser.add_argument(*flags, type=Path, default=default, metavar="FOLDER", help=purpose)
    parser.add_argument(
        "--only",
        action="append",
        choices=LANGUAGES,
        metavar="CODE",
        help="build just this language; may be repeated (default: all of %(choices)s)",
    )
    commands = parser.add_subparsers(dest="command")
    coverage = commands.add_parser("coverage", help="measure against a reference; build nothing")
    coverage.add_argument("answers", type=Path, help="the reference's answers, one a line")
    coverage.add_argument("guesses", type=Path, nargs="?", help="its guesses, one a line")
    coverage.add_argument("--language", default="en", metavar="CODE", help="(default: en)")
    return parser


def _build(options: argparse.Namespace, downloads: Path) -> None:
    languages = options.only or LANGUAGES
    archives = Archives(downloads, read_pins())
    lists = _english(options.scowl, options.wordnet, archives) if "en" in languages else []
    lists += [
        select(recipe, gather(recipe, archives), read_review(recipe.language))
        for recipe in RECIPES
        if recipe.language in languages
    ]
    # Nothing is written until every source has been read.
    for word_list in lists:
        write_list(word_list, options.lists)
        print(
            f"{word_list.slug}: {len(word_list.guesses):,} guesses, "
            f"{len(word_list.answers):,} answers, "
            f"{sum(map(bool, word_list.answers.values())):,} defined, "
            f"{len(word_list.familiarity):,} familiar, "
            f"{len(word_list.blocked):,} blocked"
        )


def _english(scowl: Path, wordnet: Path, archives: Archives) -> list[WordList]:
    npm = archives.folder
    return build_lists(
        scowl=parse_scowl(sources.SCOWL.read(scowl)),
        wordnet=parse_wordnet(sources.WORDNET.read(wordnet)),
        extra_guesses=set(sources.WORD_LIST.read(npm).split()),
        flagged=flagged_words(sources.NAUGHTY_WORDS.read(npm), sources.CUSS.read(npm)),
        curation=read_curation(),
        zipf=read_frequencies("en", archives),
        mature=read_words(BUNDLED_FOLDER / "mature" / "en.txt"),
    )


if __name__ == "__main__":
    main()
