"""The colours of many guesses against many answers at once.

A pattern is a row of colours read as a number in base three: the first tile is the lowest digit,
and gray, yellow and green are 0, 1 and 2. The colours that one letter earns depend only on where
it stands in the guess and in the answer, so a pattern is a sum of shares, one for each letter,
worked out from those two bit masks.
"""

import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

import numpy as np
from numpy.typing import NDArray

from game.rules.colours import Colour, colour_guess

# Words as code points, with a row for each place and a column for each word.
Letters = NDArray[np.uint32]
Patterns = NDArray[np.unsignedinteger]
Indices = NDArray[np.intp]
# The places where a letter stands in a word, with the first place as the lowest bit.
Masks = NDArray[np.unsignedinteger]

# A mask has one bit for each place, and is at most 16 bits wide.
MAX_WORD_LENGTH = 16

_DIGITS = {Colour.ABSENT: 0, Colour.PRESENT: 1, Colour.CORRECT: 2}
# A table of every pair of masks is quickest, but it has 4**length entries, so longer words go
# without one.
_LONGEST_WITH_TABLE = 8
# Working on this many patterns at a time bounds memory, and stays in the processor's cache.
_BLOCK = 1 << 17


def encode(words: Sequence[str], length: int) -> Letters:
    points = np.frombuffer("".join(words).encode("utf-32-le"), dtype="<u4")
    return np.ascontiguousarray(points.reshape(len(words), length).T)


def decode(words: Letters, column: int) -> str:
    return "".join(map(chr, words[:, column].tolist()))


def decode_all(words: Letters) -> list[str]:
    return ["".join(map(chr, points)) for points in words.T.tolist()]


def has_word(words: Letters, word: str) -> bool:
    return bool((words == encode([word], len(word))).all(axis=0).any())


def with_word(words: Letters, word: str) -> Letters:
    return np.concatenate([words, encode([word], len(word))], axis=1)


def without_word(words: Letters, word: str) -> Letters:
    return words.compress((words != encode([word], len(word))).any(axis=0), axis=1)


def winning_pattern(length: int) -> int:
    return int(3**length) - 1


def patterns_of(guess: str, answers: Letters) -> Patterns:
    """Colour one guess, whatever its letters, against every answer."""
    masks: defaultdict[int, int] = defaultdict(int)
    for place, letter in enumerate(guess):
        masks[ord(letter)] |= 1 << place
    letters = np.array(list(masks), np.uint32)
    in_guess = np.array(list(masks.values()), np.uint16)
    shares = _shares(in_guess[:, None], _masks(letters, answers), len(guess))
    patterns: Patterns = shares.sum(axis=0, dtype=shares.dtype)
    return patterns


def group_sizes(patterns: Patterns) -> dict[int, int]:
    """Count how often each pattern occurs, in ascending order of pattern."""
    distinct, sizes = np.unique(patterns, return_counts=True)
    return dict(zip(distinct.tolist(), sizes.tolist(), strict=True))


def pattern_of(guess: str, answer: str) -> int:
    colours = colour_guess(guess, answer)
    return sum(_DIGITS[colour] * int(3**place) for place, colour in enumerate(colours))


