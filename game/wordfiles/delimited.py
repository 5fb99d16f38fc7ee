"""Splitting text into rows and cells."""

import re
from collections import Counter
from itertools import islice

from game.wordfiles import limits
from game.wordfiles.cells import (
    DEFINITION_SEPARATOR,
    NUMBERING,
    is_word,
    split_definition,
    without_comment,
)
from game.wordfiles.column_roles import WORD_ROLES, exact_role
from game.wordfiles.skipped_rows import COMMENT, IS_COMMENT, IS_TITLE
from game.wordfiles.spelling import WORD, is_bare_word
from game.wordfiles.table import Row, Table
from game.wordfiles.translation import gettext as _

_SAMPLE_LINES = 500
_SAMPLE_WIDTH = 500
_GLOSSARY = "glossary"

_LINE_ENDING = re.compile("\r\r?\n|[\r\v\f\x85\u2028\u2029]")
_DECLARATION = re.compile(r'"?sep=([^\w\n"])"?[,;]*$', re.IGNORECASE | re.MULTILINE)
_LINE_NUMBERING = re.compile(rf"^ *+(?:{NUMBERING} *+|#?\d{{1,6}} ++)(?=[^\s\d,;|])", re.MULTILINE)
_QUOTED = re.compile(r'"[^"]*"')
_SEPARATOR = re.compile(
    rf"(?P<delimiter>[\t,;|])|(?P<count> (?= *+\d[\d.,]*$))|{DEFINITION_SEPARATOR}"
)
_LABELLED_LIST = re.compile(rf"([^\t,;:]{{1,40}}): ++({WORD}(?:[,;] *+{WORD})++\.?)")


def split_text(text: str) -> Table:
    text = _LINE_ENDING.sub("\n", text).rstrip("\n")
    limits.check(text.count("\n"), limits.MAX_ROWS, "rows")
    if declaration := _DECLARATION.match(text):
        return _split(text[declaration.end() :], declaration[1])
    lines = (line[0][:_SAMPLE_WIDTH] for line in islice(re.finditer(r"\S.*", text), _SAMPLE_LINES))
    sample = [line for line in lines if _LINE_NUMBERING.match(line) or not COMMENT.match(line)]
    if sum(bool(_LINE_NUMBERING.match(line)) for line in sample) > len(sample) / 2:
        text = _LINE_NUMBERING.sub("", text)
    return _split(text, _separator(text))


def _separator(text: str) -> str:
    """Let each line vote for its first separator: later ones may be part of a definition."""
    votes: Counter[str] = Counter()
    lines = [line for line in text.split("\n") if line.strip() and not COMMENT.match(line)]
    for line in islice((line for line in lines if not is_bare_word(line)), _SAMPLE_LINES):
        line = _QUOTED.sub("x", _without_label(line[:_SAMPLE_WIDTH])[1])
        line = without_comment(line) if "\t" not in line else line
        if not (found := _SEPARATOR.search(line)):
            continue
        vote = found["delimiter"] or found["count"] or _GLOSSARY
        # A line that starts with a phrase is more likely a title, so it has less say.
        votes["\t" if "\t" in line.strip() else vote] += 1 if " " in line[: found.start()] else 3
    # Unless most lines read "apple 1234", the odd one is a title such as "Week 2".
    if votes[" "] <= 3 * min(len(lines), _SAMPLE_LINES) / 2:
        del votes[" "]
    # A tie goes to the separator met last, since titles come first.
    return max(reversed(votes), key=votes.__getitem__, default="")


def _without_label(line: str) -> tuple[str, str]:
    """Split "Week 1: apple, crane" into its label and its words."""
    if (found := _LABELLED_LIST.fullmatch(line.strip())) and (
        not is_word(found[1]) or (exact_role(found[1]) in WORD_ROLES and not found[1].islower())
    ):
        return found[1], found[2]
    return "", line


def _split(text: str, separator: str) -> Table:
    delimiter = "" if separator == _GLOSSARY else separator
    table = Table(delimiter=delimiter, word_column=1 if separator == _GLOSSARY else None)
    limits.check(text.count(delimiter or "\n"), limits.MAX_CELLS, "cells")
    next_start = read_until = 0
    for number, line in enumerate(text.split("\n"), start=1):
        start, next_start = next_start, next_start + len(line) + 1
        if start < read_until:
            continue
        if is_bare_word(line):
            table.rows.append(Row(number, [line]))
        elif COMMENT.match(line):
            table.skip(number, line, _(IS_COMMENT))
        elif separator == _GLOSSARY:
            # "apple:" is a word without its definition, and "Fruit:" a title.
            table.add(number, split_definition(line.rstrip(":") if line.islower() else line))
        elif '"' in line:
            cells, read_until = _quoted_row(text, start, delimiter)
            table.add(number, cells)
        else:
            label, line = _without_label(line) if ":" in line else ("", line)
            if label:
                table.skip(number, label, _(IS_TITLE))
            table.add(number, _split_line(line, delimiter))
    return table


def _split_line(line: str, delimiter: str) -> list[str]:
    cells = line.split(delimiter or "\n")
    # The commas in a comment or a definition after the first word do not separate cells.
    if " " in cells[0] and delimiter not in ("", "\t"):
        if without_comment(cells[0]) != cells[0].rstrip():
            return [cells[0]]
        if len(parts := split_definition(cells[0])) > 1 and is_word(parts[0]) and len(cells) > 1:
            return [line]
    return cells


def _quoted_row(text: str, position: int, delimiter: str) -> tuple[list[str], int]:
    """Return a CSV row and where it ends. Unlike with `csv`, a stray quote swallows no rows."""
    ends = re.escape(delimiter) + "\n"
    cell = re.compile(rf' *+"((?:[^"]++|"")*+)" *+(?=[{ends}]|\Z)|[^{ends}]*')
    cells = []
    while found := cell.match(text, position):
        cells.append(found[0] if found[1] is None else found[1].replace('""', '"'))
        position = found.end() + 1
        if text[found.end() : position] in ("", "\n"):
            break
    return cells, position
