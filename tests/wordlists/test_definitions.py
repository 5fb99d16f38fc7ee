import re

import pytest

from scripts.wordlists.__main__ import BUNDLED_FOLDER
from scripts.wordlists.definitions import Dictionary
from scripts.wordlists.inflections import plain_forms
from scripts.wordlists.wordnet import Sense
from tests.wordlists.factories import sense, wordnet

ANIMAL = 5
SUFFIXES = ("", "al", "en", "er", "ic", "ily", "ly", "r", "y")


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


def relatives(word: str) -> set[str]:
    """Return the word, its likely stems and their plain forms: BUYER has "buy" and "buys"."""
    stems = {word.removesuffix(suffix) for suffix in SUFFIXES}
    # A suffix may have doubled a consonant (MUDDY) or displaced an e (SHAKY).
    stems |= {re.sub(r"(.)\1$", r"\1", stem) for stem in stems} | {stem + "e" for stem in stems}
    return {form for stem in stems if len(stem) > 2 for form in (stem, *plain_forms(stem))}


def is_circular(word: str, definition: str) -> bool:
    """Say whether no part of the definition does without the word and its stem."""
    meaning = re.sub(r"past (form|tense|participle) of \w+", "", definition.lower())
    parts = [words for part in re.split("[;:]", meaning) if (words := re.findall("[a-z]+", part))]
    return not any(map(relatives(word).isdisjoint, parts))


@pytest.fixture(scope="module")
def five_letter_definitions() -> dict[str, str]:
    text = (BUNDLED_FOLDER / "en-5" / "definitions.tsv").read_text(encoding="utf-8")
    return dict(line.split("\t") for line in text.splitlines())


@pytest.mark.parametrize(
    ("word", "definition", "expected"),
    [
        ("buyer", "a person who buys", True),
        ("dusty", "covered with a layer of dust", True),
        ("muddy", "covered in or full of mud", True),
        ("shaky", "inclined to shake", True),
        ("toast", "slices of bread that have been toasted", True),
        ("began", "past form of begin", True),
        ("drawn", "past participle of draw: sketched or pulled", False),
        ("piggy", "a pig: a farm animal that oinks", False),
        ("sunny", "full of sun; bright and cloudless", False),
        ("alone", "with no one else around", False),
    ],
)
def test_the_stem_rule_tells_circular_from_explained(
    word: str, definition: str, expected: bool
) -> None:
    assert is_circular(word, definition) is expected


def test_no_five_letter_definition_is_circular(five_letter_definitions: dict[str, str]) -> None:
    assert [entry for entry in five_letter_definitions.items() if is_circular(*entry)] == []


@pytest.mark.parametrize(("word", "meaning"), [("buyer", "pays money"), ("posse", "friends")])
def test_five_letter_definitions_lead_with_the_everyday_sense(
    five_letter_definitions: dict[str, str], word: str, meaning: str
) -> None:
    assert meaning in five_letter_definitions[word].partition(";")[0]
