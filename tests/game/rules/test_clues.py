import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.clues import MovedGreen, TooFewCopies, hard_mode_fault
from game.rules.colours import Colour, colour_rows

words = st.text("abcd", min_size=5, max_size=5)


@pytest.mark.parametrize(
    ("answer", "played", "guess", "fault"),
    [
        ("knoll", "alley", "slows", TooFewCopies("l", 2)),
        ("knoll", "alley", "hello", None),
        ("knoll", "alley", "allow", None),
        ("crane", "train", "mould", MovedGreen("r", 2)),
        ("swill", "raise soils skill", "photo", MovedGreen("s", 1)),
        ("swill", "raise soils skill", "still", None),
    ],
)
def test_hard_mode_examples(answer, played, guess, fault):
    assert hard_mode_fault(guess, colour_rows(played.split(), answer)) == fault


@given(words, st.lists(words, max_size=5))
def test_the_answer_is_always_legal(answer, played):
    assert hard_mode_fault(answer, colour_rows(played, answer)) is None


@given(words, st.lists(words, max_size=3), words)
def test_a_guess_is_legal_exactly_when_it_respects_each_row(answer, played, guess):
    def respects(row):
        found = [letter for letter, colour in row.tiles if colour != Colour.ABSENT]
        greens = [n for n, colour in enumerate(row.colours) if colour == Colour.CORRECT]
        return all(guess[n] == row.word[n] for n in greens) and all(
            guess.count(letter) >= found.count(letter) for letter in found
        )

    rows = colour_rows(played, answer)
    assert (hard_mode_fault(guess, rows) is None) == all(map(respects, rows))
