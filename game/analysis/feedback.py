"""The colours of many guesses against many answers at once.

A pattern is a row of colours read as a number in base three: the first tile is the lowest digit,
and gray, yellow and green are 0, 1 and 2. The colours that one letter earns depend only on where
it stands in the guess and in the answer, so a pattern is a sum of look-ups on those two bit masks.
"""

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

_DIGITS = {Colour.ABSENT: 0, Colour.PRESENT: 1, Colour.CORRECT: 2}
_MASK_BITS = 8
_PLACE_BITS = (1 << np.arange(_MASK_BITS)).astype(np.uint8)
# Working on this many patterns at a time bounds memory, and stays in the processor's cache.
_BLOCK = 1 << 17


def encode(words: Sequence[str], length: int) -> Letters:
    points = np.frombuffer("".join(words).encode("utf-32-le"), dtype="<u4")
    return np.ascontiguousarray(points.reshape(len(words), length).T)


def decode(words: Letters, column: int) -> str:
    return "".join(map(chr, words[:, column].tolist()))


def has_word(words: Letters, word: str) -> bool:
    return bool((words == encode([word], len(word))).all(axis=0).any())


def with_word(words: Letters, word: str) -> Letters:
    return np.concatenate([words, encode([word], len(word))], axis=1)


def winning_pattern(length: int) -> int:
    return int(3**length) - 1


def patterns_of(guess: str, answers: Letters) -> Patterns:
    """Colour one guess, whatever its letters, against every answer."""
    masks: defaultdict[int, int] = defaultdict(int)
    for place, letter in enumerate(guess):
        masks[ord(letter)] |= 1 << place
    letters = np.array(list(masks), np.uint32)
    rows = np.array([[mask << _MASK_BITS] for mask in masks.values()])
    table = _pattern_table(len(guess))
    shares = table.take(rows + _masks(letters, answers))
    patterns: Patterns = shares.sum(axis=0, dtype=table.dtype)
    return patterns


def pattern_of(guess: str, answer: str) -> int:
    colours = colour_guess(guess, answer)
    return sum(_DIGITS[colour] * int(3**place) for place, colour in enumerate(colours))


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
    part_masks: NDArray[np.uint8]

    @classmethod
    def build(cls, words: Letters) -> Self:
        masks = np.zeros(words.shape, np.uint8)
        for place, letters in enumerate(words):
            masks |= (words == letters) * _PLACE_BITS[place]
        is_first_copy = masks & (_PLACE_BITS[: len(words), None] - 1) == 0
        keys = (words << _MASK_BITS | masks) * is_first_copy
        distinct = np.unique(keys)
        alphabet, part_letters = np.unique(distinct >> _MASK_BITS, return_inverse=True)
        return cls(
            words, distinct.searchsorted(keys), alphabet, part_letters, distinct.astype(np.uint8)
        )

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
        rows = self.part_masks[:, None].astype(np.uint16) << _MASK_BITS
        return _pattern_table(len(answers)).take(rows + answer_masks)

    def patterns(self, answers: Letters) -> Patterns:
        """Colour every pair: a row for each answer, a column for each guess."""
        length, count = answers.shape
        patterns = np.empty((count, len(self)), _pattern_table(length).dtype)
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


def _masks(letters: NDArray[np.uint32], words: Letters) -> NDArray[np.uint8]:
    """Mark where each letter (row) stands in each word (column)."""
    marks = (letters[:, None, None] == words).view(np.uint8) * _PLACE_BITS[: len(words), None]
    masks: NDArray[np.uint8] = marks.sum(axis=1, dtype=np.uint8)
    return masks


@cache
def _pattern_table(length: int) -> Patterns:
    """Tabulate one letter's share of a pattern by its mask in the guess, then in the answer."""
    in_guess, in_answer = np.divmod(np.arange(1 << length + _MASK_BITS), 1 << _MASK_BITS)
    unmatched = np.bitwise_count(in_answer & ~in_guess).astype(int)
    table = np.zeros_like(in_guess)
    for place in range(length):
        guessed, wanted = in_guess >> place & 1, in_answer >> place & 1
        yellow = guessed & ~wanted & (unmatched > 0)
        unmatched -= yellow
        table += (2 * (guessed & wanted) + yellow) * 3**place
    return table.astype(np.min_scalar_type(winning_pattern(length)))
