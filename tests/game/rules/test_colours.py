import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.colours import Colour, colour_guess, colour_keys, colour_rows
from tests.support import marks

EXAMPLES = {
    "bland": "beast G-G-- brain G-G-Y bland GGGGG print ---G- label YYY--",
    "crypt": "board ---Y- crown GG--- organ -G--- brace -G-Y- crypt GGGGG",
    "solar": "rents Y---Y shred G-Y-- slurs GY-Y- soils GG-Y- solar GGGGG",
    "those": "geese ---GG",
    "abide": "speed --Y-Y",
    "heron": "error Y-GG-",
}
CASES = [
    (answer, guess, colours)
    for answer, line in EXAMPLES.items()
    for guess, colours in zip(line.split()[::2], line.split()[1::2], strict=True)
]
word_pairs = st.integers(4, 8).flatmap(
    lambda n: st.tuples(*[st.text("abcñ", min_size=n, max_size=n)] * 2)
)


@pytest.mark.parametrize(("answer", "guess", "colours"), CASES)
def test_examples(answer, guess, colours):
    assert marks(colour_guess(guess, answer)) == colours


@given(word_pairs)
def test_greens_are_exactly_the_matching_places(pair):
    greens = [colour == Colour.CORRECT for colour in colour_guess(*pair)]
    assert greens == [given == wanted for given, wanted in zip(*pair, strict=True)]


@given(word_pairs)
def test_a_letter_is_marked_as_often_as_both_words_have_it_and_yellows_come_first(pair):
    guess, answer = pair
    (row,) = colour_rows([guess], answer)
    for letter in guess:
        own = marks(colour for tile, colour in row.tiles if tile == letter)
        assert len(own.replace("-", "")) == min(guess.count(letter), answer.count(letter))
        assert "-Y" not in own.replace("G", "")


def test_a_key_keeps_its_best_colour():
    keys = colour_keys(colour_rows(["shows", "raise"], "sharp"))
    assert marks(keys[letter] for letter in "srw") == "GY-"
