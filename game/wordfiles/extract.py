"""Taking the words out of a table's cells, before they are checked or normalised."""

from collections.abc import Iterator
from itertools import pairwise

from game.wordfiles import cells, limits
from game.wordfiles.column_roles import WORD_ROLES, exact_role, fold_case_and_accents, heading_role
from game.wordfiles.columns import Layout
from game.wordfiles.export import without_escape
from game.wordfiles.results import Entry, Note
from game.wordfiles.skipped_rows import COMMENT, IS_COMMENT
from game.wordfiles.spelling import is_bare_word
from game.wordfiles.status import Status, looks_like_status
from game.wordfiles.table import Row, Table
from game.wordfiles.translation import gettext as _
from game.wordfiles.translation import gettext_noop

NO_WORD = gettext_noop("The cell for its word is empty.")
# Translators: Leave the five statuses in English, since a file has to spell them so.
_BAD_STATUS = gettext_noop(
    "Its status is unclear. Write answer, guess, blocked, removed or removed blocked."
)


def split_at_spaces(table: Table) -> None:
    """Give lines such as "apple round fruit" two columns, so that either reading can be chosen."""
    # Arrays and Hunspell files have the header [""], and each of their items is one entry.
    if table.header == [""] or any(len(row.cells) > 1 for row in table.rows):
        return
    with_spaces = (
        text for _line, [text] in table.rows if " " in text and " " in cells.strip_formatting(text)
    )
    if sum(len(cells.split_definition(text)) == 1 for text in with_spaces) > len(table.rows) / 2:
        table.delimiter, table.word_column = " ", None
        table.rows = [Row(line, row[0].split(maxsplit=1)) for line, row in table.rows]


def extract_words(table: Table, layout: Layout, first_row: int | None) -> list[Entry]:
    entries = list(_in_columns(table, layout) if layout.words else _in_grid(table))
    length = cells.commonest_length(item.text for item in entries if is_bare_word(item.text))
    found: list[Entry] = []
    for item in entries:
        found += [item] if is_bare_word(item.text) else _split_cell(item, length, table)
        limits.check(len(found), limits.MAX_ROWS, "words")
    # A first row that was chosen is no header, unless words follow on the same line.
    shares_line = len(found) > 1 and found[0].line == found[1].line
    may_have_header = not first_row or (shares_line and not table.has_mixed_lengths)
    if found and may_have_header and not table.header and _may_be_header(found):
        table.skip(
            *found.pop(0)[:2], _("It could be a header. If not, choose it as the first row.")
        )
        table.rows = [row for row in table.rows if found and row.line >= found[0].line]
    return found


def _in_columns(table: Table, layout: Layout) -> Iterator[Entry]:
    for row in table.rows:
        try:
            status = _status(row, layout.status)
        except ValueError:
            table.refused.append(Note(row.line, cells.shorten(row.text), _(_BAD_STATUS)))
            continue
        if not any(map(row.cell, layout.words)) and not table.has_lists:
            if len(row.cells) == 1 and cells.is_word(row.cells[0]) and not table.header:
                yield Entry(row.line, cells.strip_formatting(row.cells[0]))
            else:
                table.skip(row.line, row.text, _(NO_WORD))
        for column, definition in layout.words.items():
            if cell := row.cell(column):
                text = row.cell(definition)
                if definition and definition == layout.unquoted_column:
                    text = f"{table.delimiter} ".join(filter(None, row.cells[definition:]))
                cleaned = text and cells.one_line(without_escape(text))
                yield Entry(row.line, cells.strip_formatting(cell) or cell, cleaned, status)


def _status(row: Row, column: int | None) -> Status | None:
    if column is None or not row.cell(column):
        return None
    rest = filter(looks_like_status, row.cells[column + 1 :])  # Its commas may be unquoted.
    return Status.parse(" ".join([row.cells[column], *rest]))


def _in_grid(table: Table) -> Iterator[Entry]:
    limits.check(sum(len(r) - r.count("") for _line, r in table.rows), limits.MAX_ROWS, "words")
    for line, row in table.rows:
        for column, cell in enumerate(row):
            if not is_bare_word(cell) and COMMENT.match(cell):
                table.skip(line, ", ".join(row[column:]), _(IS_COMMENT))
                break
            # A number beside words is their numbering.
            if cells.has_letters(cell) or (cell and len(row) == 1):
                yield Entry(line, cells.strip_formatting(cell) or cell)


def _split_cell(item: Entry, length: int, table: Table) -> list[Entry]:
    """Split a cell that holds a word and its definition, or several words."""
    word, *rest = cells.split_definition(item.text)
    if " " in item.text and cells.is_word(word) and table.delimiter != " ":
        definition = item.definition or cells.one_line("".join(rest))
        return [item._replace(text=cells.strip_formatting(word), definition=definition)]
    if item.definition or len(item.text.split(maxsplit=1)) < 2:
        return [item]
    words = cells.split_words(item.text)
    is_list = cells.share_of_length(words, length) == 1
    if table.has_mixed_lengths:
        is_list = cells.is_run_of_words(item.text)
    if table.delimiter == " " or (is_list and not heading_role(item.text)):
        return [item._replace(text=word) for word in words]
    return [item]


def _may_be_header(found: list[Entry]) -> bool:
    """Whether the first entry is a heading, such as "words", that breaks the sorted order."""
    first = found[0]
    if exact_role(first.text) not in WORD_ROLES or " " in first.definition or first.status:
        return False
    is_sorted = all(
        a.text <= b.text or fold_case_and_accents(a.text) <= fold_case_and_accents(b.text)
        for a, b in pairwise(found)
    )
    return not (is_sorted if found[1:] else first.text.islower())
