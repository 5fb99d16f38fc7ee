"""The patterns that one search works from."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.analysis.feedback import (
    GuessIndex,
    Indices,
    Letters,
    Patterns,
    decode,
    patterns_of,
    winning_pattern,
)
from game.analysis.hard_mode import Requirements
from game.analysis.ranking import count_groups, estimate_totals, highest, screen_guesses

# Some of the table's answers, by their numbers in ascending order.
Group = tuple[int, ...]

# No table holds more pairs than this.
MOST_PAIRS = 50_000_000


class Option(NamedTuple):
    guess: int
    groups: int
    least_total: int


class PatternTable:
    """The pattern of each guess against each answer. Guesses are numbered, answers first.

    The other guesses are called probes. Most small positions are settled by one of their own
    words, so probes are coloured only when first needed.
    """

    def __init__(self, answers: Letters, guesses: GuessIndex, most_pairs: int) -> None:
        self.size: int = answers.shape[1]
        self._answers = answers
        self._guesses = guesses
        self._most_probes = most_pairs // self.size
        self.length = len(answers)
        self.win = winning_pattern(len(answers))
        self._among_answers = GuessIndex.build(answers).patterns(answers)
        self._columns: dict[int, list[int]] = {}
        self._legal: dict[Requirements, Indices] = {}

    def complete(self) -> "PatternTable":
        """Give a table of the same answers with every guess in it, as far as memory allows."""
        return PatternTable(self._answers, self._guesses, MOST_PAIRS)

    def word(self, guess: int) -> str:
        if guess < self.size:
            return decode(self._answers, guess)
        return decode(self._probes.words, guess - self.size)

    def column(self, guess: int) -> list[int]:
        """Give the patterns of one guess as a list, which small groups read fastest."""
        if guess not in self._columns:
            if guess < self.size:
                patterns = self._among_answers[:, guess]
            else:
                patterns = self._probe_patterns[:, guess - self.size]
            self._columns[guess] = patterns.tolist()
        return self._columns[guess]

    def column_of(self, word: str) -> list[int]:
        column: list[int] = patterns_of(word, self._answers).tolist()
        return column

    def split(self, group: Group, column: list[int] | dict[int, int]) -> dict[int, Group]:
        """Sort a group by pattern, leaving out the answer that the guess would hit."""
        members = defaultdict(list)
        for answer in group:
            members[column[answer]].append(answer)
        members.pop(self.win, None)
        return {pattern: tuple(answers) for pattern, answers in members.items()}

    def legal_patterns(
        self, group: Group, required: Requirements | None
    ) -> tuple[Indices, Patterns]:
        """Give the group's own words and all legal probes, with a column of patterns for each."""
        rows = np.array(group)
        return self._patterns(rows, self._probes_for(rows, required, len(self._probes)))

    def option(self, group: Group, guess: int) -> Option:
        column = self.column(guess)
        groups = len({column[answer] for answer in group})
        return Option(guess, groups, 3 * len(group) - groups - (guess in group))

    def shortlist(
        self,
        group: Group,
        required: Requirements | None,
        most_pairs: int,
        count: int,
        favour_hits: bool,
    ) -> list[Option]:
        """Take the guesses that make the most groups, and order them by the sizes of those."""
        rows = np.array(group)
        probes = self._probes_for(rows, required, most_pairs // len(group))
        guesses, patterns = self._patterns(rows, probes)
        groups = count_groups(patterns)
        scores = groups.copy()
        scores[: len(group)] += 1
        leaders = highest(scores if favour_hits else groups, count)
        estimates = estimate_totals(patterns.T[leaders], len(self._answers))
        leaders = leaders[np.argsort(estimates, kind="stable")]
        guesses = guesses[leaders]
        # At best, a word takes one guess if this one hits it, two if it is the next one tried in
        # its group, and otherwise three.
        least_totals = 3 * len(group) - scores[leaders]
        return list(map(Option, guesses.tolist(), groups[leaders].tolist(), least_totals.tolist()))

    def _patterns(self, rows: Indices, probes: Indices | None) -> tuple[Indices, Patterns]:
        against_probes = self._probe_patterns[rows]
        if probes is None:
            probes = np.arange(len(self._probes))
        else:
            against_probes = against_probes.take(probes, axis=1)
        against_own = self._among_answers[rows].take(rows, axis=1)
        patterns = np.concatenate([against_own, against_probes], axis=1)
        return np.concatenate([rows, probes + self.size]), patterns

    def _probes_for(
        self, rows: Indices, required: Requirements | None, most: int
    ) -> Indices | None:
        """Pick the legal probes worth colouring. None means all of them, which avoids a copy."""
        if required is None:
            if len(self._probes) <= most:
                return None
            return screen_guesses(self._probes, self._answers[:, rows], most)
        if required not in self._legal:
            self._legal[required] = required.met_by(self._probes.words)
        legal = self._legal[required]
        if len(legal) <= most:
            return legal
        return legal[screen_guesses(self._probes.take(legal), self._answers[:, rows], most)]

    @cached_property
    def _probes(self) -> GuessIndex:
        if len(self._guesses) <= self._most_probes:
            return self._guesses
        return self._guesses.take(screen_guesses(self._guesses, self._answers, self._most_probes))

    @cached_property
    def _probe_patterns(self) -> Patterns:
        return self._probes.patterns(self._answers)
