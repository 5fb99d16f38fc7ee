"""Reading JSON, and the literals in source code, as a table."""

import json
import re
from typing import Any

from game.wordfiles import limits
from game.wordfiles.cells import pieces, shorten, tidy
from game.wordfiles.headings import WORD_ROLES, role
from game.wordfiles.results import Doubt
from game.wordfiles.source_code import SOURCE_CODE, read_literals
from game.wordfiles.table import Table

# Not "[Week 1]", which is a title.
_START = re.compile(
    r"""(?:\s++|//.*+|/\*(?s:.*?)\*/)*+(?:\{|\[\s*+(?:["'\[\]{/]|\Z|(?:true|false|null|\d++)\s*+,))"""
)


def split_literals(text: str) -> Table | None:
    """Return None if the text is neither JSON nor source code."""
    if not _START.match(text):
        return _table(_lists_in_code(text)) if SOURCE_CODE.search(text[:100_000]) else None
    limits.check(sum(map(text.count, ",[{")), limits.MAX_CELLS, "cells")
    try:
        document = json.loads(text, strict=False)
    except (ValueError, RecursionError):  # It may have comments, or one object a line.
        values = [value for _, value in read_literals(text, is_data=True)]
        document = values if all(isinstance(v, dict) for v in values) and values[1:] else values[0]
    return _table(_lists_in(document))


def _lists_in_code(text: str) -> dict[str, list[Any]]:
    literals = [(name, value) for name, value in read_literals(text) if value]
    only_strings = all(isinstance(value, str) for _, value in literals)
    lists: dict[str, list[Any]] = {}
    for name, value in literals:
        if not isinstance(value, str):
            for key, items in _lists_in(value).items():
                lists.setdefault(key or name, []).extend(items)
        elif only_strings or (role(name) in WORD_ROLES and len(pieces(value)) > 2):
            lists.setdefault(name, []).extend(pieces(value))
    return lists


def _lists_in(document: Any, depth: int = 0) -> dict[str, list[Any]]:
    """Return the arrays by name. An object without any is keyed by word."""
    if not isinstance(document, dict):
        return {"": document if isinstance(document, list) else [document]}
    arrays = {key: value for key, value in document.items() if isinstance(value, list) and value}
    # Under a word, an array holds its definitions, which are phrases.
    holds_words = (" " not in _text(item) for items in arrays.values() for item in items[:9])
    if len(arrays) <= limits.MAX_COLUMNS and (any(holds_words) or len(arrays) == 1):
        return arrays
    inner = [key for key, value in document.items() if isinstance(value, dict)]
    if depth < 3 and len(inner) == 1 and (role(inner[0]) in WORD_ROLES or inner == ["data"]):
        return _lists_in(document[inner[0]], depth + 1)
    if all(map(role, document)) and any(isinstance(value, str) for value in document.values()):
        return {"": [document]}
    items = []
    for word, value in document.items():
        details = {"definition": value} if isinstance(value, str | list) else value
        items.append({**details, "word": word} if isinstance(details, dict) else word)
    return {"": items}


def _table(lists: dict[str, list[Any]]) -> Table:
    limits.check(sum(map(len, lists.values())), limits.MAX_ROWS, "rows")
    named = [name for name in lists if role(name) in WORD_ROLES]
    if len(lists) > 1 and len(named) != 1:
        return _side_by_side(lists)
    items = lists[named[0]] if named else next(iter(lists.values()), [])
    # The key of the word comes first, where a bare string lands too.
    keys = {key.lower(): None for item in items if isinstance(item, dict) for key in item}
    limits.check(len(keys) * len(items), limits.MAX_CELLS, "cells")
    names = sorted(keys, key=lambda key: role(key) not in WORD_ROLES)
    is_rows = any(isinstance(item, list) for item in items)
    table = Table(header=list(map(tidy, names)) or ([] if is_rows else [""]))
    for name in (name for name in lists if lists[name] is not items):
        table.skip(1, tidy(name), "Only the list of words is read.")
    for position, item in enumerate(items, start=1):
        if isinstance(item, dict):
            item = list(map({key.lower(): value for key, value in item.items()}.get, names))
        table.add(position, list(map(_text, item if isinstance(item, list) else [item])))
    return table


def _side_by_side(lists: dict[str, list[Any]]) -> Table:
    """Give each list a column, so that the editor can choose one."""
    limits.check(len(lists) * sum(map(len, lists.values())), limits.MAX_CELLS, "cells")
    table = Table(header=list(map(tidy, lists)), word_column=0, has_lists=True)
    for column, items in enumerate(lists.values()):
        for item in items:
            table.add(len(table.rows) + 1, [""] * column + [_text(item)])
    cause = f"The file has several lists ({shorten(', '.join(table.header))}), and all are read"
    table.doubts.append(Doubt("word_column", f"{cause}. To read one, choose its column."))
    return table


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(tidy(part) for part in value if isinstance(part, str))
    return "{…}" if isinstance(value, dict) else tidy(str("" if value is None else value))
