"""What importing a file would do to a list. Nothing here writes."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import islice
from typing import NamedTuple

from django.utils.translation import gettext as _

from game.models import Word, WordList
from game.rules.languages import find_language, foreign_letters, guess_language
from game.services.errors import BadInput
from game.services.words import editing, keyboards, list_editing, lists, mature_words, spellings
from game.wordfiles import Choices, Entry, Note, Status, WordFile, WordFileError, read_words

AUTOMATIC = Choices()
_SAMPLE_ROWS = 8
_ABSENT = Status(is_removed=True)
_status = cache(Status)  # Cached, so that a long list's rows share the few distinct statuses.


class Row(NamedTuple):
    """A word as it is stored."""

    text: str
    definition: str
    status: Status


@dataclass
class Preview:
    """`file` also has the doubts, duplicates, refusals and skipped lines."""

    word_list: WordList
    file: WordFile
    new: list[Row] = field(default_factory=list)
    updated: list[Row] = field(default_factory=list)
    unchanged: list[Row] = field(default_factory=list)
    # The words whose definition is replaced, each with its old one; and those blocked or removed.
    replaced: list[tuple[Row, str]] = field(default_factory=list)
    taken_away: list[Row] = field(default_factory=list)
    # Whether the preview has proposed a keyboard and set it on `word_list`, without saving it.
    new_keyboard: bool = False
    new_keys: str = ""  # Letters of its language that the list's keyboard lacked, and now has.
    is_language_guessed: bool = False

    @property
    def changes(self) -> int:
        return len(self.new) + len(self.updated)

    @property
    def samples(self) -> list[Row]:
        kinds = (self.new, self.updated, self.unchanged)
        return [row for rows in kinds for row in rows[:_SAMPLE_ROWS]][:_SAMPLE_ROWS]

    @property
    def lacks_keys(self) -> bool:
        letters = self.word_list.folding.fold("".join(_letters_in(self.file)))
        return not set(letters) <= set(self.word_list.alphabet)

    @property
    def not_for_children(self) -> list[str]:
        """The new or changed answers that this list will not draw."""
        rows = [*self.new, *self.updated] if self.word_list.for_children else []
        return [
            text
            for text, _definition, status in rows
            if status.is_answer and mature_words.is_mature(self.word_list, text, status.is_mature)
        ]

    @property
    def warning(self) -> str:
        """Warn if a first import has letters that the list's language does not use.

        Once a list has a keyboard, words that it cannot type are refused instead.
        """
        word_list = self.word_list
        letters = set("".join(row.text for row in self.new)) if self.new_keyboard else set()
        if not (foreign := foreign_letters(letters, word_list.language)):
            return ""
        # Translators: %(language)s is a code such as "es".
        message = _(
            "The language %(language)s does not use %(letters)s, as in %(word)s. "
            "Check the list's language and the file's encoding."
        )
        likely = find_language(guess_language(letters))
        if likely.alphabet and not foreign_letters(letters, likely.code):
            # Translators: %(name)s is a language.
            message += " " + _("The letters would fit %(name)s (%(code)s).")
        return message % {
            "name": likely.name,
            "code": likely.code,
            "language": word_list.language,
            "letters": ", ".join(word_list.capitals(letter) for letter in sorted(foreign)),
            "word": next(row.text for row in self.new if foreign.intersection(row.text)),
        }


def preview_import(
    *,
    word_list: WordList,
    data: bytes | str,
    as_answers: bool,
    choices: Choices = AUTOMATIC,
    affixes: bytes | None = None,
) -> Preview:
    file = _read(data, affixes, word_list, word_list.length, choices)
    return _compare(word_list, file, as_answers)


def preview_new_list(
    *,
    slug: str,
    data: bytes | str,
    as_answers: bool,
    choices: Choices = AUTOMATIC,
    affixes: bytes | None = None,
    name: str | None = None,
    language: str | None = None,
    length: int | None = None,
    guesses_from: WordList | None = None,
    is_strict: bool = False,
    folds: str = "",
) -> Preview:
    """Preview an unsaved list. What is not given comes from `guesses_from`, else from the file."""
    if guesses_from:
        language, length = language or guesses_from.language, length or guesses_from.length
    word_list = WordList(
        slug=slug,
        name=name or slug,
        language=language or "",
        guesses_from=guesses_from,
        is_strict=is_strict,
    )
    file = _read(data, affixes, word_list, length, choices)
    if not word_list.language:
        word_list.language = guess_language(_usual_letters(file))
        if word_list.language != "en":
            # Read the file again with that language's rules for letter case. Keep the encoding and
            # the doubts of the first reading.
            doubts, encoding = file.doubts, file.reading.encoding
            file = _read(data, affixes, word_list, length, replace(choices, encoding=encoding))
            file.doubts = doubts
    word_list.length = file.length
    word_list.own_folds = keyboards.clean_folds(
        folds, language=word_list.language, length=file.length
    )
    preview = _compare(word_list, file, as_answers)
    preview.is_language_guessed = not language
    list_editing.check_new_list(word_list)
    return preview


def stored_rows(word_list: WordList) -> Iterator[Row]:
    words = Word.objects.filter(word_list=word_list.pk or 0)
    for text, definition, *status in words.values_list("text", "definition", *Status._fields):
        yield Row(text, definition, _status(*status))


def _read(
    data: bytes | str,
    affixes: bytes | None,
    word_list: WordList,
    length: int | None,
    choices: Choices,
) -> WordFile:
    try:
        return read_words(
            data,
            affixes=affixes,
            language=word_list.language,
            length=length,
            choices=choices,
            read_as=word_list.read_as,
        )
    except WordFileError as error:
        raise BadInput(str(error)) from error


def _letters_in(file: WordFile) -> set[str]:
    return set("".join(entry.text for entry in file.entries))


def _usual_letters(file: WordFile) -> set[str]:
    """The letters in over 1 in 200 words, so that loan words like FJÖRD do not set the language."""
    words_with = Counter(letter for entry in file.entries for letter in set(entry.text))
    return {letter for letter, words in words_with.items() if words > len(file.entries) / 200}


def _compare(word_list: WordList, file: WordFile, as_answers: bool) -> Preview:
    preview = Preview(word_list, file, new_keyboard=bool(file.entries) and not word_list.keyboard)
    if preview.new_keyboard:
        keyboards.give_national_keyboard(word_list, _letters_in(file))
    elif word_list.keyboard:
        preview.new_keys = _add_missing_keys(word_list, _letters_in(file))
    _restore_accents(word_list, file)
    _note_letters_without_guesses(word_list, file)
    stored = {row.text: row for row in stored_rows(word_list)}
    borrowed_blocks = set(lists.borrowed_blocks(word_list).values_list("text", flat=True))
    for entry in file.entries:
        old, wanted = stored.get(entry.text), entry.status or _status(as_answers)
        was = old.status if old else _ABSENT
        is_brought_in = not (wanted.is_blocked or wanted.is_removed) and (
            was.is_removed or (wanted.is_answer and not was.is_answer)
        )
        if fault := editing.spelling_fault(word_list, entry.text):
            file.refused.append(Note(entry.line, entry.text, fault))
        elif is_brought_in and (was.is_blocked or entry.text in borrowed_blocks):
            file.refused.append(Note(entry.line, entry.text, _("This word is blocked.")))
        else:
            _sort_row(preview, old, _merged(old, entry, wanted))
    file.refused.sort()
    return preview


def _restore_accents(word_list: WordList, file: WordFile) -> None:
    if respelt := spellings.true_spellings(word_list, [entry.text for entry in file.entries]):
        file.entries = [
            entry._replace(text=respelt.get(entry.text, entry.text)) for entry in file.entries
        ]
        notice = _("Words that were given their accents: %(count)d, such as %(samples)s.")
        samples = ", ".join(islice(respelt.values(), _SAMPLE_ROWS))
        file.notices.append(notice % {"count": len(respelt), "samples": samples})


def _note_letters_without_guesses(word_list: WordList, file: WordFile) -> None:
    """The bundled German list reads ß as ss, so it gives a list with a ß key no guess for it."""
    if (source := word_list.guesses_from) and (unknown := _letters_in(file) & {*source.read_as}):
        notice = _("%(source)s has no words with %(letter)s, so only this list's own are guesses.")
        file.notices.append(notice % {"source": source, "letter": min(unknown)})


def _add_missing_keys(word_list: WordList, letters: set[str]) -> str:
    """If a keyboard lacks letters that its language has and the file needs, complete it.

    Adding only the letters of a few new answers would give those answers away.
    """
    language, before = find_language(word_list.language), set(word_list.alphabet)
    needed = letters & language.alphabet
    if set(word_list.folding.fold("".join(needed))) - before:
        keyboards.add_keys(word_list, [*needed, *language.keyboard, *language.folds])
    return "".join(sorted(set(word_list.alphabet) - before))


def _merged(old: Row | None, entry: Entry, wanted: Status) -> Row:
    """Return a word's row as it will be after the import.

    A file can add a word or make it an answer, and can block or remove it. It never unblocks.
    """
    if old is None:
        return Row(entry.text, entry.definition, wanted)
    was = old.status
    is_blocked = was.is_blocked or wanted.is_blocked
    is_removed = wanted.is_removed or (was.is_removed and is_blocked)
    is_answer = (was.is_answer or wanted.is_answer) and not (is_blocked or is_removed)
    is_mature = was.is_mature if wanted.is_mature is None else wanted.is_mature
    status = _status(is_answer, is_removed, is_blocked, is_mature)
    return Row(entry.text, entry.definition or old.definition, status)


def _sort_row(preview: Preview, old: Row | None, row: Row) -> None:
    if old is None or (old.status.is_removed and not row.status.is_removed):
        preview.new.append(row)
    elif row == old:
        preview.unchanged.append(row)
    else:
        preview.updated.append(row)
    if old and old.definition not in ("", row.definition):
        preview.replaced.append((row, old.definition))
    if old and (
        row.status.is_blocked > old.status.is_blocked
        or row.status.is_removed > old.status.is_removed
    ):
        preview.taken_away.append(row)
