"""Skipping and reporting the rows that hold no words: comments, titles, the header and a total."""

import re
from collections import Counter
from itertools import pairwise, takewhile

from game.wordfiles.cells import (
    commonest_length,
    has_letters,
    share_of_length,
    split_words,
    strip_formatting,
)
from game.wordfiles.column_roles import WORD_ROLES, Role, exact_role, heading_role
from game.wordfiles.spelling import is_bare_word, word_length
from game.wordfiles.status import looks_like_status
from game.wordfiles.table import Row, Table
from game.wordfiles.translation import gettext as _
from game.wordfiles.translation import gettext_noop

# A "#" starts no comment if it heads a column, numbers a line ("#1") or is an error ("#N/A").
COMMENT = re.compile(r"\s*(?:#(?![,;\t|]|\d+[ ,;\t]|N/A|[A-Z/0]+[!?])|//|-- |; )")
IS_COMMENT = gettext_noop("It is a comment.")
IS_TITLE = gettext_noop("It looks like a title.")
# Translators: The row of a table that names its columns.
_IS_HEADER = gettext_noop("It looks like a header.")
# Translators: A last row such as "Total, 12".
_IS_TOTAL = gettext_noop("It looks like a total.")
_IS_ABOVE = gettext_noop("It is above the first row.")
_NO_LETTERS = gettext_noop("It has no letters.")
_CONTENT = re.compile(r"[^\W_]|\ufffd")
_TOTAL = re.compile(r"(?i:totals?|sum|summe|gesamt|toplam|итого|всего)\W+\d[\W\d]*+\w*")


class _RowTraits:
    """A row's letter case, shape and known headings, by which it is compared with other rows."""

    def __init__(self, row: Row) -> None:
        self.row = row
        texts = [strip_formatting(cell[:500]) for cell in row.cells[:50] if has_letters(cell)]
        self.texts = texts or [""]
        self.words = split_words(" ".join(texts))
        # If this is a row of words, its word is in this cell.
        self.word_cell = cell = next(filter(is_bare_word, texts), self.texts[0])
        # "word,answer" is a header, but in "title,answer" and "word,,answer" that is a status.
        is_heading = exact_role(cell) in (Role.WORD, Role.DEFINITION) and "" not in row.cells
        statuses = [] if is_heading else list(filter(looks_like_status, texts[1:]))
        self.roles = [role for text in texts if text not in statuses and (role := exact_role(text))]
        self.case = "lower" if cell.islower() else "upper" if cell.isupper() else "mixed"
        if has_letters(cell) and cell.lower() == cell.upper():  # As in Hebrew and Hindi.
            self.case = "none"
        self.shape = "cells" if len(texts) > 1 else "spaced" if " " in cell else "single"


