"""From a file to its words, sorted into accepted, repeated and refused."""

import re
from collections.abc import Mapping
from statistics import multimode

from game.rules import MAX_CODE_POINTS, MAX_LENGTH, MIN_LENGTH
from game.rules.letters import is_letters, mixes_alphabets, normalise
from game.wordfiles import export, limits
from game.wordfiles.affix_file import is_affix_file
from game.wordfiles.cells import are_listed_words, clean_text, shorten, why_not_a_word
from game.wordfiles.columns import describe_columns, find_layout
from game.wordfiles.delimited import split_text
from game.wordfiles.encoding import decode, unreadable
from game.wordfiles.extract import NO_WORD, extract_words, split_at_spaces
from game.wordfiles.hunspell import split_hunspell
from game.wordfiles.inflections import InflectedDictionary
from game.wordfiles.json_table import split_literals
from game.wordfiles.legacy_encodings import encoding_doubts
from game.wordfiles.results import Choices, Doubt, Entry, Note, WordFile, WordFileError
from game.wordfiles.skipped_rows import skip_non_word_rows
from game.wordfiles.spelling import CYRILLIC_APOSTROPHE, MARKS, Spelling, word_length
from game.wordfiles.table import Table
from game.wordfiles.translation import format_number, ngettext
from game.wordfiles.translation import gettext as _
from game.wordfiles.workbook import split_workbook

_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html|table)", re.IGNORECASE)
_CODE_BLOCK = re.compile(r"^```\w*", re.MULTILINE)  # As copied from a chat.
_LETTERS = re.compile(rf"[^\W\d_](?:[^\W\d_]|[{MARKS}]|{CYRILLIC_APOSTROPHE})*+")
_NO_CHOICES = Choices()


def read_words(
    data: bytes | str,
    *,
    language: str = "en",
    length: int | None = None,
    choices: Choices = _NO_CHOICES,
    read_as: Mapping[str, str] | None = None,
    affixes: bytes | None = None,
) -> WordFile:
    """Read an uploaded file or pasted text, in whatever format its content shows.

    `language` is "" if it is not known. Without `length`, the commonest playable one is taken.
    `read_as` respells each word before its length is judged, as in {"œ": "oe"}.
    `affixes` is a Hunspell dictionary's .aff file, whose inflected forms come in as guesses.
    The only exception raised is `WordFileError`.
    """
    _check_files(data.encode(errors="replace") if isinstance(data, str) else data, affixes)
    dictionary = None
    if affixes is None:
        table, encoding = read_table(data, language, choices.encoding)
    else:
        dictionary = InflectedDictionary(data, affixes, language, choices.encoding)
        table, encoding = dictionary.table, dictionary.encoding
    skip_non_word_rows(table, length, choices.first_row)
    if choices.first_row is not None and (choices.first_row < 1 or not table.rows):
        raise WordFileError(_("The file has no words from row %d on.") % choices.first_row)
    split_at_spaces(table)
    columns = describe_columns(table)
    layout = find_layout(table, length, choices, len(columns))
    spelling = Spelling(language, read_as or {})
    found = spelling.read_entries(extract_words(table, layout, choices.first_row))
    file = _classify_entries(found, table, language, length or _playable_length(found))
    used = next(iter(layout.words.items()), (None, None))
    numbers = (0 if column is None else column + 1 for column in used)
    first_row = choices.first_row or (table.rows[0].line if table.rows else 1)
    file.reading, file.columns = Choices(encoding, first_row, *numbers), columns
    file.doubts = [doubt for doubt in table.doubts if getattr(choices, doubt.about) is None]
    file.notices = table.notices
    if dictionary:
        try:
            dictionary.add_forms(file, spelling, choices.first_row or 1)
        except WordFileError as error:  # The length may have been chosen unseen, from the stems.
            tried = _("The length tried was %d.") % file.length
            raise WordFileError(f"{error} {tried}") from error
    elif isinstance(data, bytes) and encoding and not (choices.encoding or "utf" in encoding):
        file.doubts += encoding_doubts(data, encoding, language, file)
    file.doubts += _doubts_about_lost_words(file, found)
    return file


def _check_files(data: bytes, affixes: bytes | None) -> None:
    megabytes = limits.MAX_BYTES / limits.MEGABYTE
    limits.check(len(data) / limits.MEGABYTE, megabytes, "megabytes")
    if len(data) + len(affixes or b"") > limits.MAX_BYTES:
        message = _(
            "The dictionary and its affix file have more than %d MB together. "
            "Split the dictionary, and import each part with the affixes."
        )
        raise WordFileError(message % round(megabytes))
    if is_affix_file(data[:100_000]):
        message = _(
            "The file is a Hunspell affix file (.aff), which has no words. "
            "Choose the dictionary (.dic) as the word file, and this one as its affix file."
        )
        raise WordFileError(message)


