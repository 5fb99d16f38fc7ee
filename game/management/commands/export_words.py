from argparse import ArgumentParser
from typing import Any

from game.management.base import GameCommand
from game.services import importing


class Command(GameCommand):
    help = "Print a list's words, one a line, in lower case."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("--answers", action="store_true", help="only the possible answers")

    def handle(self, *, slug: str, answers: bool, **options: Any) -> str:
        words = importing.exported_words(self.existing_list(slug), answers_only=answers)
        return "\n".join(text for text, _definition, _status in words)
