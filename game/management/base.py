from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils import translation

from game.models import WordList
from game.services import errors
from game.services.words import lists
from game.wordfiles import MAX_BYTES


class GameCommand(BaseCommand):
    """Speaks English, and turns a service's refusal into one line and a failing exit status."""

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            with translation.override("en"):
                return super().execute(*args, **options)
        except errors.Refusal as refusal:
            raise CommandError(str(refusal)) from refusal

    def existing_list(self, slug: str) -> WordList:
        word_list = lists.any_list(slug)
        if word_list is None:
            known = ", ".join(WordList.objects.order_by("slug").values_list("slug", flat=True))
            raise CommandError(f"There is no list {slug!r}. The lists are: {known}.")
        return word_list

    def read_file(self, path: Path) -> bytes:
        try:
            with path.open("rb") as file:
                return file.read(MAX_BYTES + 1)  # Enough for the reader to see that it is too big.
        except OSError as error:
            raise CommandError(f"Cannot read {path}: {error.strerror}.") from error

    def show_progress(self, what: str, done: int, total: int) -> None:
        """Report progress on standard error, so that standard output can be piped.

        A terminal gets one line that is updated. Anything else gets a line for each tenth of the
        work.
        """
        tenth, last = 10 * done // total, getattr(self, "_last_tenth", 0)
        self._last_tenth = tenth
        line = f"{what} {done:,} of {total:,}"
        if self.stderr.isatty():
            self.stderr.write(f"\r{line}", str, ending="\n" if done == total else "")
        elif tenth != last:
            self.stderr.write(line, str)