def read_table(
    data: bytes | str, language: str, chosen: str | None, most_unpacked: int | None = None
) -> tuple[Table, str | None]:
    if isinstance(data, bytes) and data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return split_workbook(data, language, most_unpacked or limits.MAX_UNPACKED_BYTES), None
    text, encoding = decode(data, language, chosen) if isinstance(data, bytes) else (data, None)
    # Files that were joined together have a byte order mark each, and DOS ended them with ^Z.
    text = text.replace("\ufeff", "").rstrip("\x1a")
    text = clean_text(text, keep_spaces=text.startswith(export.HEADER))
    if fenced := _CODE_BLOCK.search(text):
        text = text[: fenced.start()] + text[fenced.end() :].replace("```", "")
    if _MARKUP.match(text):
        raise unreadable(_("The file is a web page or XML, which cannot be read here."))
    return split_hunspell(text, language) or split_literals(text) or split_text(text), encoding


def _classify_entries(found: list[Entry], table: Table, language: str, length: int) -> WordFile:
    file, seen = WordFile(length, refused=table.refused, skipped=table.skipped), set()
    sizes = [word_length(item.text) for item in found]
    limits.check(sizes.count(length), limits.MAX_WORDS, "words_to_keep")
    for (line, text, definition, status), size in zip(found, sizes, strict=True):
        if not is_letters(text) or (size == length and mixes_alphabets(text)):
            file.refused.append(Note(line, shorten(text), why_not_a_word(text)))
        elif size != length:
            file.other_lengths[size] += 1
            if len(file.other_length_samples) < 20:
                file.other_length_samples.append(shorten(text, 30))
        elif len(word := normalise(text, language)) > MAX_CODE_POINTS:
            file.refused.append(Note(line, shorten(text), _too_many_marks()))
        elif word in seen:
            file.duplicates.append(Entry(line, word))
        else:
            seen.add(word)
            if len(definition) > limits.MAX_DEFINITION:
                definition = shorten(definition, limits.MAX_DEFINITION)
                file.skipped.append(Note(line, word, _definition_cut()))
            file.entries.append(Entry(line, word, definition, status))
    file.refused.sort()
    file.skipped.sort(key=lambda skip: skip.line)
    return file


def _too_many_marks() -> str:
    reason = ngettext(
        "Its letters and their marks are more than %d character.",
        "Its letters and their marks are more than %d characters.",
        MAX_CODE_POINTS,
    )
    return reason % MAX_CODE_POINTS


def _definition_cut() -> str:
    reason = ngettext(
        "The end of its definition is cut off, at %d character.",
        "The end of its definition is cut off, at %d characters.",
        limits.MAX_DEFINITION,
    )
    return reason % limits.MAX_DEFINITION


def _doubts_about_lost_words(file: WordFile, found: list[Entry]) -> list[Doubt]:
    """Question a reading that refused most of the file, or took its words for a definition."""
    read = len(file.entries) + len(file.duplicates) + file.other_lengths.total()
    no_word = _(NO_WORD)
    lost = len(file.refused) + sum(note.reason == no_word for note in file.skipped)
    for item in found[:100]:
        words = _LETTERS.findall(f"{item.text} {item.definition}"[:10_000])
        lost += len(words) - 1 if len(words) > 4 and are_listed_words(words) else 0
    if lost <= 3 * read:
        return []
    cause = ngettext(
        "Only %(read)s of about %(total)s entry was read as a word.",
        "Only %(read)s of about %(total)s entries were read as words.",
        read + lost,
    ) % {"read": format_number(read), "total": format_number(read + lost)}
    fix = _("Check the columns, or save the file with one word on each line.")
    return [Doubt("", f"{cause} {fix}")]


def _playable_length(found: list[Entry]) -> int:
    lengths = (word_length(item.text) for item in found if is_letters(item.text))
    tied = sorted(multimode(length for length in lengths if MIN_LENGTH <= length <= MAX_LENGTH))
    if not tied:
        cause = ngettext(
            "The file has no words of %(min)d to %(max)d letter.",
            "The file has no words of %(min)d to %(max)d letters.",
            MAX_LENGTH,
        ) % {"min": MIN_LENGTH, "max": MAX_LENGTH}
        fix = _("Put one word on each line, in letters only.")
        raise WordFileError(f"{cause} {fix}")
    if len(tied) > 1:
        # Translators: %(shorter)s is one length, or several with commas between.
        message = ngettext(
            "The file has equally many words of %(shorter)s and of %(longest)d letter, "
            "and a list has one length. Choose the word length.",
            "The file has equally many words of %(shorter)s and of %(longest)d letters, "
            "and a list has one length. Choose the word length.",
            tied[-1],
        ) % {"shorter": ", ".join(map(str, tied[:-1])), "longest": tied[-1]}
        raise WordFileError(message)
    return tied[0]
