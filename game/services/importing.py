"""Importing words: preview, stage in short batches, then publish in one step."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import timedelta

from django.db import connection, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from game.models import StagedWord, Word, WordImport, WordList
from game.rules.keyboards import likely_language, propose_keyboard
from game.services import daily, editing
from game.services.errors import BadInput, Conflict
from game.wordfiles import Entry, Note, Status, WordFile, WordFileError, read_words

_BATCH = 2_000  # Holds SQLite's one write lock for some tens of milliseconds.
_PREVIEW_LIFETIME = timedelta(days=1)

# An import adds and promotes. It never demotes a word, and never unblocks one.
_PUBLISH = """
    INSERT INTO game_word AS word
        (word_list_id, text, definition, is_answer, is_removed, is_blocked, is_edited)
    SELECT %s, text, definition, is_answer, FALSE, FALSE, TRUE
    FROM game_stagedword WHERE word_import_id = %s
    ON CONFLICT (word_list_id, text) DO UPDATE SET
        definition = COALESCE(NULLIF(excluded.definition, ''), word.definition),
        is_answer = (word.is_answer OR excluded.is_answer) AND NOT word.is_blocked,
        is_removed = FALSE,
        is_edited = TRUE
"""


@dataclass
class Preview:
    """What an import would do. `file` also has the duplicates, refusals and skipped lines."""

    word_list: WordList
    file: WordFile
    as_answers: bool
    new: list[Entry] = field(default_factory=list)
    updated: list[Entry] = field(default_factory=list)
    unchanged: list[Entry] = field(default_factory=list)

    @property
    def changes(self) -> int:
        return len(self.new) + len(self.updated)

    def makes_answer(self, entry: Entry) -> bool:
        return entry.status.is_answer if entry.status else self.as_answers


def preview_import(*, word_list: WordList, data: bytes | str, as_answers: bool) -> Preview:
    """Compare a file with a list. A list with no keyboard is given one, unsaved."""
    return _compare(word_list, _read(data, word_list.language, word_list.length), as_answers)


def preview_new_list(
    *, word_list: WordList, data: bytes | str, as_answers: bool, length: int | None
) -> Preview:
    """Preview an unsaved list, taking from the file the language and length that are not given."""
    file = _read(data, word_list.language or "en", length)
    if not word_list.language:
        word_list.language = likely_language(_letters_in(file))
        if word_list.language != "en":
            file = _read(data, word_list.language, length)
    word_list.length = file.length
    return _compare(word_list, file, as_answers)


def stage(preview: Preview, progress: Callable[[int], object] | None = None) -> WordImport:
    word_list = preview.word_list
    word_import = WordImport.objects.create(word_list=word_list, keyboard=word_list.keyboard)
    # In the index's order, so that publishing has the least to do.
    entries = sorted([*preview.new, *preview.updated], key=lambda entry: entry.text)
    for start in range(0, len(entries), _BATCH):
        batch = [
            StagedWord(
                word_import_id=word_import.pk,
                text=entry.text,
                definition=entry.definition,
                is_answer=preview.makes_answer(entry),
            )
            for entry in entries[start : start + _BATCH]
        ]
        StagedWord.objects.bulk_create(batch)
        if progress:
            progress(start + len(batch))
    return word_import


@transaction.atomic
def publish(*, word_list: WordList, import_id: int) -> int:
    """Apply a staged import whole, and return how many words it added or changed."""
    daily.lock_list(word_list)
    word_list.refresh_from_db()
    word_import = WordImport.objects.filter(
        pk=import_id, word_list=word_list, is_spent=False
    ).first()
    if word_import is None:
        raise Conflict(_("That import has been applied already, or has expired."))
    if not word_list.keyboard:
        editing.fit_keyboard(word_list, word_import.keyboard)
        word_list.save()
    sample = word_import.words.values_list("text", flat=True).first()
    if word_list.keyboard != word_import.keyboard or (sample and not word_list.can_spell(sample)):
        raise Conflict(_("The list has changed since the preview. Please import again."))
    with connection.cursor() as cursor:
        cursor.execute(_PUBLISH, [word_list.pk, import_id])
        count: int = cursor.rowcount
    cancel(import_id=import_id)
    editing.words_changed(word_list)
    return count


def cancel(*, import_id: int) -> None:
    WordImport.objects.filter(pk=import_id).update(is_spent=True)


def discard_spent() -> None:
    """Delete, in short batches, the imports that were applied, cancelled or abandoned."""
    abandoned = WordImport.objects.filter(created_at__lt=timezone.now() - _PREVIEW_LIFETIME)
    abandoned.update(is_spent=True)
    for word_import in WordImport.objects.filter(is_spent=True):
        batch = word_import.words.values("pk")[: 5 * _BATCH]
        while StagedWord.objects.filter(pk__in=batch).delete()[0]:
            continue
        word_import.delete()


def exported_words(
    word_list: WordList, *, answers_only: bool = False
) -> Iterator[tuple[str, str, Status]]:
    """Yield word, definition and status in code-point order, whatever the database's collation."""
    words = word_list.words.answers() if answers_only else word_list.words.in_use()
    for text, definition, is_answer in sorted(words.values_list("text", "definition", "is_answer")):
        yield text, definition, Status(is_answer)


def _read(data: bytes | str, language: str, length: int | None) -> WordFile:
    try:
        return read_words(data, language=language, length=length)
    except WordFileError as error:
        raise BadInput(str(error)) from error


def _letters_in(file: WordFile) -> set[str]:
    return set("".join(entry.text for entry in file.entries))


def _compare(word_list: WordList, file: WordFile, as_answers: bool) -> Preview:
    if not word_list.keyboard and file.entries:
        borrowed = word_list.guesses_from.alphabet if word_list.guesses_from else ""
        letters = _letters_in(file) | set(borrowed)
        editing.fit_keyboard(word_list, propose_keyboard(letters, word_list.language))
    columns = ("text", "definition", "is_answer", "is_removed", "is_blocked")
    rows = Word.objects.filter(word_list=word_list.pk or 0).values_list(*columns)
    stored = {row[0]: row[1:] for row in rows}
    borrowed_blocks = Word.objects.filter(word_list=word_list.guesses_from_id or 0, is_blocked=True)
    for text in borrowed_blocks.values_list("text", flat=True):
        stored.setdefault(text, ("", False, True, True))
    preview, alphabet = Preview(word_list, file, as_answers), set(word_list.alphabet)
    for entry in file.entries:
        definition, is_answer, is_removed, is_blocked = stored.get(
            entry.text, ("", False, True, False)
        )
        promotes = preview.makes_answer(entry) and not is_answer
        if foreign := set(entry.text) - alphabet:
            reason = _("The list's keyboard has no %s.") % word_list.capitals(min(foreign))
            file.refused.append(Note(entry.line, entry.text, reason))
        elif is_blocked and (promotes or is_removed):
            file.refused.append(Note(entry.line, entry.text, _("This word is blocked.")))
        elif is_removed:
            preview.new.append(entry)
        elif promotes or entry.definition not in ("", definition):
            preview.updated.append(entry)
        else:
            preview.unchanged.append(entry)
    file.refused.sort()
    return preview
