"""Deciding which cells are words, and which are their definitions."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import islice

from game.wordfiles.cells import (
    bare,
    commonest_length,
    has_letters,
    is_word,
    note,
    pieces,
    share_of_length,
    shorten,
)
from game.wordfiles.headings import WORD_ROLES, Role, role
from game.wordfiles.results import STATUSES, WordFileError
from game.wordfiles.table import Row, Table

_SAMPLE_ROWS = 1000
_SAMPLE_COLUMNS = 100
# Words count as being of one length when this share of them is.
UNIFORM = 0.75

Columns = dict[int, list[str]]


@dataclass(frozen=True, slots=True)
class Layout:
    # Each column of words, with the column of its definitions. None means that all cells are words.
    words: dict[int, int | None] | None
    status: int | None = None
    # The cells past this many are the rest of a definition that holds the delimiter.
    width: int | None = None


_GRID = Layout(words=None)


def find_layout(table: Table, length: int | None) -> Layout:
    wide = list(islice((row for row in table.rows if len(row.cells) > 1), _SAMPLE_ROWS))
    if not wide:
        return _GRID
    columns = _columns_with_letters(wide)
    if not columns:
        return _GRID
    layout = _layout_from_header(table.header, columns, length)
    if not layout:
        layout = Layout({0: 1}) if table.is_glossary else _layout_from_cells(columns, wide, length)
    if layout.words:
        used = {*layout.words, *layout.words.values(), layout.status}
        reason = "This column is taken for neither words nor definitions."
        for column in sorted(columns.keys() - used):
            if layout.width is None or column < layout.width:
                row = next(row for row in wide if row.cell(column))
                table.skipped.append(note(row.line, row.cell(column), reason))
    return layout


def _columns_with_letters(rows: list[Row]) -> Columns:
    """Return the filled cells of each column, leaving out columns of numbers and dates."""
    columns = defaultdict(list)
    for row in rows:
        for column, cell in enumerate(row.cells[:_SAMPLE_COLUMNS]):
            if cell and not cell.startswith(("# ", "//")):
                columns[column].append(cell)
    return {
        column: cells
        for column, cells in sorted(columns.items())
        if sum(map(has_letters, cells)) >= len(cells) / 2
    }


def _layout_from_header(header: list[str], columns: Columns, length: int | None) -> Layout | None:
    if len(header) < 2:
        return None
    roles = [role(cell) for cell in header[:_SAMPLE_COLUMNS]]
    surest = max(WORD_ROLES.intersection(filter(None, roles)), default=None)
    if surest:
        first, *more = [column for column, found in enumerate(roles) if found == surest]
        words = [first, *(column for column in more if not _are_phrases(columns.get(column, [])))]
    elif Role.DEFINITION in roles:
        unnamed = {c: columns[c] for c, found in enumerate(roles) if c in columns and not found}
        if not unnamed:
            return None
        words = [_word_column(unnamed, length)]
    else:
        return None
    definitions = [column for column, found in enumerate(roles) if found == Role.DEFINITION]
    if not definitions:
        definitions = [c for c, cells in columns.items() if c not in words and _are_phrases(cells)]
    paired: dict[int, int | None] = dict.fromkeys(words)
    paired.update(zip(words, definitions, strict=False))
    status = roles.index(Role.STATUS) if Role.STATUS in roles else None
    return Layout(paired, status, len(header) if len(header) - 1 in paired.values() else None)


def _layout_from_cells(columns: Columns, rows: list[Row], length: int | None) -> Layout:
    word = _word_column(columns, length)
    others = {column: cells for column, cells in columns.items() if column != word}
    status = next((column for column, cells in others.items() if _are_statuses(cells)), None)
    others = {column: cells for column, cells in others.items() if column != status}
    if not others:
        return Layout({word: None}, status)
    phrases = [column for column, cells in others.items() if _are_phrases(cells)]
    if len(rows) == 1 and _is_run_of_words(rows[0]):
        return _GRID
    if not phrases and status is None and _is_grid(columns[word], others, rows):
        return _GRID
    definition = next(iter(phrases or others))
    widths = {len(row.cells) for row in rows}
    runs_on = status is None and definition > word and min(widths) == definition + 1 < max(widths)
    return Layout({word: definition}, status, definition + 1 if runs_on else None)


def _word_column(columns: Columns, length: int | None) -> int:
    """Return the first of the columns that look most like a list of words."""

    def likeness(column: int) -> tuple[bool, bool, bool]:
        cells = columns[column]
        words = [bare(cell) for cell in cells if is_word(cell)]
        fits = length is not None and share_of_length(words, length) >= UNIFORM
        return len(words) >= len(cells) / 2, not _are_labels(cells), fits

    return max(columns, key=likeness)


def _is_run_of_words(row: Row) -> bool:
    """Tell "cat, apple, ice cream" and "apple, crane; slate house" from "apple, round fruit"."""
    if is_word(row.cell(0)) and is_word(row.cell(1)):
        return True
    words = pieces(row.text)
    return len(words) > 3 and share_of_length(words, commonest_length(words)) == 1


def _is_grid(first: list[str], others: Columns, rows: list[Row]) -> bool:
    """Tell more words from one-word definitions or labels, such as "apple, noun"."""
    words = list(map(bare, first))
    rest = [bare(cell) for cells in others.values() for cell in cells]
    if len(rows) == 1:
        return True
    if any(map(_are_labels, others.values())) and not _are_labels(first):
        return False
    length = commonest_length(words)
    if share_of_length(rest, length) >= UNIFORM:
        return True
    if sum(" " in text for text in rest) >= len(rest) / 4:
        return False
    # Definitions fill one column, or the same few in every row.
    if len(others) > 1 and len({len(row.cells) for row in rows}) > 1:
        return True
    if share_of_length(words, length) >= UNIFORM and share_of_length(rest, length) <= 0.5:
        return False
    if len(others) > 1:
        return True
    raise WordFileError(
        f"Line {rows[0].line} (“{shorten(rows[0].text)}”) could be two words, or a word and its "
        "definition. Add the header “word, definition” or “word, word” to say which."
    )


def _are_phrases(cells: list[str]) -> bool:
    return sum(len(bare(cell).split()) > 1 for cell in cells) > len(cells) / 2


def _are_labels(cells: list[str]) -> bool:
    return len(cells) > 2 and len(set(cells)) <= len(cells) / 2


def _are_statuses(cells: list[str]) -> bool:
    return len(cells) > 1 and all(cell.lower() in STATUSES for cell in cells)
