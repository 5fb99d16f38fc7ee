"""A report's grid of pupils by words.

It can have 60,000 cells, which a template's loop takes seconds to draw. So they are joined here.
"""

from collections.abc import Callable
from functools import cache
from math import ceil
from typing import NamedTuple

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext_lazy

from game.models import Game, WordSet
from game.services.groups.sets.set_reports import NOT_BEGUN, Line, Mark, Report, WordResult

WORDS_PER_TABLE = 20  # As many as fit across a sheet of paper.
LEGEND = (
    (Mark(Game.Result.WON, 3), gettext_lazy("Guesses taken")),
    (Mark(Game.Result.WON, 3, used_hints=True), gettext_lazy("With hints")),
    (Mark(Game.Result.LOST), gettext_lazy("Missed")),
    (Mark(Game.Result.LOST, is_found_on_retry=True), gettext_lazy("Missed, then found on a retry")),
    (Mark(Game.Result.PLAYING), gettext_lazy("In progress")),
    (NOT_BEGUN, gettext_lazy("Not begun")),
)


class Row(NamedTuple):
    line: Line
    address: str  # Of the pupil's page, or "" for a member who has never played anything.
    cells: SafeString


class Table(NamedTuple):
    words: list[WordResult]
    rows: list[Row]


def tables(word_set: WordSet, report: Report) -> list[Table]:
    """The grid, hardest words first, in as few tables of like width as will print."""
    words = report.hardest_first
    if not report.lines or not words:
        return []
    width = ceil(len(words) / ceil(len(words) / WORDS_PER_TABLE))

    @cache
    def draw(mark: Mark) -> str:
        return render_to_string("game/pieces/set_mark.html", {"mark": mark}).strip()

    return [
        Table(part, [_row(word_set, line, part, draw) for line in report.lines])
        for part in (words[start : start + width] for start in range(0, len(words), width))
    ]


def _row(
    word_set: WordSet, line: Line, words: list[WordResult], draw: Callable[[Mark], str]
) -> Row:
    player_id = line.pupil.player_id
    address = reverse("set_pupil", args=[word_set.pk, player_id]) if player_id else ""
    link, cells = escape(address), []
    for word_id in (each.word.pk for each in words):
        if mark := line.marks.get(word_id):
            # The id is how a link keeps the focus when a poll replaces it.
            attributes = f'id="board-{player_id}-{word_id}" href="{link}?word={word_id}"'
            cells.append(f"<td><a {attributes}>{draw(mark)}</a></td>")
        else:
            cells.append(f"<td>{draw(NOT_BEGUN)}</td>")
    return Row(line, address, mark_safe("".join(cells)))