class _WordRows:
    """Rows from the second half of the file. A top row that differs is a title or a header."""

    def __init__(self, rows: list[Row], length: int | None) -> None:
        # The rows are taken backwards, so that ties go to the rows furthest from the top.
        sample = [_RowTraits(row) for row in reversed(rows[len(rows) // 2 :][:100])]
        cases = Counter(traits.case for traits in sample)
        self.cases = {"lower", *(case for case in cases if cases[case] >= len(sample) / 10)}
        words = (word for traits in sample for word in split_words(traits.word_cell))
        self.length = length or commonest_length(words)
        self.shape = Counter(traits.shape for traits in sample).most_common(1)[0][0]
        self.width = max(len(traits.row.cells) for traits in sample)
        self.is_grid = all(share_of_length(traits.words, self.length) == 1 for traits in sample)

    def could_be_word_row(self, traits: _RowTraits) -> bool:
        return is_bare_word(traits.word_cell) and traits.case in self.cases

    def is_header(self, traits: _RowTraits) -> bool:
        cell, texts, roles = traits.word_cell, traits.texts, traits.roles
        # This comes first because "vocabulary, definition" would pass for two ten-letter words.
        if len(roles) == len(texts) and Role.WORD in roles and Role.DEFINITION in roles:
            return True
        fits = self.could_be_word_row(traits) and word_length(cell) == self.length
        share = share_of_length(traits.words, self.length) if traits.case in self.cases else 0
        if (self.is_grid and share == 1) or (share > 0.5 and len(roles) < len(texts) / 2):
            return False  # It is words like the others, even if one of them is "words".
        if len(roles) > 1 or (Role.DEFINITION in roles and traits.shape == "cells"):
            return len(roles) > 1 or not (fits and exact_role(cell))
        if fits:  # "level, word" is a header, but "words" in first place may be a word.
            has_other_headings = {Role.DEFINITION, Role.EXAMPLE} <= set(map(heading_role, texts))
            return Role.WORD in roles and (has_other_headings or not exact_role(cell))
        short = [] if self.shape == "spaced" else [t for t in texts if t.count(" ") in (1, 2)]
        return not WORD_ROLES.isdisjoint([*roles, *map(heading_role, short)])

    def is_title(self, traits: _RowTraits, below: _RowTraits) -> bool:
        cell, shape, words = traits.word_cell, traits.shape, traits.words
        odd_case = traits.case not in self.cases
        share = share_of_length(words, self.length)
        if shape == "single":  # "Fruit" above rows of several cells, or "Week, 5" above words
            return odd_case and (self.shape != "single" or len(traits.row.cells) > self.width)
        if shape == "cells" and (self.shape != "cells" or not is_bare_word(cell)):
            return " " in traits.texts[0] or (odd_case and self.shape != "cells")
        if shape == "cells":  # "Fruit, Birds", but not "Apple, a red fruit"
            all_names = all(" " not in text and not text.islower() for text in traits.texts)
            return odd_case and (all_names or word_length(cell) != self.length)
        if self.shape != "spaced":  # "Happy birds", but not "apple crane slate"
            # Above "Cat" and "Dog", only its single capital shows that "Our new set" is a title.
            odd_case = odd_case or (cell[:1].isupper() and cell[1:].islower())
            return odd_case or bool(heading_role(cell)) or len(words) < 3 or share < 1
        if share == 1:  # "Happy birds" above longer lines of words
            return odd_case and len(words) != len(below.words)
        return odd_case or (self.is_grid and share <= 0.5)


def skip_non_word_rows(table: Table, length: int | None, first_row: int | None) -> None:
    """Leave only the rows of words in the table, and fill in its header if it has one."""
    not_plain = [row for row in table.rows if not is_bare_word(row.cells[0])]
    reasons = {row.line: _NO_LETTERS for row in not_plain if not _CONTENT.search(row.text)}
    comments = [line for line, cells in not_plain if cells[0] != "#" and COMMENT.match(cells[0])]
    _skip_rows(table, reasons | dict.fromkeys(comments, IS_COMMENT))
    reasons = {}
    if table.rows and not table.header:
        reasons = _section_titles(table.rows) | _total_row(table.rows)
        reasons |= _titles_and_header(table, _WordRows(table.rows, length), first_row)
    if first_row:
        above = takewhile(lambda row: row.line < first_row, table.rows)
        reasons = {row.line: _IS_ABOVE for row in above} | reasons
        reasons.pop(first_row, None)
    _skip_rows(table, reasons)


def _skip_rows(table: Table, reasons: dict[int, str]) -> None:
    translated = {reason: _(reason) for reason in set(reasons.values())}
    for row in (row for row in table.rows if row.line in reasons):
        table.skip(row.line, row.text, translated[reasons[row.line]])
    table.rows = [row for row in table.rows if row.line not in reasons]


def _titles_and_header(table: Table, word_rows: _WordRows, first_row: int | None) -> dict[int, str]:
    """Return the line of each title and header above the words, with the reason."""
    top = [_RowTraits(row) for row in table.rows[:12] if not first_row or row.line < first_row]
    reasons, first_word = {}, ""
    for index, traits in enumerate(top):
        # Below a word, only a row of several known headings can still be the header.
        is_sure = len(traits.roles) > 1 and word_length(traits.word_cell) != word_length(first_word)
        if word_rows.is_header(traits) and (is_sure or not first_word):
            table.header = traits.row.cells
            reasons = {above.row.line: IS_TITLE for above in top[:index]}
            # Files that were joined together repeat the header, so every copy is skipped.
            rows = table.rows if traits.shape == "cells" else [traits.row]
            reasons |= {row.line: _IS_HEADER for row in rows if row.cells == table.header}
            if is_sure:
                break
        elif not first_word and word_rows.could_be_word_row(traits):
            first_word = traits.word_cell
    below = [traits for traits in top if traits.row.line not in reasons and not table.header[1:]]
    titles = takewhile(lambda pair: word_rows.is_title(*pair), pairwise(below))
    return reasons | {traits.row.line: IS_TITLE for traits, _below in titles}


def _section_titles(rows: list[Row]) -> dict[int, str]:
    """Find the lines that end in a colon, or that open a block in a letter case of their own."""
    titles = [line for line, cells in rows if len(cells) == 1 and cells[0].endswith(":")]
    block_starts = {b.line: b for a, b in pairwise([Row(-1, []), *rows]) if b.line > a.line + 1}
    case = _RowTraits(rows[0]).case
    if case != "lower" and 1 < len(block_starts) <= len(rows) / 2:
        cases = {_RowTraits(row).case for row in rows[:1000] if row.line not in block_starts}
        if len(cases) == 1 and case not in cases:
            starts = map(_RowTraits, block_starts.values())
            titles += [t.row.line for t in starts if t.case == case and t.shape != "cells"]
    return dict.fromkeys(titles, IS_TITLE)


def _total_row(rows: list[Row]) -> dict[int, str]:
    """Tell "Total, 12" under a list from the word "total" in a table of frequencies."""
    if len(rows) < 2 or not _TOTAL.fullmatch(rows[-1].text):
        return {}
    above, last = map(_RowTraits, rows[-2:])
    is_word = last.case == above.case and re.search(r"\d", above.row.text)
    return {} if is_word else {rows[-1].line: _IS_TOTAL}
