"""Reading JSON as a table."""

import json
import re
from typing import Any

from game.wordfiles import limits
from game.wordfiles.cells import note, shorten, tidy
from game.wordfiles.headings import WORD_ROLES, role
from game.wordfiles.results import WordFileError
from game.wordfiles.table import Table

_FIX = 'It should look like ["apple", "crane"] or [{"word": "apple", "definition": "a fruit"}].'
_MAX_KEYS = 100

# Not "[Week 1]", which is a title.
_START = re.compile(
    r"""(?:\s++|//.*+|/\*(?s:.*?)\*/)*+(?:\{|\[\s*+(?:["'\[\]{/]|\Z|(?:true|false|null|\d++)\s*+,))"""
)
# Lists copied from source code have comments, single quotes and a last comma.
_SOURCE_CODE = re.compile(
    r"""(?P<string>"(?:[^"\\\n]++|\\.)*+"?)|'(?P<single>[^'"\n]*+)'"""
    r"|//.*|(?P<comment>/\*(?s:.*?)(?:\*/|\Z))|,(?=(?:\s++|//.*+)*+[\]}])"
)


def is_json(text: str) -> bool:
    return bool(_START.match(text))


def split_json(text: str) -> Table:
    limits.check_cells(text.count(","))
    table = Table()
    items = _items(_parse(text), table)
    limits.check_rows(len(items))
    if any(isinstance(item, dict) for item in items):
        table.header = _keys(items)
    elif not any(isinstance(item, list) for item in items):
        table.header = ["word"]
    cells = 0
    for position, item in enumerate(items, start=1):
        if isinstance(item, dict):
            named = {key.lower(): value for key, value in item.items()}
            values = [named.get(key.lower()) for key in table.header]
        else:
            values = item if isinstance(item, list) else [item]
        limits.check_cells(cells := cells + len(values))
        table.add(position, [_text(value) for value in values])
    return table


def _parse(text: str) -> Any:
    try:
        try:
            return json.loads(text, strict=False)
        except json.JSONDecodeError as error:
            if error.msg == "Extra data" and text.lstrip().startswith("{"):  # One object a line.
                text = "[" + re.sub(r"\}(?=\s*+\{)", "},", text) + "]"
            return json.loads(_SOURCE_CODE.sub(_as_json, text), strict=False)
    except json.JSONDecodeError as error:
        raise WordFileError(
            f"The JSON is broken or cut short at line {error.lineno}. {_FIX}"
        ) from None
    except (RecursionError, ValueError):
        raise WordFileError(f"The JSON is not a list of words. {_FIX}") from None


def _as_json(found: re.Match[str]) -> str:
    if found["single"] is not None:
        return f'"{found["single"]}"'
    return found["string"] or "\n" * found[0].count("\n")


def _items(document: Any, table: Table) -> list[Any]:
    """Return the array of words, which may be wrapped in an object."""
    if isinstance(document, list):
        return document
    arrays = [key for key, value in document.items() if isinstance(value, list) and value]
    if not arrays and all(isinstance(value, str) for value in document.values()):
        if document and role(next(iter(document))) in WORD_ROLES and all(map(role, document)):
            return [document]
        return [{"word": word, "definition": meaning} for word, meaning in document.items()]
    named = [key for key in arrays if role(key) in WORD_ROLES] or arrays
    if len(named) != 1:
        cause = f"several lists ({shorten(tidy(', '.join(named)))})" if named else "no list"
        raise WordFileError(f"The JSON has {cause}, and it should have one. {_FIX}")
    others = [key for key in arrays if key != named[0]]
    table.skipped += [note(1, tidy(key), "Only the list of words is read.") for key in others]
    return list(document[named[0]])


def _keys(items: list[Any]) -> list[str]:
    """Return the keys as a header, that of the word first, where a bare string lands too."""
    keys = {key.lower(): key for item in items if isinstance(item, dict) for key in item}
    if len(keys) > _MAX_KEYS:
        raise WordFileError(f"The JSON has more than {_MAX_KEYS} different keys. {_FIX}")
    return sorted(keys.values(), key=lambda key: role(key) not in WORD_ROLES) or ["word"]


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(tidy(part) for part in value if isinstance(part, str))
    if isinstance(value, dict):
        return "{…}"
    return "" if value is None else tidy(str(value))
