"""Deciding which cells are words, and which are their definitions."""

from itertools import islice
from typing import NamedTuple

from game.wordfiles.cells import (
    SAME_LENGTH_SHARE,
    are_listed_words,
    commonest_length,
    has_letters,
    is_word,
    share_of_length,
    shorten,
    split_words,
    strip_formatting,
)
from game.wordfiles.column_roles import WORD_ROLES, Role, heading_role
from game.wordfiles.label_columns import are_known_labels, are_labels, are_roman_numerals
from game.wordfiles.limits import MAX_COLUMNS
from game.wordfiles.results import Choices, Column, Doubt, WordFileError
from game.wordfiles.spelling import is_bare_word, word_length
from game.wordfiles.status import looks_like_status
from game.wordfiles.table import Row, Table
from game.wordfiles.translation import gettext as _

_Columns = dict[int, list[str]]


class Layout(NamedTuple):
    # Each column of words, with the column of its definitions. With none, all cells are words.
    words: dict[int, int | None]
    status: int | None = None
    # The last column. If it holds definitions, cells beyond it come from their unquoted commas.
    unquoted_column: int | None = None


def describe_columns(table: Table) -> list[Column]:
    width = max([1, len(table.header), *(len(row.cells) for row in table.rows)])
    columns = []
    for column in range(min(width, MAX_COLUMNS)):
        cells = (shorten(cell) for row in table.rows if (cell := row.cell(column)))
        heading = shorten(Row(0, table.header).cell(column))
        columns.append(Column(column + 1, heading, list(islice(cells, 3))))
    return columns


def find_layout(table: Table, length: int | None, choices: Choices, width: int) -> Layout:
    """Use the columns that the editor chose, and detect the others."""
    word, definition = choices.word_column, choices.definition_column
    for number in (word, definition):
        if number and not 0 < number <= width:
            message = _("The file has no column %(number)d. Its last is column %(last)d.")
            raise WordFileError(message % {"number": number, "last": width})
    if definition and word in (0, definition):
        message = _("Column %d cannot hold both the words and the definitions.")
        raise WordFileError(message % definition)
    rows = list(islice((row for row in table.rows if len(row.cells) > 1), 1000))
    columns = _columns_with_letters(rows, width)
    roles = dict(enumerate(map(heading_role, table.header[:width] if table.header[1:] else [])))
    has_header = any(name in (*WORD_ROLES, Role.DEFINITION) for name in roles.values())
    word = table.word_column if word is None and (table.has_lists or not has_header) else word
    if word == 0 or not (word or columns) or table.has_lists:
        return Layout({word - 1: None} if word else {})
    definitions = [c for c in roles if roles[c] == Role.DEFINITION and c + 1 != word]
    if definition and [definition - 1] != definitions[:1]:
        definitions = [definition - 1]
    words = _word_columns(columns, roles, definitions, length)
    words = [word - 1] if word and word - 1 != words[0] else words
    unused = sorted({*columns, *roles} - {*words, *definitions})
    statuses = [c for c in unused if _are_statuses(c, rows, roles.get(c))]
    others = {c: columns[c] for c in unused if c in columns and c not in statuses}
    may_be_grid = others and not (statuses or has_header or word or definition)
    if may_be_grid and _is_grid(table, rows, columns[words[0]], others):
        return Layout({})
    last = (len(table.header) if has_header else min((len(r.cells) for r in rows), default=0)) - 1
    if last in definitions or _are_phrases(others.get(last, [])):
        others = {c: cells for c, cells in others.items() if c <= last}
    definitions = [] if definition == 0 else definitions or _definitions(table, others, roles)
    for column in others.keys() - definitions:
        row = next(row for row in rows if row.cell(column))
        table.skip(
            row.line, row.cell(column), _("This column holds neither words nor definitions.")
        )
    may_be_unquoted = table.delimiter in (",", ";") and not statuses and last > words[0]
    paired = dict.fromkeys(words) | dict(zip(words, definitions, strict=False))
    return Layout(paired, min(statuses, default=None), last if may_be_unquoted else None)


def _columns_with_letters(rows: list[Row], width: int) -> _Columns:
    """Return the filled cells of each column, leaving out columns of numbers and dates."""
    filled = ([cell[:1000] for row in rows if (cell := row.cell(c))] for c in range(width))
    columns = ([cell for cell in cells if not cell.startswith(("# ", "//"))] for cells in filled)
    return {
        column: cells
        for column, cells in enumerate(columns)
        if sum(map(has_letters, cells)) >= len(cells) / 2 > 0 and not are_roman_numerals(cells)
    }


