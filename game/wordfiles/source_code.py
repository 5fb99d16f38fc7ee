"""Finding the arrays, objects and strings in JavaScript, TypeScript or Python. None is run."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any

from game.wordfiles import limits
from game.wordfiles.results import WordFileError
from game.wordfiles.spelling import MARKS, WORD
from game.wordfiles.translation import gettext as _

_COMMENT = r"(?://.*+|\#.*+|/\*(?s:.*?)(?:\*/|\Z))"
_ASSIGNMENT = r"(?:export\ default|(?P<name>[\w$]++)(?:\ ?:[\w\ \[\]<>,.|]{1,80}+)?\ *+=)\s*+"
_CALL = r"(?:(?:new\ )?[\w.<>]{0,40}+\(\s*+){0,3}[bru]?"
# This must not match the glossary lines `apple = "a fruit"` and `apple = (noun) a fruit`.
SOURCE_CODE = re.compile(
    rf"""^[\ \t]*+(?P<declared>(?:(?:export|const|let|var)\ ){{1,2}}|(?:\w++\.){{1,2}})?
    {_ASSIGNMENT}{_CALL}(?:[\[({{](?:[\s\[({{]|\#.*+|//.*+|/\*.*+)*+(?:["'`]|(?<=[{{\s]){WORD}:)
    |\"\"\"|'''|(?(declared)["'`]|(?:"[^"\n]*+"|'[^'\n]*+')\.\w++\())
    |\A\w{{0,20}}(?i:words|list)\ *+=\ *+["'].*+(?:\s*+\Z|(?<=\\))
    |\[\s*+[bu]?(?P<quote>["']){WORD}(?P=quote)\s*+,\s*+[bu]?(?P=quote)""",
    re.MULTILINE | re.VERBOSE,
)
_TOKEN = re.compile(
    rf"""{_COMMENT}|\.(?:split|strip|trim)\w*+\([^()\n]*+\)|{_ASSIGNMENT}(?={_CALL}[\[({{"'`])
    |(?:(?P<quote>\"\"\"|'''|`)(?P<long>(?s:.*?))(?:(?P=quote)|\Z)
    |"(?P<double>(?:[^"\\\n]++|\\.)*+)"?|'(?P<single>(?:[^'\\\n]++|\\.)*+)'?
    |(?P<bare>[\w${MARKS}]++))(?P<key>\s*+:)?|(?P<open>(?P<array>(?<![\w\])])\[)|[\[({{])|(?P<close>[\])}}])""",
    re.VERBOSE,
)
_JOINED_STRINGS = re.compile(r"""(["'])\s*+[+\\]\s*+\1|\\\r?\n""")


class _Key(str):
    """A name before a colon."""


def read_literals(text: str, *, is_data: bool = False) -> Iterator[tuple[str, Any]]:
    """Yield each array and each named literal, or all literals if the text is nothing but data."""
    name, stack = "", list[list[Any]]()
    for count, token in enumerate(_TOKEN.finditer(_JOINED_STRINGS.sub("", text))):
        limits.check(count, limits.MAX_ROWS, "values")
        if not token.lastgroup or token["name"]:
            is_assignment = token["name"] or token[0].startswith("export")
            name = (token["name"] or "words") if is_assignment and not stack else name
        elif token["open"] and (name or is_data or stack or token["array"]):
            stack.append([])
            limits.check(len(stack), 50, "brackets")
        elif (name or is_data or stack) and (value := _value(token, stack, is_data)) is not None:
            if stack:
                stack[-1].append(value)
            else:
                yield name, value
                name = ""
    if stack:
        line = text.rstrip().count("\n") + 1
        message = _("The list is broken or cut short at line %d: a bracket is open.")
        raise WordFileError(message % line)


def _value(token: re.Match[str], stack: list[list[Any]], is_data: bool) -> Any:
    if token["close"]:
        items = stack.pop() if stack else []
        pairs = {k: v for k, v in pairwise([*items, ""]) if isinstance(k, _Key)}
        if pairs and token[0] == "}":
            return {key: "" if isinstance(value, _Key) else value for key, value in pairs.items()}
        return items[0] if token[0] == ")" and len(items) == 1 else items  # As in Set([...]).
    if token["bare"] and not token["key"] and (not is_data or token[0] == "null"):
        return None
    text = token["long"] or token["double"] or token["single"] or token["bare"] or ""
    with suppress(ValueError):
        escaped = text.replace("\\'", "'").replace("\\x", "\\u00")
        text = json.loads(f'"{escaped}"', strict=False) if "\\" in text else text
    return _Key(text) if token["key"] and stack else text
