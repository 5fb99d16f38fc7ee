from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import CommandError

from game.management.base import GameCommand
from game.models import WordList
from game.rules import MAX_LENGTH, MIN_LENGTH
from game.services import importing, lists

_NOTES_SHOWN = 20
_LONG_WORK = 10_000
_NEW_LIST_OPTIONS = ("name", "language", "length", "guesses_from")


class Command(GameCommand):
    help = (
        "Add the words of a text, CSV, TSV, xlsx or JSON file to a list, creating it if it is new."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("file", type=Path)
        parser.add_argument("--answers", action="store_true", help="the words may be answers")
        parser.add_argument("--dry-run", action="store_true", help="report, and change nothing")
        new = parser.add_argument_group("for a new list")
        new.add_argument("--name", help="default: the slug")
        new.add_argument("--language", help="such as es or tr; default: judged by the letters")
        lengths = range(MIN_LENGTH, MAX_LENGTH + 1)
        new.add_argument("--length", type=int, choices=lengths, help="default: the commonest")
        new.add_argument("--guesses-from", metavar="SLUG", help="also accept this list's words")

    def handle(self, *, slug: str, file: Path, dry_run: bool, **options: Any) -> None:
        data = self.read_file(file)
        if len(data) > 10 * _LONG_WORK:
            self.stderr.write(f"Reading {file}", str)
        preview = self.preview(slug, data, options)
        self.report(preview)
        if not preview.changes and not preview.unchanged:
            raise CommandError(f"{file} has no words that fit this list.")
        if dry_run:
            self.stdout.write("Dry run: nothing was changed.")
        elif preview.changes:
            self.apply(preview)

    def preview(self, slug: str, data: bytes, options: dict[str, Any]) -> importing.Preview:
        if word_list := lists.any_list(slug):
            for name in _NEW_LIST_OPTIONS:
                current = getattr(word_list, name)
                if options[name] not in (None, getattr(current, "slug", current)):
                    raise CommandError(f"{slug} exists already. Change its {name} in the admin.")
            return importing.preview_import(
                word_list=word_list, data=data, as_answers=options["answers"]
            )
        source = self.existing_list(options["guesses_from"]) if options["guesses_from"] else None
        word_list = WordList(
            slug=slug,
            name=options["name"] or slug,
            language=options["language"] or (source.language if source else ""),
            guesses_from=source,
            is_published=False,  # Until its words are in.
        )
        length = options["length"] or (source.length if source else None)
        preview = importing.preview_new_list(
            word_list=word_list, data=data, as_answers=options["answers"], length=length
        )
        try:
            word_list.full_clean()
        except ValidationError as error:
            problems = (f"{field}: {' '.join(said)}" for field, said in error.message_dict.items())
            raise CommandError(" ".join(problems)) from error
        return preview

    def apply(self, preview: importing.Preview) -> None:
        word_list, is_new = preview.word_list, preview.word_list.pk is None
        progress = partial(self.show_progress, "Staged", total=preview.changes)
        if is_new:
            word_list.save()
        try:
            staged = importing.stage(preview, progress if preview.changes > _LONG_WORK else None)
            importing.publish(word_list=word_list, import_id=staged.pk)
        except BaseException:
            if is_new:
                word_list.delete()
            raise
        importing.discard_spent()
        if is_new:
            WordList.objects.filter(pk=word_list.pk).update(is_published=True)
            self.stdout.write(
                f"Created {word_list.slug}: {word_list.length} letters, "
                f"language {word_list.language}, keyboard {word_list.keyboard}"
            )
        if lists.has_answers(word_list):
            self.stdout.write(f"Play it at /?list={word_list.slug}")
        else:
            self.stdout.write("The list has no answers yet: import some with --answers.")

    def report(self, preview: importing.Preview) -> None:
        file = preview.file
        for verb, notes in (("skipped", file.skipped), ("refused", file.refused)):
            for note in notes[:_NOTES_SHOWN]:
                self.stdout.write(f"Line {note.line}: {verb} {note.text!r}. {note.reason}")
            if len(notes) > _NOTES_SHOWN:
                self.stdout.write(f"… and {len(notes) - _NOTES_SHOWN:,} more {verb}.")
        self.stdout.write(
            f"{len(preview.new)} new, {len(preview.updated)} updated, "
            f"{len(preview.unchanged)} already there, {len(file.duplicates)} duplicate, "
            f"{len(file.refused)} refused, {file.other_lengths.total()} of other lengths."
        )
        if file.other_lengths:
            counts = (
                f"{n} of {length} letters" for length, n in sorted(file.other_lengths.items())
            )
            samples = ", ".join(file.other_length_samples)
            self.stdout.write(f"Left out {', '.join(counts)}, such as {samples}.")
