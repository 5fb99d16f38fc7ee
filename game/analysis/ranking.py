"""Quick measures of how well guesses split a set of answers, with no looking ahead."""

from functools import cache
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from game.analysis.feedback import GuessIndex, Indices, Letters, Patterns, winning_pattern

# Comparing every two answers is quadratic, but up to here it is still quicker than sorting.
_MOST_TO_COMPARE = 64
# Screening colours every part against a sample of the answers, so more parts mean a smaller sample.
_MOST_TO_SCREEN_BY = 256
_FEWEST_TO_SCREEN_BY = 16
_SCREENING_PAIRS = 400_000
# Long words make almost as many groups as patterns, and each group takes some 30 bytes to sum.
_MOST_SUMMED_AT_ONCE = 250_000
# What a gray, a yellow and a green tile multiply a group's risk by.
_RISK_BY_COLOUR = np.array([1, 2, 4])
# Scores are multiplied by this and rounded, so that ties fall the same way on every processor.
SCORE_SCALE = 1024
# The guesses that each doubling of a group adds to its mean, by word length. These are fitted to
# searches of English lists, as docs/solver.md describes. Other lengths use the nearest one here.
_GUESSES_PER_DOUBLING = {
    3: 0.42,
    4: 0.2,
    5: 0.115,
    6: 0.065,
    7: 0.025,
    8: 0.008,
    9: 0.022,
    10: 0.013,
    11: 0.008,
    12: 0.005,
}


def count_groups(patterns: Patterns) -> NDArray[np.int32]:
    """Count the different patterns in each column."""
    if len(patterns) > _MOST_TO_COMPARE:
        ordered = _sort_rows(patterns.T)
        changes: NDArray[np.int32] = (ordered[:, 1:] != ordered[:, :-1]).sum(1, dtype=np.int32)
        return changes + 1
    groups = np.ones(patterns.shape[1], np.uint8)
    for row in range(1, len(patterns)):
        groups += np.logical_and.reduce(patterns[:row] != patterns[row]).view(np.uint8)
    return groups.astype(np.int32)


def sum_over_groups(patterns: Patterns, by_size: NDArray[np.int64]) -> NDArray[np.int64]:
    """For each row, add up `by_size[size]` over its groups of equal patterns."""
    if patterns.size > _MOST_SUMMED_AT_ONCE and len(patterns) > 1:
        halves = np.array_split(patterns, 2)
        return np.concatenate([sum_over_groups(half, by_size) for half in halves])
    groups = _Groups.of(patterns)
    return np.add.reduceat(by_size.take(groups.sizes), groups.row_starts)


def trap_scores(patterns: Patterns, length: int, left: int) -> NDArray[np.int64]:
    """For each row, score the risk of losing with `left` more guesses. Lower is safer.

    The risk lies in groups too large to try word by word, above all where many tiles are coloured.
    """
    if patterns.size > _MOST_SUMMED_AT_ONCE and len(patterns) > 1:
        halves = np.array_split(patterns, 2)
        return np.concatenate([trap_scores(half, length, left) for half in halves])
    groups = _Groups.of(patterns)
    (risky,) = np.nonzero(groups.sizes > left)
    risks = (groups.sizes[risky] - left) ** 2
    colours = groups.ordered[groups.starts[risky]]
    for _place in range(length):
        colours, colour = np.divmod(colours, 3)
        risks *= _RISK_BY_COLOUR.take(colour)
    scores = np.zeros(len(groups.sizes), np.int64)
    scores[risky] = risks
    return np.add.reduceat(scores, groups.row_starts)


class _Groups(NamedTuple):
    """The groups of equal patterns in every row, one row after another."""

    ordered: Patterns
    starts: Indices  # Where each group starts in `ordered`.
    sizes: Indices
    row_starts: Indices  # The first group of each row.

    @classmethod
    def of(cls, patterns: Patterns) -> Self:
        ordered, width = _sort_rows(patterns).ravel(), patterns.shape[1]
        is_edge = np.empty(ordered.size + 1, bool)
        np.not_equal(ordered[1:], ordered[:-1], out=is_edge[1:-1])
        is_edge[::width] = True
        (edges,) = is_edge.nonzero()
        row_starts = edges.searchsorted(np.arange(0, ordered.size, width))
        return cls(ordered, edges[:-1], edges[1:] - edges[:-1], row_starts)


def _sort_rows(patterns: Patterns) -> Patterns:
    # NumPy's stable sort is a quick radix sort up to 16 bits, but a slow merge sort above that.
    return np.sort(np.ascontiguousarray(patterns), stable=patterns.itemsize <= 2)


def estimate_totals(patterns: Patterns, length: int) -> NDArray[np.int64]:
    """For each row, estimate the later guesses of all its answers, times `SCORE_SCALE`."""
    totals = sum_over_groups(patterns, _group_totals(length, patterns.shape[1].bit_length()))
    hits: NDArray[np.bool] = (patterns == winning_pattern(length)).any(axis=1)
    return totals - SCORE_SCALE * hits


@cache
def _group_totals(length: int, size_bits: int) -> NDArray[np.int64]:
    """Estimate a group's total by its size: the least possible, plus an excess for each word."""
    sizes = np.arange(1 << size_bits)
    nearest = min(_GUESSES_PER_DOUBLING, key=lambda fitted: abs(fitted - length))
    excess = _GUESSES_PER_DOUBLING[nearest] * np.log2(sizes.clip(2) / 2)
    totals: NDArray[np.int64] = np.rint(SCORE_SCALE * (2 * sizes - 1 + sizes * excess)).astype(
        np.int64
    )
    return totals


def letter_scores(guesses: GuessIndex, answers: Letters) -> NDArray[np.int32]:
    """Score each guess by the information in its letters, as if they were independent.

    Only the parts are coloured, not whole guesses, so this is quick enough for the largest list.
    """
    affordable = max(_FEWEST_TO_SCREEN_BY, _SCREENING_PAIRS // guesses.part_count)
    answers = sample(answers, min(_MOST_TO_SCREEN_BY, affordable))
    count = answers.shape[1]
    sizes = np.arange(count + 1)
    information = np.rint(SCORE_SCALE * sizes * np.log2(count / sizes.clip(1))).astype(np.int64)
    by_part = sum_over_groups(guesses.part_patterns(answers), information).astype(np.int32)
    scores = np.zeros(len(guesses), np.int32)
    for parts in guesses.parts:
        scores += by_part.take(parts)
    return scores


def screen_guesses(guesses: GuessIndex, answers: Letters, count: int) -> Indices:
    if len(guesses) <= count:
        return np.arange(len(guesses))
    return highest(letter_scores(guesses, answers), count)


def highest(scores: NDArray[np.signedinteger], count: int) -> Indices:
    """Return the indices of the `count` highest scores, ascending. Ties go to earlier ones."""
    if len(scores) <= count:
        return np.arange(len(scores))
    cutoff = np.partition(scores, -count)[-count]
    chosen = scores > cutoff
    chosen[np.flatnonzero(scores == cutoff)[: count - np.count_nonzero(chosen)]] = True
    return np.flatnonzero(chosen)


def sample(words: Letters, count: int) -> Letters:
    """Take at most `count` words, evenly spaced."""
    if words.shape[1] <= count:
        return words
    columns: Indices = np.arange(count) * words.shape[1] // count
    return words.take(columns, axis=1)
