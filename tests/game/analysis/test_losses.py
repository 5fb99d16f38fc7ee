"""Small lists full of traps, played with a shortlist too short to avoid them."""

import random
from collections import defaultdict
from functools import cache

import pytest

from game.analysis import Lexicon
from game.analysis.loss_search import Branch, LossSearch
from game.analysis.pattern_table import MOST_PAIRS, PatternTable
from game.rules.clues import hard_mode_fault
from game.rules.colours import Row, colour_guess
from tests.game.analysis.words import random_words

SEEDS = range(30)


@cache
def trap_list(seed):
    """Three families of answers, and probes of which some keep a part of a family's letters."""
    rng = random.Random(seed)
    alphabet = "abcdefghij"
    answers, probes = set(), set(random_words(6, 4, alphabet, seed))
    for stem in random_words(3, 4, alphabet[: rng.choice([3, 6])], seed):
        place = rng.randrange(4)
        for letter in rng.sample(alphabet, rng.randint(4, 7)):
            answers.add(stem[:place] + letter + stem[place + 1 :])
        for _ in range(4):
            probes.add("".join(rng.choice([letter, rng.choice(alphabet)]) for letter in stem))
    return tuple(sorted(answers)), tuple(sorted(answers | probes))


@cache
def least_losses(answers, guesses, left, hard):
    if left == 0:
        return len(answers)
    if left == 1 or len(answers) == 1:
        return len(answers) - 1
    return min(losses_after(guess, answers, guesses, left, hard) for guess in guesses)


def losses_after(guess, answers, guesses, left, hard):
    groups = defaultdict(list)
    for answer in answers:
        if answer != guess:
            groups[row_of(guess, answer)].append(answer)
    return sum(
        least_losses(tuple(group), legal_after(row, guesses) if hard else guesses, left - 1, hard)
        for row, group in groups.items()
    )


@cache
def row_of(guess, answer):
    return Row(guess, colour_guess(guess, answer))


@cache
def legal_after(row, guesses):
    return tuple(word for word in guesses if not hard_mode_fault(word, [row]))


def search_from_start(seed, left, hard):
    lexicon = Lexicon(*trap_list(seed))
    table = PatternTable(lexicon.answers, lexicon.guesses, MOST_PAIRS)
    return LossSearch(table, hard), Branch(tuple(range(table.size)), left, None)


@pytest.mark.parametrize(("left", "hard"), [(2, True), (3, False), (3, True), (4, True)])
def test_the_loss_search_matches_exhaustive_search(left, hard):
    for seed in SEEDS:
        least = least_losses(*trap_list(seed), left, hard)
        search, start = search_from_start(seed, left, hard)
        assert least == 0 or search.fewest_losses(start, least, 10**6) is None
        assert search.fewest_losses(start, 99, 10**6) == least


def test_running_out_of_steps_leaves_nothing_false_behind():
    for seed in SEEDS:
        least = least_losses(*trap_list(seed), 4, True)
        search, start = search_from_start(seed, 4, True)
        assert search.fewest_losses(start, 99, 0) is None
        for steps in range(5, 100, 10):
            found = search.fewest_losses(start, 99, steps)
            assert found is None or found >= least
        assert search.fewest_losses(start, 99, 10**6) == least


def test_the_loss_search_stops_when_its_steps_run_out():
    search, start = search_from_start(0, 4, True)
    search.fewest_losses(start, 99, 10)
    assert 10 < search.steps_taken < 20
