"""A player's skill, luck and commonest mistake, from the ratings of their latest games."""

from collections import Counter
from math import ceil
from statistics import fmean
from typing import NamedTuple

from game.analysis import Mistake
from game.models.games import GameQuerySet

_RECENT_GAMES = 100
_TREND_POINTS = 7


class _Rated(NamedTuple):
    pk: int
    day: int
    skill: int
    luck: int
    mistake: str


class Habit(NamedTuple):
    mistake: Mistake
    games: int
    latest_game_id: int


class Form(NamedTuple):
    """How a player has been playing of late."""

    games: int
    skill: float
    luck: float
    # Runs of games, the oldest first: the day of each one's last game, and its mean skill.
    trend: list[tuple[int, float]]
    run_length: int
    habit: Habit | None


def form_of(games: GameQuerySet) -> Form | None:
    # A good opener and no more would otherwise be a player's best game.
    rated = games.not_given_up().exclude(skill=None).order_by("-day", "-pk")
    rows = list(map(_Rated._make, rated.values_list(*_Rated._fields)[:_RECENT_GAMES]))
    if not rows:
        return None
    size = ceil(len(rows) / _TREND_POINTS)
    # Whole runs only, so that no point rests on fewer games than the others.
    runs = [rows[start : start + size] for start in range(0, len(rows) - size + 1, size)]
    habit = None
    for mistake, count in Counter(row.mistake for row in rows if row.mistake).most_common(1):
        habit = Habit(Mistake(mistake), count, next(r.pk for r in rows if r.mistake == mistake))
    return Form(
        games=len(rows),
        skill=fmean(row.skill for row in rows),
        luck=fmean(row.luck for row in rows),
        trend=[(run[0].day, fmean(row.skill for row in run)) for run in reversed(runs)],
        run_length=size,
        habit=habit,
    )