def _word_columns(
    columns: _Columns, roles: dict[int, Role | None], definitions: list[int], length: int | None
) -> list[int]:
    """Return the columns that are headed as words, or else the first that most looks like it."""

    def word_score(column: int) -> tuple[bool, ...]:
        cells = columns[column]
        words = [strip_formatting(cell) for cell in cells if is_word(cell)]
        fits = length is not None and share_of_length(words, length) >= SAME_LENGTH_SHARE
        return not roles.get(column), len(words) >= len(cells) / 2, not are_labels(cells), fits

    named = {c: roles[c] for c in columns if roles.get(c) in WORD_ROLES and c not in definitions}
    if named:
        first, *more = [c for c in named if named[c] == max(filter(None, named.values()))]
        return [first, *(c for c in more if not _are_phrases(columns[c]))]
    return [max((c for c in columns if c not in definitions), key=word_score, default=0)]


def _definitions(table: Table, others: _Columns, roles: dict[int, Role | None]) -> list[int]:
    """Find the definitions where no heading names them."""
    others = {c: cells for c, cells in others.items() if not are_known_labels(cells)}
    unnamed = [c for c in others if not roles.get(c) and not (roles and are_labels(others[c]))]
    phrases = [c for c in others if _are_phrases(others[c]) and roles.get(c) != Role.EXAMPLE]
    found = [c for c in unnamed if c in phrases] or unnamed or phrases
    if len(found) > 1:
        message = _(
            "Columns %(first)d and %(second)d could each hold the definitions. The first is taken."
        ) % {"first": found[0] + 1, "second": found[1] + 1}
        table.doubts.append(Doubt("definition_column", message))
    return found[:1]


def _is_grid(table: Table, rows: list[Row], first: list[str], others: _Columns) -> bool:
    """Whether every cell is a word, and not a definition or label. If unsure, add a doubt."""
    # Where spaces separate the columns, a part of speech shares its cell with the definition.
    starts = ([cell.split()[0] for cell in column] for column in others.values())
    if any(map(are_known_labels, starts)) and not are_known_labels(first):
        return False
    words = list(map(strip_formatting, first))
    cells = [strip_formatting(cell) for column in others.values() for cell in column]
    rest = [word for cell in cells for word in split_words(cell)]
    share = share_of_length(cells, commonest_length(words))
    if table.delimiter == " ":
        # Lists of words seldom have any of two letters, and sentences nearly always do.
        is_prose = sum(word_length(word) <= 2 for word in rest) > len(rest) / 10
        is_grid = not is_prose and (len(rows) == 1 or are_listed_words(words + rest))
        if table.has_mixed_lengths:  # Two words on each line may be a word and its translation.
            is_grid = len(rows) == 1 or (not is_prose and any(" " in row.cell(1) for row in rows))
        is_glossary = is_prose and len(rows) > 1 and share_of_length(words) == 1
    elif len(rows) == 1:
        # As in "apple, won't, crane".
        is_word_list = is_bare_word(cells[0]) or len(rest) == len(cells) > 1
        return is_word_list or (len(rest) > 2 and share_of_length(words + rest) == 1)
    else:
        is_ragged = len(others) > 1 and len({len(row.cells) for row in rows}) > 1
        is_grid = share >= SAME_LENGTH_SHARE or len(others) > 1
        is_glossary = (
            (any(map(are_labels, others.values())) and not are_labels(first))
            or any(map(_are_phrases, others.values()))
            or (share < SAME_LENGTH_SHARE and sum(" " in cell for cell in cells) >= len(cells) / 4)
            or (not is_ragged and share <= 0.5 and share_of_length(words) >= SAME_LENGTH_SHARE)
        )
    if is_grid or is_glossary:
        return not is_glossary
    message = _(
        "Line %(line)d (“%(text)s”) is read as a word and its definition, "
        "but every cell could be a word."
    ) % {"line": rows[0].line, "text": shorten(rows[0].text)}
    table.doubts.append(Doubt("word_column", message))
    return False


def _are_phrases(cells: list[str]) -> bool:
    return sum(len(strip_formatting(cell).split()) > 1 for cell in cells) > len(cells) / 2


def _are_statuses(column: int, rows: list[Row], heading: Role | None) -> bool:
    """Tell "nasty,,blocked" from "apple,crane,guess", and from a Status such as "learned"."""
    marked = [row.cells for row in rows if looks_like_status(row.cell(column))]
    if heading == Role.STATUS:
        return bool(marked) or column == 2  # An export has its statuses in the third column.
    if len(marked) == 1 and (len(marked[0]) > 4 or len(set(map(word_length, marked[0]))) == 1):
        return False
    is_export = column == 2 and any(not is_bare_word(cells[1]) for cells in marked)
    return is_export or len(marked) > sum(bool(row.cell(column)) for row in rows) / 2
