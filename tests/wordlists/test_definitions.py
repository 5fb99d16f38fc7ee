import pytest

from scripts.wordlists.definitions import Dictionary
from scripts.wordlists.wordnet import Sense
from tests.wordlists.factories import sense, wordnet

ANIMAL = 5


def define(*senses: Sense) -> str | None:
    return Dictionary(wordnet({"word": list(senses)}), {}, {"curse"}).define("word")


def test_the_commoner_sense_wins_across_parts_of_speech() -> None:
    assert define(sense("a rare thing"), sense("to act", part="verb", count=30)) == "to act"


def test_an_animal_beats_a_figurative_sense_listed_before_it() -> None:
    assert define(sense("a fierce person"), sense("a cat", rank=2, category=ANIMAL)) == "a cat"


@pytest.mark.parametrize(
    "unsuitable",
    [sense("a person", is_offensive=True), sense("a sexual act"), sense("a kind of curse")],
)
def test_unsuitable_senses_are_skipped(unsuitable: Sense) -> None:
    assert define(unsuitable, sense("a tool", rank=2)) == "a tool"
    assert define(unsuitable) is None


def test_own_definitions_come_first() -> None:
    dictionary = Dictionary(wordnet({"word": [sense()]}), {"word": "ours"}, set())
    assert dictionary.define("word") == "ours"


def test_an_irregular_form_borrows_the_verb_sense_of_its_base() -> None:
    senses = {"ride": [sense("a trip", count=9), sense("travel on a horse", part="verb")]}
    dictionary = Dictionary(wordnet(senses, pasts={"rode": "ride"}), {}, set())
    assert dictionary.define("rode") == "past form of ride: travel on a horse"
