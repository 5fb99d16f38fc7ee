"""Families are answers that differ in one place, like BILL, FILL and HILL. They make the traps."""

from collections import defaultdict

import numpy as np

from game.analysis.feedback import GuessIndex, Letters, decode
from game.analysis.ranking import sum_over_groups

_SMALLEST_FAMILY = 4


def family_breakers(answers: Letters, guesses: GuessIndex, count: int) -> list[str]:
    """Give the guesses that best split the families up. If there are none, give no guesses."""
    families = _families(answers)
    if not families:
        return []
    crowding = np.zeros(len(guesses), np.int64)
    for family in families:
        by_size = (np.arange(len(family) + 1) - 1) ** 2
        crowding += sum_over_groups(guesses.patterns(answers[:, family]).T, by_size)
    return [decode(guesses.words, guess) for guess in np.argsort(crowding, kind="stable")[:count]]


def largest_family(answers: Letters) -> int:
    return max(map(len, _families(answers)), default=0)


def _families(answers: Letters) -> list[list[int]]:
    members = defaultdict(list)
    for answer in range(answers.shape[1]):
        word = decode(answers, answer)
        for place in range(len(word)):
            members[word[:place], word[place + 1 :]].append(answer)
    return [family for family in members.values() if len(family) >= _SMALLEST_FAMILY]
