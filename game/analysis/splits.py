"""The groups that a guess sorts the possible words into, as a review draws them."""

import numpy as np

from game.analysis.feedback import Letters, Patterns, colours_of, decode_all
from game.analysis.results import MOST_LISTED, Group

_MOST_GROUPS = 6
_MOST_WORDS = 6


def shown_groups(
    words: Letters, patterns: Patterns, sizes: dict[int, int], actual: int
) -> tuple[Group, ...]:
    """Give all of a few words' groups. Of many, give the largest and the answer's, in part."""
    is_small = words.shape[1] <= MOST_LISTED
    ranked = sorted(sizes, key=lambda pattern: (-sizes[pattern], -pattern))
    shown = ranked if is_small else dict.fromkeys([*ranked[:_MOST_GROUPS], actual])
    most_words = MOST_LISTED if is_small else _MOST_WORDS
    return tuple(
        Group(
            colours=colours_of(pattern, len(words)),
            size=sizes[pattern],
            words=tuple(decode_all(words[:, np.flatnonzero(patterns == pattern)[:most_words]])),
            has_answer=pattern == actual,
        )
        for pattern in shown
    )
