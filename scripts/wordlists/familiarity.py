"""Decides which guesses are everyday words, which are all that the coach suggests."""

from collections.abc import Mapping, Set

from scripts.wordlists.answers import COMMON_LEVEL
from scripts.wordlists.scowl import Scowl

# About once in six million words. GLUES and SHUNS are just above it, and GAPES just below.
LEAST_ENGLISH_ZIPF = 2.2


def everyday_english(scowl: Scowl, zipf: Mapping[str, float]) -> set[str]:
    """Frequency alone would take names for words: HENRY is a unit, and TEXAS a deck."""
    return {
        word
        for word, level in scowl.american_levels.items()
        if level <= COMMON_LEVEL and zipf.get(word, 0) >= LEAST_ENGLISH_ZIPF
    }


def familiarity(words: Set[str], zipf: Mapping[str, float]) -> dict[str, float]:
    return {word: zipf.get(word.casefold(), 0) for word in words}
