"""Reading JSON, and the literals in source code, as a table."""

import json
import re
from typing import Any

from game.wordfiles import limits
from game.wordfiles.cells import are_listed_words, clean_text, has_letters, shorten, split_words
from game.wordfiles.column_roles import WORD_ROLES, exact_role, heading_role
from game.wordfiles.results import Doubt
from game.wordfiles.source_code import SOURCE_CODE, read_literals
from game.wordfiles.table import Table
from game.wordfiles.translation import gettext as _

# A bracket alone does not show JSON, because "[Week 1]" is a title.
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
        values = [value for _name, value in read_literals(text, is_data=True)]
        document = values if all(isinstance(v, dict) for v in values) and values[1:] else values[0]
    return _table(_lists_in(document))


def _lists_in_code(text: str) -> dict[str, list[Any]]:
    """A string is a list too, if its name or its words of one length say so."""
    lists: dict[str, list[Any]] = {}
    for name, value in read_literals(text):
        if isinstance(value, str):
            words = split_words(value)
            is_list = heading_role(name) in WORD_ROLES or (words[1:] and are_listed_words(words))
            value = words if is_list else []
        for key, items in _lists_in(value).items():
            lists.setdefault(key or name, []).extend(items)
    return {name: items for name, items in lists.items() if has_letters(str(items[:99]))}


def _lists_in(document: Any, depth: int = 0) -> dict[str, list[Any]]:
    """Return the arrays by name. An object without any is keyed by word."""
    if not isinstance(document, dict):
        return {"": document if isinstance(document, list) else [document]}
    arrays = {key: value for key, value in document.items() if isinstance(value, list) and value}
    objects = {key: value for key, value in document.items() if isinstance(value, dict)}
    for key in objects if depth < 3 and len(objects) <= limits.MAX_COLUMNS else []:
        is_wrapper = len(objects) == 1 and (key == "data" or heading_role(key) in WORD_ROLES)
        for name, items in _lists_in(objects[key], depth + 1).items():
            if is_wrapper or name.isdigit() or heading_role(name) in WORD_ROLES:
                arrays[f"{key} {name}".strip()] = items
    # Under a word, an array holds its definitions, which are phrases.
    single = [" " not in _text(item) for items in arrays.values() for item in items[:9]]
    is_named = len(arrays) == 1 and heading_role(*arrays) in WORD_ROLES
    if len(arrays) <= limits.MAX_COLUMNS and (is_named or sum(single) > len(single) / 2):
        return arrays
    if not any(map(has_letters, document)):  # Keyed by number or date.
        return {"": list(document.values())}
    if all(map(heading_role, document)) and any(
        isinstance(value, str) for value in document.values()
    ):
        return {"": [document]}
    items = []
    for word, value in document.items():
        details = {"definition": value} if isinstance(value, str | list) else value
        items.append({**details, "word": word} if isinstance(details, dict) else word)
    return {"": items}


def _table(lists: dict[str, list[Any]]) -> Table:
    limits.check(sum(map(len, lists.values())), limits.MAX_ROWS, "rows")
    # Other lists are skipped only if all have names, and the longest alone is named as words.
    items, *rest = sorted(lists.values(), key=len, reverse=True) or [[]]
    named = [lists[name] for name in lists if exact_role(name) in WORD_ROLES]
    if rest and (named != [items] or len(rest[0]) == len(items) or "" in lists):
        return _lists_as_columns(lists)
    # The word's key comes first, because a plain string among objects goes in the first column.
    keys = {key.lower(): None for item in items if isinstance(item, dict) for key in item}
    limits.check(len(keys) * len(items), limits.MAX_CELLS, "cells")
    names = sorted(keys, key=lambda key: heading_role(key) not in WORD_ROLES)
    is_rows = any(isinstance(item, list) for item in items)
    table = Table(header=list(map(clean_text, names)) or ([] if is_rows else [""]))
    for name in (name for name in lists if lists[name] is not items):
        table.skip(1, clean_text(name), _("Only the list of words is read."))
    for position, item in enumerate(items, start=1):
        if isinstance(item, dict):
            item = list(map({key.lower(): value for key, value in item.items()}.get, names))
        table.add(position, list(map(_text, item if isinstance(item, list) else [item])))
    return table


def _lists_as_columns(lists: dict[str, list[Any]]) -> Table:
    """Give each list a column, so that the editor can choose one."""
    limits.check(len(lists) * sum(map(len, lists.values())), limits.MAX_CELLS, "cells")
    table = Table(header=[clean_text(name) or "…" for name in lists], word_column=0, has_lists=True)
    for column, items in enumerate(lists.values()):
        for item in items:
            table.add(len(table.rows) + 1, [""] * column + [_text(item)])
    message = _(
        "The file has several lists (%s), and all are read. To read one, choose its column."
    )
    table.doubts.append(Doubt("word_column", message % shorten(", ".join(table.header))))
    return table


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(clean_text(part) for part in value if isinstance(part, str))
    return "{…}" if isinstance(value, dict) else clean_text(str("" if value is None else value))
