"""The coach's first guess."""

from dataclasses import replace

from game.analysis.families import family_breakers, largest_family
from game.analysis.feedback import GuessIndex, group_sizes, patterns_of
from game.analysis.hard_mode import Requirements
from game.analysis.limits import LONGEST_SHORT_WORD, OWN_GAME
from game.analysis.position import Position

_MOST_OPENERS_CHECKED = 16
# On a larger list every opener has traps, and looking for them would only take time.
_MOST_ANSWERS_CHECKED = 5_000


def choose_opener(start: Position) -> str:
    """Choose the best opener. The estimate ignores losses, so hard mode also checks for traps."""
    if not start.hard or start.is_searched or start.size > _MOST_ANSWERS_CHECKED:
        return start.best_guess()
    if len(start.answers) <= LONGEST_SHORT_WORD:
        # Nearly every opener has a trap among such short words, so the check only takes time.
        return start.best_guess()
    if start.guesses_left <= 2:
        # With so few guesses, the best guess is already chosen by its risk of losing.
        return start.best_guess()
    openers = start.rank_by_estimate(_MOST_OPENERS_CHECKED)
    start = replace(start, limits=OWN_GAME)
    for opener in openers:
        if not _has_trap(start, opener):
            return opener
    # Some games will be lost. The estimate's favourites leave families whole, and so lose more.
    breakers = family_breakers(start.answers, GuessIndex.build(start.answers), 1)
    return (breakers or openers)[0]


def _has_trap(start: Position, opener: str) -> bool:
    """Say whether the coach can lose after this opener.

    Only some outcomes are searched: those with two or more greens, since they leave the fewest
    legal guesses, and those with a family too large to try word by word.
    """
    patterns = patterns_of(opener, start.answers)
    suspects = []
    for pattern, size in group_sizes(patterns).items():
        if size >= start.guesses_left:
            family = largest_family(start.answers.compress(patterns == pattern, axis=1))
            if family >= start.guesses_left or len(Requirements.of(opener, pattern).greens) >= 2:
                suspects.append((size, pattern))
    # Small groups are quick to search, and one trap is enough.
    for _size, pattern in sorted(suspects):
        position = start.after(opener, pattern, patterns)
        if position.forecast(position.best_guess()).risk:
            return True
    return False
