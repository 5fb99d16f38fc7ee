"""Applying an affix file's rules to a word, without trying those that make it too long."""

from collections.abc import Collection, Iterator
from typing import Self

from game.wordfiles import limits
from game.wordfiles.affix_file import Rule
from game.wordfiles.results import WordFileError
from game.wordfiles.translation import gettext as _


class Budget:
    """Counts the work done, since a few rules that allow each other can make billions of forms."""

    def __init__(self) -> None:
        self._steps = 0

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > limits.MAX_AFFIX_STEPS:
            self.check(self._steps, limits.MAX_AFFIX_STEPS)

    @staticmethod
    def check(count: int, limit: int) -> None:
        if count > limit:
            message = _(
                "The affix file makes too many forms to work through. "
                "Choose a shorter word length, or import the dictionary without it."
            )
            raise WordFileError(message)


class RuleIndex:
    """Prefixes or suffixes, by their flag and by the letters that they strip."""

    def __init__(
        self,
        rules: list[Rule],
        budget: Budget,
        may_strip_all: bool,
        at_end: bool,
        then: Self | None = None,
    ) -> None:
        """`then` holds the rules that may follow these, and so may shorten a word again."""
        self._budget, self._at_end, self._must_keep = budget, at_end, 0 if may_strip_all else 1
        self._rules: dict[str, dict[str, list[tuple[int, Rule]]]] = {}
        self._least_growth: dict[str, int] = {}
        growths = [(_growth(rule) + (then._undo(rule) if then else 0), rule) for rule in rules]
        for growth, rule in sorted(growths, key=lambda pair: pair[0]):
            self._least_growth.setdefault(rule.flag, growth)
            self._rules.setdefault(rule.flag, {}).setdefault(rule.strip, []).append((growth, rule))
        self._strip_lengths = {
            flag: sorted({*map(len, by_strip)}) for flag, by_strip in self._rules.items()
        }
        self.flags = frozenset(self._rules)
        self.most_removed = -min([0, *self._least_growth.values()])

    def apply(self, word: str, flags: Collection[str], room: int) -> Iterator[tuple[str, Rule]]:
        """Yield what the rules with these flags make of a word, if it can end up within `room`."""
        size, spend, at_end = len(word), self._budget.spend, self._at_end
        spare = room - size
        spend(1 + len(flags) // 4)
        for flag in sorted(self.flags.intersection(flags)):
            if self._least_growth[flag] > spare:
                continue
            spend(len(self._strip_lengths[flag]))
            for cut in self._strip_lengths[flag]:
                if size - cut < self._must_keep:
                    break
                strip = word[size - cut :] if at_end else word[:cut]
                for growth, rule in self._rules[flag].get(strip, ()):
                    if growth > spare:
                        break
                    spend(2 + len(rule.condition))
                    if _suits(word, rule, at_end):
                        new = word[: size - cut] + rule.add if at_end else rule.add + word[cut:]
                        if new:
                            yield new, rule

    def _undo(self, earlier: Rule) -> int:
        """How much one of these rules can shorten a word after `earlier`, as 0 or less."""
        self._budget.spend(len(earlier.gains) // 4)
        return min([0, *map(self._least_growth.__getitem__, self.flags & earlier.gains)])


def _growth(rule: Rule) -> int:
    return len(rule.add) - len(rule.strip)


def _suits(word: str, rule: Rule, at_end: bool) -> bool:
    start = len(word) - len(rule.condition)
    if start < 0:
        return False
    for place, (letters, is_wanted) in enumerate(rule.condition, start if at_end else 0):
        if (word[place] in letters) != is_wanted:
            return False
    return True
