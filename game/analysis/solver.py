"""Plays every answer of a list as well as the search can."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from game.analysis.coach import next_guess
from game.analysis.feedback import patterns_of, winning_pattern
from game.analysis.hard_mode import Requirements
from game.analysis.lexicon import Lexicon
from game.analysis.limits import SOLVE, SOLVE_HARD
from game.analysis.pattern_table import Group
from game.analysis.position import DEFAULT_MAX_GUESSES, Position
from game.analysis.safe_guess import safest_guess
from game.analysis.search import LOSS, Search


@dataclass(frozen=True)
class Solution:
    opener: str
    distribution: dict[int, int]  # How many answers took each number of guesses, in order.

    @property
    def total(self) -> int:
        return sum(guesses * answers for guesses, answers in self.distribution.items())

    @property
    def mean(self) -> float:
        return self.total / sum(self.distribution.values())

    @property
    def worst(self) -> int:
        return max(self.distribution)


def solve(
    lexicon: Lexicon,
    opener: str | None = None,
    hard: bool = False,
    progress: Callable[[int, int], object] | None = None,
    *,
    max_guesses: int = DEFAULT_MAX_GUESSES,
) -> Solution:
    """Play on past the last guess if need be. `progress` gets the answers done and their total."""
    if not lexicon.has_answers:
        raise ValueError("The list has no answers.")
    if max_guesses < 1:
        raise ValueError("A game must allow at least one guess.")
    limits = SOLVE_HARD if hard else SOLVE
    start = Position(lexicon.answers, lexicon.guesses, max_guesses, hard, limits)
    if opener is None:
        opener = next_guess(lexicon, (), hard, max_guesses)
        if opener and hard:
            opener = safest_guess(start, opener)
    if opener is None or len(opener) != lexicon.length:
        raise ValueError(f"The opener must have {lexicon.length} letters.")
    distribution: Counter[int] = Counter()
    for turns in _play_all(start, opener):
        distribution.update(turns)
        if progress:
            progress(distribution.total(), start.size)
    return Solution(opener, dict(sorted(distribution.items())))


def _play_all(start: Position, opener: str) -> Iterator[list[int]]:
    """Give the turn on which each answer is found, a batch at a time."""
    pending = [(start, opener, 1)]
    while pending:
        position, guess, turn = pending.pop()
        patterns = patterns_of(guess, position.answers)
        for pattern in np.unique(patterns).tolist():
            if pattern == winning_pattern(len(guess)):
                yield [turn]
                continue
            after = position.after(guess, pattern, patterns)
            share = replace(start.limits, trials=start.limits.trials * after.size // start.size)
            after = replace(after, guesses_left=_left_after(turn, start.guesses_left), limits=share)
            if after.is_searched:
                yield list(_play_out(after, turn + 1, start.guesses_left))
            else:
                following = after.best_guess()
                if after.hard and turn < start.guesses_left:
                    following = safest_guess(after, following)
                pending.append((after, following, turn + 1))


def _play_out(position: Position, first_turn: int, max_guesses: int) -> Iterator[int]:
    everything = tuple(range(position.size))
    search = _best_search(position, everything) if first_turn <= max_guesses else position.search
    table = search.table
    pending: list[tuple[Group, Requirements | None, int]] = [(everything, None, first_turn)]
    while pending:
        group, required, turn = pending.pop()
        if len(group) <= 2:
            yield from range(turn, turn + len(group))
            continue
        guess = search.best(group, _left_after(turn - 1, max_guesses), required).guess
        parts = table.split(group, table.column(guess))
        if sum(map(len, parts.values())) < len(group):
            yield turn
        word = table.word(guess)
        for pattern, part in parts.items():
            pending.append((part, search.requirements_after(word, pattern), turn + 1))


def _best_search(position: Position, everything: Group) -> Search:
    """Search a position, widely if it loses, and then look for a quicker way."""
    search, left = position.search, position.guesses_left
    search.widen(everything, left, search.best(everything, left).cost // LOSS)
    if position.limits.recheck_breadth:
        cost = search.best(everything, left).cost
        recheck = Search(search.table, position.limits.for_recheck(), position.hard)
        if recheck.best(everything, left, ceiling=cost).cost < cost:
            return recheck
    return search


def _left_after(turn: int, max_guesses: int) -> int:
    """Count the guesses left. A lost game gets a fresh set, so that its length can be reported."""
    return max_guesses - turn % max_guesses
