import pytest

from game.analysis import Lexicon, judgements, review, try_word
from game.rules.colours import colour_guess
from tests.game.analysis.words import GREEK, random_words
from tests.game.services.coach.varied_games import english, reviewed

FAMILY = ["shill", "spill", "still", "swill"]
OATS = Lexicon(
    ["crane", "moats"],
    ["boats", "goats", "doats", "bigly", "fuzzy"],
    familiar=["boats", "goats", "bigly", "fuzzy"],
)


def second_turn(word):
    return review(OATS, ["crane", word], "moats").turns[1]


def test_a_familiar_word_that_fits_is_as_good_as_the_answer():
    turn = second_turn("boats")
    assert (turn.before.count, turn.unlisted_but_fits, turn.skill) == (1, True, 99)


def test_a_rare_word_that_fits_gains_half():
    assert (second_turn("doats").skill, second_turn("doats").is_everyday) == (50, False)


def test_without_frequencies_any_word_that_fits_gets_the_benefit_of_the_doubt():
    lexicon = Lexicon(["crane", "moats"], ["doats"], familiar=[])
    assert review(lexicon, ["crane", "doats"], "moats").turns[1].skill == 99


def test_telling_familiar_words_apart_is_skilful_although_only_one_is_an_answer():
    assert (second_turn("bigly").skill, second_turn("bigly").lookalikes) == (99, ("boats", "goats"))
    assert (second_turn("fuzzy").skill, second_turn("fuzzy").lookalikes) == (0, ())


def test_a_better_rare_word_is_a_footnote_and_costs_no_skill():
    turn = review(Lexicon(FAMILY, ["phwtx"], familiar=FAMILY), ["still"], "swill").turns[0]
    assert (turn.skill, turn.coach.word, turn.rare.word) == (99, "still", "phwtx")
    assert (turn.coach.guesses_expected, turn.rare.guesses_expected) == (2.5, 2)


def test_a_rare_word_that_the_player_found_is_not_the_coachs_and_needs_no_footnote():
    turn = review(Lexicon(FAMILY, ["phwtx"], familiar=FAMILY), ["phwtx"], "swill").turns[0]
    assert (turn.skill, turn.coach.word, turn.rare) == (99, "shill", None)


def test_a_footnote_is_legal_in_hard_mode():
    lexicon = Lexicon(FAMILY, ["phwtx"], familiar=FAMILY)
    assert review(lexicon, ["skill", "still"], "swill").turns[1].rare.word == "phwtx"
    assert review(lexicon, ["skill", "still"], "swill", hard=True).turns[1].rare is None


@pytest.mark.parametrize("count", [15, 400])
def test_groups_hold_the_words_that_give_their_colours(count):
    words = random_words(count, 5, GREEK[:10])
    for answer in words[:8]:
        turn = review(Lexicon(words, []), [words[9]], answer).turns[0]
        for guess in turn.played, turn.coach:
            assert sum(guess.sizes) == count
            for group in guess.shown_groups:
                members = {w for w in words if colour_guess(guess.word, w) == group.colours}
                assert (group.size, group.has_answer) == (len(members), answer in members)
                assert set(group.words) <= members
                assert len(group.words) == group.size or count > 20
            assert sum(group.has_answer for group in guess.shown_groups) == 1


@pytest.mark.parametrize("hard", [False, True])
def test_a_word_that_is_tried_rates_as_it_would_if_it_were_played(hard):
    words = random_words(200, 4, GREEK[:9])
    lexicon, guesses, answer = Lexicon(words[:120], words), words[1:4], words[0]
    for number, word in enumerate(words[150:153], start=1):
        played = review(lexicon, [*guesses[: number - 1], word], answer, hard).turns[-1]
        assert try_word(lexicon, guesses, answer, hard, number=number, word=word) == played


@pytest.mark.parametrize(("number", "word"), [(0, "boats"), (2, "boats"), (1, "boat")])
def test_a_try_needs_a_turn_and_the_right_length(number, word):
    with pytest.raises(ValueError, match="in place of a guess"):
        try_word(OATS, ["crane"], "moats", number=number, word=word)


def test_a_rare_answer_brings_no_other_rare_word_into_the_advice():
    lexicon = Lexicon(["crane"], ["boats", "doats", "foats"], familiar=["crane"])
    turn = review(lexicon, ["crane", "doats", "foats"], "foats").turns[1]
    assert (turn.before.words, turn.coach.word, turn.skill) == (("foats",), "foats", 99)


def test_the_coach_tries_no_rare_word_for_an_answer_that_it_does_not_know():
    assert [guess.word for guess in review(OATS, [], "zoats").coach_game][-1] == "goats"


def test_a_word_that_tells_nothing_apart_gains_nothing_from_familiar_words():
    turn = review(OATS, ["crane"] * 5, "moats").turns[4]
    assert (turn.lookalikes, judgements.verdict_of(turn)) == ((), "wasted")


def test_a_tried_word_is_rated_as_if_played_when_the_answer_is_not_a_listed_one():
    lexicon, start = english(5).lexicon, ["slate", "round"]
    tried = try_word(lexicon, [*start, "cooks", "books"], "books", number=3, word="hooks")
    assert tried == reviewed("books", [*start, "hooks", "books"], False)[2].turns[2]
