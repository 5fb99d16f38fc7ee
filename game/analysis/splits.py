"""The groups that a guess sorts the possible words into, as a review draws them."""

from game.analysis.feedback import Letters, colours_of, decode_all, pattern_of, patterns_of
from game.analysis.results import MOST_LISTED, Group

_MOST_GROUPS = 6
_MOST_WORDS = 6


def shown_groups(
    word: str, words: Letters, sizes: dict[int, int], answer: str
) -> tuple[Group, ...]:
    """Give all of a few words' groups. Of many, give the largest and the answer's, in part."""
    is_small = words.shape[1] <= MOST_LISTED
    patterns, actual = patterns_of(word, words), pattern_of(word, answer)
    ranked = sorted(sizes, key=lambda pattern: (-sizes[pattern], -pattern))
    shown = ranked if is_small else dict.fromkeys([*ranked[:_MOST_GROUPS], actual])
    most_words = MOST_LISTED if is_small else _MOST_WORDS
    return tuple(
        Group(
            colours=colours_of(pattern, len(word)),
            size=sizes[pattern],
            words=tuple(decode_all(words.compress(patterns == pattern, axis=1)[:, :most_words])),
            has_answer=pattern == actual,
        )
        for pattern in shown
    )
