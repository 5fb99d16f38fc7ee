"""Points, ranks and rates."""

from collections.abc import Iterable, Sequence

from game.rules import MAX_GUESSES


def game_points(*, won: bool, guesses: int, used_hints: bool) -> int:
    return MAX_GUESSES + 1 - guesses - used_hints if won else 0


def counted_days(season_days: int, drop_worst: int) -> int:
    return max(season_days - drop_worst, 1)


def season_points(daily_points: Iterable[int], best_of: int) -> int:
    """Add up the best days. Missed days and days to come are zeros, so they are dropped first."""
    return sum(sorted(daily_points, reverse=True)[:best_of])


def shared_ranks(descending_points: Sequence[int]) -> list[int]:
    """Equal points share a rank, and the next rank is skipped: 1, 1, 3."""
    first_places: dict[int, int] = {}
    return [
        first_places.setdefault(points, place)
        for place, points in enumerate(descending_points, start=1)
    ]


def percentage(part: int, whole: int) -> int:
    """A whole number with halves rounded up, which `round` does not do."""
    return (200 * part + whole) // (2 * whole) if whole else 0
