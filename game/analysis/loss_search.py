"""A search of every legal guess for the one that loses least, however long the wins take.

`Search` tries only a shortlist, and turns to this where that still loses. Counting nothing but
losses lets it stop at the first sure win, and drop a guess at the first group that loses too many.
"""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from game.analysis.hard_mode import Requirements
from game.analysis.pattern_table import Group, PatternTable
from game.analysis.ranking import count_groups, trap_scores

# The guesses tried in each position, pass by pass. Ruling a poor guess out takes far longer than
# finding a good one, so narrow passes come first. The last pass tries them all.
_WIDTHS = (1, 3, 10, 30, 100, None)
# A step is one guess tried. These make the other work count about as much as it takes.
_STEPS_PER_RANKING = 5
_PAIRS_PER_STEP = 1000


class Branch(NamedTuple):
    group: Group
    left: int
    required: Requirements | None


class _Line(NamedTuple):
    """A way to play a branch: this guess, then the lines of the groups that it leaves."""

    losses: int
    guess: int


class _OutOfStepsError(Exception):
    pass


class LossSearch:
    def __init__(self, table: PatternTable, hard: bool) -> None:
        self.steps_taken = 0
        self._table = table
        self._hard = hard
        self._last_step = 0
        self._width: int | None = None
        self._lines: dict[Branch, _Line] = {}
        # The least that a branch can lose. A floor found by skipping guesses proves nothing, so it
        # holds only in passes of the same width.
        self._floors: dict[Branch, int] = {}
        self._narrow_floors: dict[tuple[Branch, int | None], int] = {}
        self._skips = 0

    def guess_for(self, branch: Branch) -> int | None:
        """Give the safest guess found. A branch that needed no search has none."""
        line = self._lines.get(branch)
        return line.guess if line else None

    def fewest_losses(self, branch: Branch, ceiling: int, steps: int) -> int | None:
        """Give the fewest losses below `ceiling` that can be found in so many steps, if any.

        The result can always be achieved. It is also the least possible, unless the steps ran out.
        """
        self._last_step = self.steps_taken + steps
        losses = ceiling
        with suppress(_OutOfStepsError):
            for width in _WIDTHS:
                self._width, self._skips = width, 0
                losses = min(losses, self._losses(branch, ceiling))
                if losses == 0 or not self._skips:
                    break
        if branch in self._lines:
            losses = min(losses, self._lines[branch].losses)
        return losses if losses < ceiling else None

    def _losses(self, branch: Branch, ceiling: int) -> int:
        """Count a branch's losses. A result of `ceiling` or more means only "too many"."""
        size = len(branch.group)
        if size <= branch.left or branch.left <= 1:
            return max(0, size - branch.left)
        line = self._lines.get(branch)
        to_beat = min(ceiling, line.losses) if line else ceiling
        if to_beat == 0 or self._floors.get(branch, 0) >= to_beat:
            return to_beat
        if self._narrow_floors.get((branch, self._width), 0) >= to_beat:
            self._skips += 1
            return to_beat
        skips = self._skips
        losses = self._explore(branch, to_beat)
        if self._skips == skips:
            self._floors[branch] = losses
        else:
            self._narrow_floors[branch, self._width] = losses
        return losses

    def _explore(self, branch: Branch, to_beat: int) -> int:
        group, left, required = branch
        self._spend(_STEPS_PER_RANKING)
        guesses, patterns = self._table.legal_patterns(group, required)
        self._spend(patterns.size // _PAIRS_PER_STEP)
        groups = count_groups(patterns)
        if left == 2:
            # The last guess wins one word of each group.
            losses = len(group) - int(groups.max())
            self._lines[branch] = _Line(losses, int(guesses[groups.argmax()]))
            return losses

        # No later guess can leave more groups than the best one here.
        forks = int((groups - (patterns == self._table.win).any(axis=0)).max())
        floor = max(0, len(group) - _most_wins(forks, left))
        if floor >= to_beat:
            return floor
        guesses, by_guess = guesses[groups > 1], patterns.T[groups > 1]
        order = np.argsort(trap_scores(by_guess, self._table.length, left - 1), kind="stable")
        for index in order[: self._width].tolist():
            self._spend(1)
            guess = int(guesses[index])
            column = dict(zip(group, by_guess[index].tolist(), strict=True))
            parts = self._table.split(group, column)
            losses = self._total(self._branches(guess, parts, left - 1), forks, to_beat)
            if losses < to_beat:
                to_beat = losses
                self._lines[branch] = _Line(losses, guess)
                if losses == floor:
                    return losses
        self._skips += self._width is not None and len(order) > self._width
        return to_beat

    def _branches(self, guess: int, parts: dict[int, Group], left: int) -> list[Branch]:
        """Keep the groups that are too large to try word by word."""
        word = self._table.word(guess) if self._hard else ""
        return [
            Branch(part, left, Requirements.of(word, pattern) if self._hard else None)
            for pattern, part in parts.items()
            if len(part) > left
        ]

    def _total(self, branches: list[Branch], forks: int, ceiling: int) -> int:
        """Add up the losses of some branches, giving up on reaching the ceiling."""
        floors = {
            branch: max(
                self._floors.get(branch, 0), len(branch.group) - _most_wins(forks, branch.left)
            )
            for branch in branches
        }
        losses = sum(floors.values())
        for branch in sorted(branches, key=_tightness, reverse=True):
            if losses >= ceiling:
                break
            losses -= floors[branch]
            losses += self._losses(branch, ceiling - losses)
        return losses

    def _spend(self, steps: int) -> None:
        self.steps_taken += steps
        if self.steps_taken > self._last_step:
            raise _OutOfStepsError


def _most_wins(forks: int, left: int) -> int:
    """Count the words that can be found if each guess hits one and leaves `forks` groups."""
    return 1 + forks * _most_wins(forks, left - 1) if left else 0


def _tightness(branch: Branch) -> tuple[int, int]:
    """Greens leave few legal guesses, so such a branch is quick to search and likely to lose."""
    return len(branch.required.greens) if branch.required else 0, len(branch.group)
