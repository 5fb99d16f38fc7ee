"""The solver and the coach. They depend only on numpy and the rules.

They take folded words with one character for each tile: see `WordCodes`.
"""

from game.analysis.game_review import count_possible, review, try_word
from game.analysis.hints import TakenHints
from game.analysis.judgements import Cause, KeyTurn, Mistake, Outcome, Verdict
from game.analysis.lexicon import Lexicon
from game.analysis.results import (
    MOST_LISTED,
    ClueKind,
    CoachGuess,
    Group,
    GuessStats,
    IgnoredClue,
    PossibleWords,
    Reason,
    Review,
    Trap,
    Turn,
)
from game.analysis.solver import Solution, solve
from game.analysis.word_codes import WordCodes

__all__ = [
    "MOST_LISTED",
    "Cause",
    "ClueKind",
    "CoachGuess",
    "Group",
    "GuessStats",
    "IgnoredClue",
    "KeyTurn",
    "Lexicon",
    "Mistake",
    "Outcome",
    "PossibleWords",
    "Reason",
    "Review",
    "Solution",
    "TakenHints",
    "Trap",
    "Turn",
    "Verdict",
    "WordCodes",
    "count_possible",
    "review",
    "solve",
    "try_word",
]
