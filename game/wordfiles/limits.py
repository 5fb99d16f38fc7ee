"""Limits well above real use, which keep one upload from exhausting the server."""

from typing import Literal

from game.wordfiles.results import WordFileError
from game.wordfiles.translation import format_number, ngettext
from game.wordfiles.translation import gettext as _

MEGABYTE = 1024 * 1024
MAX_BYTES = 20 * MEGABYTE
MAX_UNPACKED_BYTES = 100 * MEGABYTE
MAX_MIXED_UNPACKED_BYTES = 3 * MEGABYTE  # Any member can send a word set's file.
MAX_WORDS = 500_000  # Only words of the list's length count, so a whole dictionary can be read.
MAX_ROWS = 2_000_000
MAX_CELLS = 6_000_000
MAX_COLUMNS = 100  # Later columns are not searched for words or definitions.
MAX_DEFINITION = 300
MAX_AFFIX_LINES = 300_000
MAX_AFFIX_FLAGS = 500_000
MAX_AFFIX_STEPS = 30_000_000  # Trying one rule on one word takes about three.

_Counted = Literal[
    "megabytes",
    "unpacked_megabytes",
    "rows",
    "words",
    "cells",
    "values",
    "characters",
    "words_to_keep",
    "skipped_lines",
    "elements",
    "cell_characters",
    "row_cells",
    "brackets",
]


def check(count: float, limit: float, what: _Counted) -> None:
    if count > limit:
        fix = _("Split it, and import the parts one after another.")
        raise WordFileError(f"{_excess(what, round(limit))} {fix}")


def _excess(what: _Counted, limit: int) -> str:
    messages: dict[_Counted, str] = {
        "megabytes": _("The file has more than %s MB."),
        "unpacked_megabytes": _("The file has more than %s MB when unpacked."),
        "rows": ngettext(
            "The file has more than %s row.", "The file has more than %s rows.", limit
        ),
        "words": ngettext(
            "The file has more than %s word.", "The file has more than %s words.", limit
        ),
        "cells": ngettext(
            "The file has more than %s cell.", "The file has more than %s cells.", limit
        ),
        "values": ngettext(
            "The file has more than %s value.", "The file has more than %s values.", limit
        ),
        "characters": ngettext(
            "The file has more than %s character.", "The file has more than %s characters.", limit
        ),
        "words_to_keep": ngettext(
            "The file has more than %s word to keep.",
            "The file has more than %s words to keep.",
            limit,
        ),
        "skipped_lines": ngettext(
            "The file has more than %s line without words.",
            "The file has more than %s lines without words.",
            limit,
        ),
        "elements": ngettext(
            "The file has more than %s cell, text or style.",
            "The file has more than %s cells, texts and styles.",
            limit,
        ),
        "cell_characters": ngettext(
            "The file has more than %s character in one cell.",
            "The file has more than %s characters in one cell.",
            limit,
        ),
        "row_cells": ngettext(
            "The file has more than %s cell in a row.",
            "The file has more than %s cells in a row.",
            limit,
        ),
        "brackets": ngettext(
            "The file has more than %s bracket open at once, so it is not a list of words.",
            "The file has more than %s brackets open at once, so it is not a list of words.",
            limit,
        ),
    }
    return messages[what] % format_number(limit)
