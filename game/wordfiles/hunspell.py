"""Reading a Hunspell dictionary (.dic): a count, and then lines such as "apple/SM po:noun"."""

import re

from game.rules.languages import primary_language
from game.wordfiles import limits
from game.wordfiles.results import Note
from game.wordfiles.spelling import CYRILLIC_APOSTROPHE, MARKS, WORD
from game.wordfiles.table import Row, Table
from game.wordfiles.translation import format_number, gettext_noop, ngettext
from game.wordfiles.translation import gettext as _

_COUNT = re.compile(r"\s*+(\d{1,9}+)(?:[ \t]++#.*+)?[ \t\r]*+\n")
_FLAGS = re.compile(rf"^{WORD}(?:/\S|[ \t]++[a-z]{{2}}:\w)", re.MULTILINE)
_FLAGGED = re.compile(rf"(?:[^\W\dA-Z]|[{MARKS}]|{CYRILLIC_APOSTROPHE})++/[A-Z]++\r?\n")
_AFTER_WORD = re.compile(r"(?<!\\)/|\t| [a-z]{2}:| #")
_AFFIX_FLAGS = re.compile(rf"^{WORD}/\S", re.MULTILINE)
_AFFIXES_WOULD_ADD = gettext_noop(
    "This Hunspell dictionary lists stems. Its affix file (.aff) would add their inflected forms, "
    "such as plurals, as guesses."
)


def split_hunspell(text: str, language: str, *, has_affixes: bool = False) -> Table | None:
    count = _COUNT.match(text)
    # Some dictionaries have no flags, and a piece of one has no count.
    has_flags = _FLAGS.search(text) if count or has_affixes else _FLAGGED.match(text)
    if not (has_flags or (count and (has_affixes or int(count[1]) > 9_999))):
        return None
    limits.check(text.count("\n"), limits.MAX_ROWS, "rows")
    table = Table(header=[""])
    if not has_affixes and _AFFIX_FLAGS.search(text):
        table.notices.append(_(_AFFIXES_WOULD_ADD))
    names = []
    for number, line in enumerate(text.split("\n"), start=1):
        word = _AFTER_WORD.split(line, maxsplit=1)[0].strip()
        if word.endswith(".") and line[0] not in "# ":
            table.refused.append(Note(number, word[:50], _("It is an abbreviation.")))
        elif is_name(word, language) and word[0] != "#":
            names.append((number, word))
        elif word and not word.isdigit() and line[0] not in "# ":
            table.rows.append(Row(number, [word]))
    if names:
        reason = ngettext(
            "Entries with capitals are names: %s is left out.",
            "Entries with capitals are names: %s are left out.",
            len(names),
        )
        table.skip(*names[0], reason % format_number(len(names)))
    return table


def is_name(word: str, language: str) -> bool:
    # German gives every noun a capital, so there it does not mark a name.
    return word != word.lower() and primary_language(language) != "de"
