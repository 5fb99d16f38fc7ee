"""The formulas for bits, skill and luck."""

from collections.abc import Mapping
from math import log2

from game.analysis.position import Forecast

MAX_RATING = 99


def bits_expected(group_sizes: Mapping[int, int]) -> float:
    words = sum(group_sizes.values())
    return sum(size / words * log2(words / size) for size in group_sizes.values())


def skill(played: Forecast, best: Forecast) -> int:
    """Rate a guess against the best one.

    The rating falls to 0 as the guess costs up to one extra guess on average. It is then scaled
    by the square of the share of wins that the guess keeps.
    """
    if played <= best:
        return MAX_RATING
    pace = 1 - min(1, max(0, played.guesses - best.guesses))
    safety = (1 - played.risk) / (1 - best.risk)
    return min(MAX_RATING - 1, round(MAX_RATING * pace * safety**2))


def luck(group_sizes: Mapping[int, int], pattern: int, win: int, *, is_last: bool) -> int:
    """Rank the outcome among those of all the possible answers, by the words left to tell apart.

    After the last guess, one miss is as bad as another.
    """
    left = {other: 1 if is_last else size for other, size in group_sizes.items()} | {win: 0}
    worse = sum(size for other, size in group_sizes.items() if left[other] > left[pattern])
    same = sum(size for other, size in group_sizes.items() if left[other] == left[pattern])
    return round(MAX_RATING * (worse + same / 2) / sum(group_sizes.values()))
