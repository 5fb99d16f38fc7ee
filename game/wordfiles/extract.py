"""Taking the words out of a table, before any are judged by length."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal

from game.wordfiles import limits
from game.wordfiles.cells import (
    bare,
    commonest_length,
    has_letters,
    is_word,
    note,
    one_line,
    pieces,
    share_of_length,
    shorten,
    split_gloss,
)
from game.wordfiles.columns import UNIFORM, Layout, find_layout
from game.wordfiles.export import without_guard
from game.wordfiles.framing import COMMENT, IS_COMMENT, remove_framing
from game.wordfiles.header import may_be_header
from game.wordfiles.headings import role
from game.wordfiles.results import STATUSES, Entry, WordFileError
from game.wordfiles.table import Row, Table

_MAY_BE_HEADER = "It could be a header. If it is a word, move it further down."

_SAMPLE_CELLS = 1000
# Lists of words seldom have any this short, and sentences nearly always do.
_SHORT_WORD = 2

Spaces = Literal["between words", "before definition", "in phrases"]


def extract_words(table: Table, length: int | None) -> list[Entry]:
    """Return what stands in the place of words, as it was written. It may not be a word."""
    remove_framing(table, length)
    cells = _word_cells(table, find_layout(table, length))
    found = list(islice(cells, limits.MAX_ROWS + 1))
    limits.check_words(len(found))
    if not all(entry.text.isalpha() for entry in found):
        found = _split_crowded_cells(found)
    if found and not table.header and may_be_header(found):
        table.skipped.append(note(found[0].line, found[0].text, _MAY_BE_HEADER))
        del found[0]
    return found


def _word_cells(table: Table, layout: Layout) -> Iterator[Entry]:
    if layout.words is None:
        yield from _grid_cells(table)
        return
    for row in table.rows:
        status = STATUSES.get(row.cell(layout.status).lower())
        if not any(map(row.cell, layout.words)):
            if len(row.cells) == 1 and is_word(row.cells[0]) and not table.header:
                yield Entry(row.line, bare(row.cells[0]))
            else:
                table.skipped.append(note(row.line, row.text, "The cell for its word is empty."))
        for column, definition in layout.words.items():
            if cell := row.cell(column):
                meaning = _definition(row, definition, layout, table.delimiter)
                yield Entry(row.line, bare(cell) or cell, meaning, status)


def _grid_cells(table: Table) -> Iterator[Entry]:
    for line, cells in table.rows:
        for column, cell in enumerate(cells):
            if cell.isalpha():
                yield Entry(line, bare(cell))
            elif COMMENT.match(cell):
                table.skipped.append(note(line, ", ".join(cells[column:]), IS_COMMENT))
                break
            # A number beside words is their numbering.
            elif has_letters(cell) or (cell and len(cells) == 1):
                yield Entry(line, bare(cell) or cell)


def _definition(row: Row, column: int | None, layout: Layout, delimiter: str) -> str:
    text = row.cell(column)
    if delimiter in (",", ";") and column is not None and column + 1 == layout.width:
        text = f"{delimiter} ".join(filter(None, row.cells[column:]))
    return one_line(without_guard(text)) if text else ""


def _split_crowded_cells(found: list[Entry]) -> list[Entry]:
    """Split the cells that hold several words, or a word and its definition."""
    found = [_with_gloss_split(entry) for entry in found]
    crowded = [entry for entry in found if _is_crowded(entry)]
    if not crowded:
        return found
    spaces = _meaning_of_spaces(crowded[:_SAMPLE_CELLS], len(crowded) / len(found))
    length = commonest_length(entry.text for entry in found if entry.text.isalpha())
    result = []
    for entry in found:
        words = pieces(entry.text) if _is_crowded(entry) else []
        if words and spaces == "before definition":
            word, definition = entry.text.split(maxsplit=1)
            result.append(entry._replace(text=bare(word), definition=one_line(definition)))
        elif words and (spaces == "between words" or _is_row_of_words(entry, words, length)):
            result += [entry._replace(text=word) for word in words]
        else:
            result.append(entry)
        limits.check_words(len(result))
    return result


def _with_gloss_split(entry: Entry) -> Entry:
    if entry.text.isalpha():
        return entry
    word, *definition = split_gloss(entry.text)
    if not is_word(word) or " " not in entry.text:
        return entry
    meaning = entry.definition or one_line("".join(definition))
    return entry._replace(text=bare(word), definition=meaning)


def _is_crowded(entry: Entry) -> bool:
    return not entry.definition and len(entry.text.split(maxsplit=1)) > 1


def _is_row_of_words(entry: Entry, words: list[str], length: int) -> bool:
    return share_of_length(words, length) == 1 and role(entry.text) is None


def _meaning_of_spaces(crowded: list[Entry], share_of_cells: float) -> Spaces:
    """Decide for the whole file, since "apple round fruit" alone could be read either way."""
    if share_of_cells <= 0.5:
        return "in phrases"
    rows = [words for entry in crowded if (words := pieces(entry.text[:1000]))]
    firsts = [words[0] for words in rows]
    rest = [word for words in rows for word in words[1:]]
    if not any(map(has_letters, rest)):
        return "in phrases"
    is_prose = sum(len(word) <= _SHORT_WORD for word in rest) > len(rest) / 10
    length = commonest_length(firsts + rest)
    if not is_prose and (len(rows) == 1 or share_of_length(firsts + rest, length) >= UNIFORM):
        return "between words"
    if is_prose and len(rows) > 1 and share_of_length(firsts, commonest_length(firsts)) == 1:
        return "before definition"
    raise WordFileError(
        f"Line {crowded[0].line} (“{shorten(crowded[0].text)}”) could be several words, or a word "
        "and its definition. Put commas between words, or a dash before each definition."
    )
