"""Small lists full of traps, played with a shortlist too short to avoid them."""

import random
from collections import defaultdict
from dataclasses import replace
from functools import cache

import pytest

from game.analysis import Lexicon, coach, solve, solver
from game.analysis.limits import OWN_GAME, SOLVE
from game.analysis.loss_search import Branch, LossSearch
from game.analysis.opener import choose_opener
from game.analysis.pattern_table import MOST_PAIRS, PatternTable
from game.analysis.position import Position
from game.rules.clues import hard_mode_fault
from game.rules.colours import Row, colour_guess, colour_rows
from tests.game.analysis.words import random_words

SEEDS = range(30)
# One guess is tried in each position, from a table with hardly any probes.
NARROW = replace(SOLVE, table_pairs=60, shortlist=1, breadth=1, breadth_if_losing=1, trials=1)
UNWIDENED = replace(NARROW, sure_win_steps=0)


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


def lost_in_solve(monkeypatch, limits, seed, opener, left):
    monkeypatch.setattr(solver, "SOLVE_HARD", limits)
    solution = solve(Lexicon(*trap_list(seed)), opener, hard=True, max_guesses=left)
    return sum(count for turn, count in solution.distribution.items() if turn > left)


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


@pytest.mark.parametrize(("left", "hard"), [(2, True), (3, False), (3, True), (4, True)])
def test_a_widened_search_loses_no_more_than_it_must(left, hard):
    def losses(limits):
        lexicon = Lexicon(answers, guesses)
        position = Position(lexicon.answers, lexicon.guesses, left, hard, limits)
        return round(position.forecast(position.best_guess()).risk * len(answers))

    saved = 0
    for seed in SEEDS:
        answers, guesses = trap_list(seed)
        least = least_losses(answers, guesses, left, hard)
        assert losses(NARROW) == least
        saved += losses(UNWIDENED) > least
    assert saved >= 5


@pytest.mark.parametrize("left", [4, 5])
def test_a_solve_loses_no_more_than_its_opener_must(monkeypatch, left):
    saved = 0
    for seed in SEEDS:
        for opener in ("zzzz", trap_list(seed)[1][seed % 10]):
            least = losses_after(opener, *trap_list(seed), left, True)
            assert lost_in_solve(monkeypatch, NARROW, seed, opener, left) == least
            saved += lost_in_solve(monkeypatch, UNWIDENED, seed, opener, left) > least
    assert saved >= 5


def seeds_with_a_sure_win(left):
    return [seed for seed in SEEDS if not least_losses(*trap_list(seed), left, True)]


def test_a_solve_leaves_an_opener_that_loses_for_one_with_a_sure_win(monkeypatch):
    saved = 0
    for seed in seeds_with_a_sure_win(4):
        usual = trap_list(seed)[0][0]
        monkeypatch.setattr(solver, "next_guess", lambda *_, usual=usual: usual)
        assert lost_in_solve(monkeypatch, NARROW, seed, None, 4) == 0
        saved += losses_after(usual, *trap_list(seed), 4, True) > 0
    assert saved >= 5


def test_a_solve_finds_a_sure_win_where_it_would_only_estimate(monkeypatch):
    for seed in seeds_with_a_sure_win(4):
        assert lost_in_solve(monkeypatch, replace(NARROW, most_answers=5), seed, "zzzz", 5) == 0


def test_without_a_sure_win_a_solve_opens_by_splitting_the_family(monkeypatch):
    monkeypatch.setattr(solver, "next_guess", lambda *_: "axyz")
    lexicon = Lexicon([letter + "xyz" for letter in "abcdefghijklmn"], ["abcd"])
    assert solve(lexicon, hard=True).opener == "abcd"


def test_the_coach_plays_legally_and_keeps_a_sure_win_from_move_to_move(monkeypatch):
    narrow = replace(NARROW, sure_win_steps=OWN_GAME.sure_win_steps)
    monkeypatch.setattr(coach, "OPENING", narrow)
    monkeypatch.setattr(coach, "OWN_GAME", narrow)
    for seed in seeds_with_a_sure_win(4):
        lexicon = Lexicon(*trap_list(seed))
        for answer in trap_list(seed)[0]:
            game = coach.play(lexicon, answer, True, 4)
            assert game[-1] == answer
            for turn, guess in enumerate(game):
                assert not hard_mode_fault(guess, colour_rows(game[:turn], answer))


@pytest.mark.parametrize("wider", [{"first_breadth": 40}, {"recheck_breadth": 40}])
def test_a_solve_finds_quicker_wins_far_down_the_shortlist(monkeypatch, wider):
    def total(limits):
        monkeypatch.setattr(solver, "SOLVE_HARD", limits)
        lexicons = (Lexicon(*trap_list(seed)) for seed in SEEDS)
        return sum(solve(words, "zzzz", hard=True, max_guesses=12).total for words in lexicons)

    narrow = replace(SOLVE, breadth=1, breadth_if_losing=1)
    assert total(replace(narrow, **wider)) < total(narrow)


def test_where_every_opener_has_a_trap_the_coach_opens_by_splitting_families(monkeypatch):
    monkeypatch.setattr("game.analysis.opener._has_trap", lambda *_: True)
    families = [letter + end for letter in "bcdfghjklmnpvw" for end in ("ate", "ore")]
    others = random_words(60, 4, "aeiouqrst")
    lexicon = Lexicon([*families, *others, "bcdf"], [])
    start = Position(lexicon.answers, lexicon.guesses, 6, True, replace(OWN_GAME, most_answers=50))
    assert start.best_guess() != "bcdf"
    assert choose_opener(start) == "bcdf"
