"""The geometry of the charts that templates draw as SVG."""

from calendar import Calendar
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from game.rules import calendar
from game.services.players.stats import LOST, DayResult, Distribution

WIDTH = 360
_LEFT, _RIGHT, _TOP, _BOTTOM = 24, 336, 24, 112


class Bar(NamedTuple):
    score: int
    games: int
    width: int  # As a percentage of the longest.
    is_marked: bool


class Point(NamedTuple):
    x: int
    y: int
    label: str
    value: str


class Cell(NamedTuple):
    day: int  # The puzzle's number.
    date: date
    state: str  # "won", "lost", "playing", "open" or, where there is no puzzle to play, "none".
    guesses: int = 0
    max_guesses: int = 0
    is_late: bool = False


def bars(distribution: Distribution, marked_score: int | None = None) -> list[Bar]:
    counts = distribution.wins | {LOST: distribution.counts[LOST]}
    longest = max(*counts.values(), 1)
    return [
        Bar(score, games, round(100 * games / longest), score == marked_score and games > 0)
        for score, games in counts.items()
    ]


def line(values: Sequence[tuple[str, float, str]], low: float, high: float) -> list[Point]:
    """Spread points of label, height and shown value across the chart."""
    step = (_RIGHT - _LEFT) / max(len(values) - 1, 1)
    left = _LEFT if len(values) > 1 else WIDTH / 2
    scale = (_BOTTOM - _TOP) / ((high - low) or 1)
    return [
        Point(round(left + place * step), round(_BOTTOM - (height - low) * scale), label, shown)
        for place, (label, height, shown) in enumerate(values)
    ]


def month_weeks(
    month: date, today: int, results: Mapping[int, DayResult]
) -> list[list[Cell | None]]:
    def cell(when: date) -> Cell | None:
        if when.month != month.month:
            return None
        day = calendar.day_number(when)
        if day not in results:
            return Cell(day, when, "open" if day <= today else "none")
        state, guesses, max_guesses, on_time = results[day]
        return Cell(day, when, state, guesses, max_guesses, not on_time and state != "playing")

    weeks = Calendar().monthdatescalendar(month.year, month.month)
    return [[cell(when) for when in week] for week in weeks]