def colours_of(pattern: int, length: int) -> tuple[Colour, ...]:
    colours = list(_DIGITS)
    return tuple(colours[pattern // 3**place % 3] for place in range(length))


def matching(words: Letters, guess: str, pattern: int) -> Letters:
    """Keep the words that, as the answer, would give this guess this pattern."""
    return words.compress(patterns_of(guess, words) == pattern, axis=1)


@dataclass(frozen=True)
class GuessIndex:
    """Guesses broken into parts, a part being one letter with all the places where it stands.

    Forty thousand words share some two thousand parts, and only the parts need colouring.
    """

    words: Letters
    parts: Indices  # Shaped like `words`. The later copies of a letter point to an empty part.
    alphabet: NDArray[np.uint32]
    part_letters: Indices
    part_masks: NDArray[np.uint16]

    @classmethod
    def build(cls, words: Letters) -> Self:
        length = len(words)
        place_bits = _place_bits(length)
        masks = np.zeros(words.shape, place_bits.dtype)
        for place, letters in enumerate(words):
            masks |= (words == letters) * place_bits[place]
        is_first_copy = masks & (place_bits[:, None] - 1) == 0
        # A part's key is its code point followed by its mask.
        key_type = np.min_scalar_type(sys.maxunicode << length)
        keys = (words.astype(key_type, copy=False) << length | masks) * is_first_copy
        distinct = np.unique(keys)
        part_points, part_masks = np.divmod(distinct, 1 << length)
        alphabet, part_letters = np.unique(part_points.astype(np.uint32), return_inverse=True)
        parts = distinct.searchsorted(keys)
        return cls(words, parts, alphabet, part_letters, part_masks.astype(np.uint16))

    def __len__(self) -> int:
        return int(self.words.shape[1])

    @property
    def part_count(self) -> int:
        return len(self.part_masks)

    def take(self, columns: Indices) -> Self:
        words = self.words.take(columns, axis=1)
        if words.size < self.part_count:
            # Most of the parts would be coloured for nothing.
            return self.build(words)
        return replace(self, words=words, parts=self.parts.take(columns, axis=1))

    def part_patterns(self, answers: Letters) -> Patterns:
        """Give each part's share of the pattern: a row for each part, a column for each answer."""
        answer_masks = _masks(self.alphabet, answers)[self.part_letters]
        return _shares(self.part_masks[:, None], answer_masks, len(answers))

    def patterns(self, answers: Letters) -> Patterns:
        """Colour every pair: a row for each answer, a column for each guess."""
        length, count = answers.shape
        patterns = np.empty((count, len(self)), _pattern_type(length))
        for rows in _blocks(count, self.part_count):
            shares = self.part_patterns(answers[:, rows])
            for columns in _blocks(len(self), shares.shape[1]):
                first, *others = self.parts[:, columns]
                block = shares.take(first, axis=0)
                for parts in others:
                    block += shares.take(parts, axis=0)
                patterns[rows, columns] = block.T
        return patterns


def _blocks(count: int, width: int) -> list[slice]:
    step = max(1, _BLOCK // max(1, width))
    return [slice(start, start + step) for start in range(0, count, step)]


@cache
def _pattern_type(length: int) -> np.dtype[np.unsignedinteger]:
    return np.min_scalar_type(winning_pattern(length))


@cache
def _place_bits(length: int) -> Masks:
    return (1 << np.arange(length)).astype(np.uint8 if length <= 8 else np.uint16)


def _masks(letters: NDArray[np.uint32], words: Letters) -> Masks:
    """Mark where each letter (row) stands in each word (column)."""
    place_bits = _place_bits(len(words))
    marks = (letters[:, None, None] == words).view(np.uint8) * place_bits[:, None]
    masks: Masks = marks.sum(axis=1, dtype=place_bits.dtype)
    return masks


def _shares(in_guess: NDArray[np.uint16], in_answer: Masks, length: int) -> Patterns:
    """Give one letter's share of the pattern for each pair of its masks."""
    if length <= _LONGEST_WITH_TABLE:
        return _share_table(length).take((in_guess << length) + in_answer)
    return _compute_shares(in_guess, in_answer, length)


@cache
def _share_table(length: int) -> Patterns:
    masks = np.arange(1 << length, dtype=np.uint16)
    return _compute_shares(masks[:, None], masks, length).ravel()


def _compute_shares(in_guess: Masks, in_answer: Masks, length: int) -> Patterns:
    """Each copy in the answer that is not green turns one other copy in the guess yellow."""
    greens = in_guess & in_answer
    spare_copies = np.bitwise_count(in_answer ^ greens).astype(np.uint32)
    values = _place_values(length)
    yellow_value = values.take(spare_copies << length | (in_guess ^ greens))
    shares: Patterns = 2 * values[length].take(greens) + yellow_value
    return shares


@cache
def _place_values(length: int) -> Patterns:
    """In row `n` and column `mask`, add up 3**place over the first `n` places of the mask."""
    masks = np.arange(1 << length)
    values = np.zeros((length + 1, len(masks)), _pattern_type(length))
    for count in range(1, length + 1):
        for place in range(length):
            is_set = masks >> place & 1 == 1
            earlier_places = np.bitwise_count(masks % (1 << place))
            values[count, is_set & (earlier_places < count)] += 3**place
    return values
