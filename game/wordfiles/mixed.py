"""Reading a short list whose words have mixed lengths, as a teacher's has."""

import re
from collections.abc import Mapping

from game.rules import MAX_CODE_POINTS, MAX_LENGTH, MIN_LENGTH
from game.rules.letters import is_letters, mixes_alphabets, normalise
from game.wordfiles import cells, limits
from game.wordfiles.column_roles import exact_role
from game.wordfiles.columns import Layout, describe_columns, find_layout
from game.wordfiles.extract import extract_words, split_at_spaces
from game.wordfiles.label_columns import are_labels
from game.wordfiles.reader import read_table
from game.wordfiles.results import Choices, Entry, MixedWords, Note
from game.wordfiles.skipped_rows import skip_non_word_rows
from game.wordfiles.spelling import Spelling, word_length
from game.wordfiles.table import Table
from game.wordfiles.translation import gettext as _
from game.wordfiles.translation import ngettext

_NUMBERED = re.compile(r"\d+[.)]")


def read_mixed_words(
    data: bytes | str, *, language: str = "", read_as: Mapping[str, str] | None = None
) -> MixedWords:
    """Read any format that `read_words` does. The only exception raised is `WordFileError`."""
    table, _encoding = read_table(data, language, None, limits.MAX_MIXED_UNPACKED_BYTES)
    table.has_mixed_lengths = True
    first_row = _first_row_if_words(table)
    skip_non_word_rows(table, None, first_row)
    split_at_spaces(table)
    layout = _layout(table)
    found = Spelling(language, read_as or {}).read_entries(extract_words(table, layout, first_row))
    words: dict[str, Entry] = {}
    left_out = [*table.refused, *table.skipped]
    for entry in found:
        word = normalise(entry.text, language)
        definition = cells.shorten(entry.definition, limits.MAX_DEFINITION)
        if word in words and not words[word].definition:
            words[word] = words[word]._replace(definition=definition)
        if fault := _fault(entry, word) or (_("It is there twice.") if word in words else ""):
            left_out.append(Note(entry.line, cells.shorten(entry.text), fault))
        else:
            words[word] = Entry(entry.line, word, definition)
            if len(entry.definition) > limits.MAX_DEFINITION:
                # Translators: This names what was left out. The word itself is kept.
                reason = _("The end of its clue, which is too long.")
                left_out.append(Note(entry.line, word, reason))
    left_out.sort(key=lambda note: note.line)
    lines = (" - ".join(filter(None, [entry.text, entry.definition])) for entry in found)
    doubts = [doubt.message for doubt in table.doubts]
    return MixedWords(list(words.values()), left_out, doubts, "\n".join(lines))


def _first_row_if_words(table: Table) -> int | None:
    """“Wednesday” or “answer” at the top of a short list is a word, not a title."""
    if not table.rows or table.header:
        return None
    line, top = table.rows[0]
    if not cells.is_word(top[0]):
        return line if top[0][:1].islower() and cells.is_run_of_words(top[0]) else None
    if len(table.rows) == 1 or (len(top) > 1 and not table.delimiter and table.word_column):
        is_header = False  # Nobody heads a list with "word - meaning".
    elif len(top) > 1:
        is_header = sum(bool(exact_role(cell)) for cell in top) > 1
    else:
        is_header = (
            bool(exact_role(top[0])) and top[0].islower() != table.rows[-1].cells[0].islower()
        )
    return None if is_header else line


def _layout(table: Table) -> Layout:
    """Columns of single words are all words, if they are numbered or none is taken for clues."""
    notes, doubts = len(table.skipped), len(table.doubts)
    layout = find_layout(table, None, Choices(), len(describe_columns(table)))
    later = [cell for row in table.rows for cell in row.cells[1:] if cells.has_letters(cell)]
    are_numbered = all(map(_NUMBERED.match, later))
    has_clues = any(column is not None for column in layout.words.values())
    is_plain = later and all(map(cells.is_word, later)) and layout.status is None
    if is_plain and (are_numbered or not (has_clues or are_labels(later))):
        del table.skipped[notes:], table.doubts[doubts:]
        return Layout({})
    return layout


def _fault(entry: Entry, word: str) -> str:
    if " " in entry.text:
        return _("It is several words. Before a clue, put a dash with a space on each side.")
    if not is_letters(entry.text) or mixes_alphabets(entry.text):
        return cells.why_not_a_word(entry.text)
    if word_length(word) < MIN_LENGTH:
        fault = ngettext(
            "It has fewer than %d letter.", "It has fewer than %d letters.", MIN_LENGTH
        )
        return fault % MIN_LENGTH
    if word_length(word) > MAX_LENGTH or len(word) > MAX_CODE_POINTS:
        fault = ngettext("It has more than %d letter.", "It has more than %d letters.", MAX_LENGTH)
        return fault % MAX_LENGTH
    if entry.status and (entry.status.is_blocked or entry.status.is_removed):
        return _("The file marks it as blocked or removed.")
    return ""
