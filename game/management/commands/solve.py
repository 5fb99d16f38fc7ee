from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from game import analysis
from game.management.base import GameCommand
from game.rules.folding import STRICT
from game.rules.letters import is_letters, normalise
from game.services.coach.lexicons import unrestricted_lexicon_of
from game.services.words import lists
from game.wordfiles import WordFileError, read_words


class Command(GameCommand):
    help = "Let the coach play every answer of a list."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        source = parser.add_mutually_exclusive_group()
        source.add_argument("--list", dest="slug", help="default: the site's default list")
        source.add_argument("--answers", type=Path, metavar="FILE")
        parser.add_argument("--guesses", type=Path, metavar="FILE", help="with --answers")
        parser.add_argument("--opener", metavar="WORD", help="default: the coach's own")
        parser.add_argument("--hard", action="store_true")

    def handle(
        self, *, slug: str | None, answers: Path | None, guesses: Path | None, **options: Any
    ) -> None:
        opener = normalise(options["opener"] or "")
        if answers:
            words = self.words_in(answers)
            extra = self.words_in(guesses, len(words[0])) if guesses else []
            codes = analysis.WordCodes(STRICT)
            lexicon = analysis.Lexicon(map(codes.encode, words), codes.learn([*words, *extra]))
        elif guesses:
            raise CommandError("--guesses goes with --answers.")
        else:
            word_list = self.existing_list(slug) if slug else lists.find_list()
            lexicon, codes = unrestricted_lexicon_of(word_list)
            opener = word_list.normalise(options["opener"] or "")
        if opener and not is_letters(opener):
            raise CommandError("--opener must be a word.")
        progress = partial(self.show_progress, "Solved")
        try:
            solution = analysis.solve(
                lexicon, codes.encode(opener) or None, options["hard"], progress
            )
        except ValueError as error:
            raise CommandError(str(error)) from error
        self.stdout.write(f"Opening with {codes.spell(solution.opener)}")
        for turns, count in solution.distribution.items():
            self.stdout.write(f"{turns}: {count}")
        self.stdout.write(f"total={solution.total} mean={solution.mean:.4f} worst={solution.worst}")

    def words_in(self, path: Path, length: int | None = None) -> list[str]:
        try:
            file = read_words(self.read_file(path), length=length)
        except WordFileError as error:
            raise CommandError(f"{path}: {error}") from error
        if not file.entries:
            raise CommandError(f"{path} has no words of the right length.")
        if left_out := len(file.refused) + len(file.skipped) + file.other_lengths.total():
            self.stderr.write(
                f"{path}: left out {left_out} that are not {file.length}-letter words"
            )
        return [entry.text for entry in file.entries]
