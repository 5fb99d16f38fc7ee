"""The solver and the coach, on numpy and the rules alone. Words are in their stored form."""

from game.analysis.games import count_possible, review
from game.analysis.hints import TakenHints
from game.analysis.lexicon import Lexicon
from game.analysis.report import (
    MOST_LISTED,
    Appraisal,
    ClueKind,
    CoachGuess,
    Field,
    IgnoredClue,
    Reason,
    Review,
    Trap,
    Turn,
)
from game.analysis.solver import Solution, solve

__all__ = [
    "MOST_LISTED",
    "Appraisal",
    "ClueKind",
    "CoachGuess",
    "Field",
    "IgnoredClue",
    "Lexicon",
    "Reason",
    "Review",
    "Solution",
    "TakenHints",
    "Trap",
    "Turn",
    "count_possible",
    "review",
    "solve",
]
