import pytest

from game.rules import scoring
from game.rules.streaks import consecutive_wins, daily_streaks


@pytest.mark.parametrize(
    ("won", "guesses", "hints", "points"),
    [(True, 1, False, 6), (True, 4, True, 2), (True, 6, True, 0), (False, 6, False, 0)],
)
def test_points(won, guesses, hints, points):
    assert scoring.game_points(won=won, guesses=guesses, used_hints=hints) == points


def test_equal_points_share_a_rank():
    assert scoring.shared_ranks([9, 9, 7, 0, 0]) == [1, 1, 3, 4, 4]


def test_rates_round_halves_up():
    assert [scoring.percentage(*pair) for pair in [(1, 8), (5, 8), (2, 3), (0, 0)]] == [
        13,
        63,
        67,
        0,
    ]


def test_consecutive_wins():
    assert consecutive_wins([True, True, True, False]) == (0, 3)
    assert consecutive_wins([]) == (0, 0)


@pytest.mark.parametrize(
    ("won", "lost", "oldest_open", "streaks"),
    [
        ([1, 3], [], 3, (1, 1)),
        ([3, 1, 2], [], 4, (3, 3)),
        ([1, 2, 3], [], 5, (0, 3)),
        ([1, 2], [3], 3, (0, 2)),
        ([1, 2, 4], [3], 4, (1, 2)),
        ([], [], 1, (0, 0)),
    ],
)
def test_daily_streaks(won, lost, oldest_open, streaks):
    assert daily_streaks(won, lost, oldest_open) == streaks
