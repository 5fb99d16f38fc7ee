import pytest

from game.analysis import Lexicon, coach, review
from game.analysis.feedback import decode_all

FAMILY = ["shill", "spill", "still", "swill"]


def test_answers_come_first_and_then_the_commonest_words():
    lexicon = Lexicon(
        ["bb", "aa", "cc"], ["dd", "ee", "ff", "gg"], familiar=["ff", "cc", "zz", "ee", "ff"]
    )
    assert decode_all(lexicon.answers) == ["cc", "aa", "bb"]
    assert decode_all(lexicon.guesses.words) == ["cc", "aa", "bb", "ff", "ee"]
    assert decode_all(lexicon.rare_guesses.words) == ["dd", "gg"]


def test_without_frequencies_the_answers_are_the_familiar_words():
    assert decode_all(Lexicon(["aa"], ["bb"], familiar=[]).familiar) == ["aa"]


@pytest.mark.parametrize(("familiar", "possible"), [(["bb"], ["bb"]), ([], ["aa", "bb"])])
def test_a_dictionary_takes_its_familiar_words_as_possible(familiar, possible):
    assert decode_all(Lexicon([], ["aa", "bb"], familiar=familiar).answers) == possible


def test_the_coach_plays_a_familiar_word_although_a_rare_one_is_quicker():
    lexicon = Lexicon(FAMILY, ["phwtx"], familiar=["swill", "still"])
    assert coach.play(lexicon, "still", hard=False, max_guesses=6) == ["swill", "still"]
    assert coach.play(Lexicon(FAMILY, ["phwtx"]), "still", False, 6) == ["phwtx", "still"]


def test_the_coach_turns_to_a_rare_word_to_save_the_game():
    lexicon = Lexicon(FAMILY, ["phwtx"], familiar=FAMILY)
    for answer in FAMILY:
        assert coach.play(lexicon, answer, hard=False, max_guesses=3)[-1] == answer


def test_an_answer_from_outside_is_sought_among_familiar_words_before_rare_ones():
    lexicon = Lexicon(["crane"], ["aoats", "goats"], familiar=["goats"])
    assert [guess.word for guess in review(lexicon, [], "goats").coach_game] == ["crane", "goats"]
