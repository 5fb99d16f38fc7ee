"""Setting aside what surrounds the words: comments, titles, the header and a total.

These are told from words by how they differ from the body of the file, in shape, letter case or
length. Whatever is set aside is reported, so that a wrong call shows in the preview.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from game.wordfiles.body import Body, Look
from game.wordfiles.cells import note, pieces
from game.wordfiles.header import find_header
from game.wordfiles.headings import role
from game.wordfiles.table import Row, Table

# Not "#" as the heading of a column, "#1" as numbering, or "#N/A" as a spreadsheet's error.
COMMENT = re.compile(r"\s*(?:#(?![,;\t|]|\d+[ ,;\t]|N/A|[A-Z/0]+[!?])|//|-- |; )")
IS_COMMENT = "It is a comment."
IS_TITLE = "It looks like a title."
_IS_HEADER = "It looks like a header."

_TOP_ROWS = 12
_SAMPLE_ROWS = 1000
_TOTAL = re.compile(
    r"(?:totals?|sum|summe|gesamt|toplam|итого|всего)\W+\d[\W\d]*+\w*", re.IGNORECASE
)


def remove_framing(table: Table, length: int | None) -> None:
    """Leave only the rows of words in the table, and fill in its header if it has one."""
    _set_aside(table, dict(_comments(table.rows)))
    if table.rows and not table.header:
        reasons = dict.fromkeys(_section_titles(table.rows), IS_TITLE)
        if _ends_with_total(table.rows):
            reasons[table.rows[-1].line] = "It looks like a total."
        reasons.update(_top_matter(table, Body(table.rows, length)))
        _set_aside(table, reasons)


def _set_aside(table: Table, reasons: dict[int, str]) -> None:
    if reasons:
        aside = (row for row in table.rows if row.line in reasons)
        table.skipped += [note(row.line, row.text, reasons[row.line]) for row in aside]
        table.rows = [row for row in table.rows if row.line not in reasons]


def _comments(rows: list[Row]) -> Iterator[tuple[int, str]]:
    for row in rows:
        first = row.cells[0]
        if first.isalpha():
            continue
        if first != "#" and COMMENT.match(first):
            yield row.line, IS_COMMENT
        elif not any(map(str.isalnum, row.text)) and "\ufffd" not in row.text:
            yield row.line, "It has no letters."


def _top_matter(table: Table, body: Body) -> Iterator[tuple[int, str]]:
    """Yield the line of each title and header above the words, with the reason."""
    top = [Look(row) for row in table.rows[:_TOP_ROWS]]
    if header := find_header(top, body):
        table.header = table.rows[top.index(header)].cells
        yield header.line, _IS_HEADER
        yield from ((look.line, IS_TITLE) for look in top if look.line < header.line)
        if header.shape == "cells":  # Files that were joined together repeat it.
            yield from ((row.line, _IS_HEADER) for row in table.rows if row.cells == table.header)
            return
        top = [look for look in top if look.line > header.line]
    for look, below in pairwise(top):
        if not _is_title(look, below, body):
            return
        yield look.line, IS_TITLE


def _is_title(look: Look, below: Look, body: Body) -> bool:
    odd_case = body.has_odd_case(look)
    if look.shape == "single":  # "Fruit" above rows of several cells, or "Week, 5" above words
        return odd_case and (body.shape != "single" or look.width > body.width)
    if look.shape == "cells" and body.shape != "cells":  # "Fruit, week five" above single words
        return odd_case or " " in look.texts[0]
    if look.shape == "cells":  # "Week 1, Week 2" or "Fruit, Birds", but not "Apple, a red fruit"
        if not look.lead.isalpha():
            return " " in look.lead
        all_names = all(" " not in text and not text.islower() for text in look.texts)
        return odd_case and (all_names or len(look.lead) != body.length)
    count = len(pieces(look.lead))
    is_named = role(look.lead) is not None
    if body.shape != "spaced":  # "Happy birds", but not "apple crane slate"
        return odd_case or is_named or count < 3 or not body.is_all_words(look)
    if body.is_all_words(look):  # "Happy birds" above longer lines of words
        return odd_case and count != len(pieces(below.lead))
    return odd_case or (body.is_grid and (is_named or body.share_of_words(look) <= 0.5))


def _section_titles(rows: list[Row]) -> Iterator[int]:
    """Yield the lines that end in a colon, or that open a block in a letter case of their own."""
    for line, cells in rows:
        if len(cells) == 1 and cells[0].endswith(":"):
            yield line
    openers = [rows[0], *(row for above, row in pairwise(rows) if row.line > above.line + 1)]
    case = Look(rows[0]).case
    if case != "lower" and 1 < len(openers) <= len(rows) / 2:
        opening = {row.line for row in openers}
        cases = {Look(row).case for row in rows[:_SAMPLE_ROWS] if row.line not in opening}
        if len(cases) == 1 and case not in cases:
            looks = map(Look, openers)
            yield from (look.line for look in looks if look.case == case and look.shape != "cells")


def _ends_with_total(rows: list[Row]) -> bool:
    """Tell "Total, 12" under a list from the word "total" in a table of frequencies."""
    if len(rows) < 2 or not _TOTAL.fullmatch(rows[-1].text):
        return False
    above, last = rows[-2:]
    return Look(last).case != Look(above).case or not any(map(str.isdigit, above.text))
