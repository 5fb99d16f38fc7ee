"""Reading the names that a league's owner has typed or pasted."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from accounts.models import name_key
from game.wordfiles.cells import NUMBERING

MAX_NAME_LENGTH = 60
_JOINERS = "\u200c\u200d"  # Unseen, but part of the spelling in Persian and Indian scripts.
_BLANK_LETTERS = re.compile("[\u115f\u1160\u3164\uffa0]")  # Korean fillers, which count as letters.
# A single letter with a full stop is an initial here, as in “j. smith”.
_NUMBER_OR_BULLET = re.compile(rf"^(?![a-z])(?:{NUMBERING} ?|\d+ (?=[^\W\d]))")
# Translators: Not a sentence: what a class list's first line might say, with commas between.
_HEADINGS = gettext_noop(
    "name, names, full name, first name, last name, surname, pupil, pupils, student, students"
)


class LeftOut(NamedTuple):
    text: str
    reason: str


def tidy(text: str) -> str:
    """Make tabs, as between a spreadsheet's cells, into spaces, and drop what cannot be seen."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    seen = (each for each in spaced if each.isprintable() or each in _JOINERS)
    return " ".join(_BLANK_LETTERS.sub("", "".join(seen)).split())


def fault_of(name: str, taken_keys: Collection[str]) -> str:
    """Why a tidied name cannot be used, or "" if it can."""
    if not any(map(str.isalnum, name)):
        return _("A name needs a letter or a digit.")
    if len(name) > MAX_NAME_LENGTH:
        return (
            ngettext(
                "A name can have %d character at most.",
                "A name can have %d characters at most.",
                MAX_NAME_LENGTH,
            )
            % MAX_NAME_LENGTH
        )
    if name_key(name) in taken_keys:
        return _("The league has this name already. For a second person, add an initial.")
    return ""


def read_names(text: str, *, taken: Iterable[str], room: int) -> tuple[list[str], list[LeftOut]]:
    """Sort the lines into at most `room` new names, and those left out. Blank lines are neither."""
    names: list[str] = []
    left_out = []
    taken_keys = set(map(name_key, taken))
    for place, name in enumerate(_entries(text)):
        if place == 0 and _is_heading(name):
            left_out.append(LeftOut(name, _("It looks like a heading.")))
        elif fault := fault_of(name, taken_keys):
            left_out.append(LeftOut(name, fault))
        elif len(names) >= room:
            left_out.append(LeftOut(name, _("The roster is full.")))
        else:
            names.append(name)
            taken_keys.add(name_key(name))
    return names, left_out


def _is_heading(line: str) -> bool:
    """Whether it is one heading, or those of several columns."""
    headings = ", ".join([_HEADINGS, _(_HEADINGS)]).casefold().split(", ")
    column = f"(?:{'|'.join(map(re.escape, headings))})"
    return bool(re.fullmatch(f"{column}(?:,? {column}){{0,3}}", line.casefold()))


def _entries(text: str) -> Iterator[str]:
    """One comma is part of a name, as in “Smith, Ann”. More make a list."""
    # Much of Europe saves a spreadsheet with semicolons between its cells.
    for line in text.replace(";", "\t").splitlines():
        for entry in map(tidy, line.split(",") if line.count(",") > 1 else [line]):
            if name := _NUMBER_OR_BULLET.sub("", entry) or entry:
                yield name
