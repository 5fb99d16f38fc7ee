import re
from itertools import product

import pytest

from scripts.wordlists.__main__ import BUNDLED_FOLDER
from scripts.wordlists.build import ANSWER_LENGTHS, LENGTHS
from scripts.wordlists.curation import read_curation
from scripts.wordlists.glosses import MAX_LENGTH

DICTIONARY_FILES = ["blocked.txt", "guesses.txt"]
ANSWER_FILES = ["answers.txt", "definitions.tsv"]


def lines(length: int, name: str) -> list[str]:
    text = (BUNDLED_FOLDER / f"en-{length}" / name).read_bytes().decode()
    assert text.endswith("\n")
    return text[:-1].split("\n")


def words(name: str) -> set[str]:
    lengths = ANSWER_LENGTHS if name in ANSWER_FILES else LENGTHS
    return {word for length in lengths for word in lines(length, name)}


def definitions() -> dict[str, str]:
    return dict(line.split("\t") for line in words("definitions.tsv"))


@pytest.mark.parametrize("length", range(3, 13))
def test_only_lists_of_four_to_eight_letters_have_answers(length: int) -> None:
    names = {path.name for path in (BUNDLED_FOLDER / f"en-{length}").iterdir()}
    assert names == {
        "manifest.toml",
        "familiarity.tsv",
        *DICTIONARY_FILES,
        *(ANSWER_FILES if 4 <= length <= 8 else []),
    }


@pytest.mark.parametrize(
    ("length", "name"),
    [*product(LENGTHS, DICTIONARY_FILES), *product(ANSWER_LENGTHS, ["answers.txt"])],
)
def test_files_hold_sorted_distinct_words_of_their_length(length: int, name: str) -> None:
    listed = lines(length, name)
    assert listed == sorted(set(listed))
    assert all(re.fullmatch(f"[a-z]{{{length}}}", word) for word in listed)


@pytest.mark.parametrize("length", ANSWER_LENGTHS)
def test_every_answer_has_one_definition(length: int) -> None:
    defined = [line.partition("\t")[0] for line in lines(length, "definitions.tsv")]
    assert defined == lines(length, "answers.txt")


def test_answers_are_accepted_and_not_blocked() -> None:
    assert words("answers.txt") <= words("guesses.txt") - words("blocked.txt")


def test_five_letter_list_is_large_enough() -> None:
    assert len(lines(5, "answers.txt")) >= 2000
    assert len(lines(5, "guesses.txt")) >= 12500


def test_definitions_are_short_and_clean() -> None:
    blocked = words("blocked.txt")
    for word, definition in definitions().items():
        assert 0 < len(definition) <= MAX_LENGTH, word
        assert definition == definition.strip(" ,;:"), word
        assert blocked.isdisjoint(re.findall("[a-z]+", definition.lower())), word


def test_poor_answers_are_only_guesses() -> None:
    poor = {"elves", "pends", "harry", "lustful", "panicked", "cats", "baked", "walking"}
    assert poor <= words("guesses.txt") - words("answers.txt")


def test_obscenities_are_blocked_with_their_inflections() -> None:
    assert {"shit", "shits", "whore", "whores", "bitching"} <= words("blocked.txt")


def test_names_and_innocent_words_are_not_blocked() -> None:
    innocent = {"willie", "fanny", "randy", "pansy", "priced", "spiced", "pudding", "tested"}
    assert innocent.isdisjoint(words("blocked.txt"))


def test_short_and_long_offensive_words_are_blocked() -> None:
    offensive = {"abo", "fag", "blackamoors", "bullshitter", "motherfucker"}
    assert offensive <= words("blocked.txt")


def test_short_and_long_ordinary_words_are_accepted_and_not_blocked() -> None:
    ordinary = {"cat", "jig", "nip", "scallywag", "domination", "snowballing", "hippopotamus"}
    assert ordinary <= words("guesses.txt") - words("blocked.txt")


def test_lists_were_rebuilt_after_the_last_curated_change() -> None:
    curation = read_curation()
    answers, blocked = words("answers.txt"), words("blocked.txt")
    assert curation.definitions.items() <= definitions().items()
    assert curation.included <= answers
    assert curation.excluded.isdisjoint(answers)
    assert {word for word in curation.blocked if len(word) in LENGTHS} <= blocked
    assert curation.innocent.isdisjoint(blocked)


def test_notices_link_every_licence() -> None:
    linked = re.findall(r"\(licences/(.+?)\)", (BUNDLED_FOLDER / "NOTICES.md").read_text())
    assert sorted(linked) == sorted(path.name for path in (BUNDLED_FOLDER / "licences").iterdir())


def test_the_mature_words_are_sorted_plain_and_a_small_share_of_the_answers():
    mature = (BUNDLED_FOLDER / "mature" / "en.txt").read_text().split()
    assert mature == sorted(set(mature))
    assert re.fullmatch("[a-z]+", "".join(mature))
    answers = set((BUNDLED_FOLDER / "en-5" / "answers.txt").read_text().split())
    assert {"vodka", "naked", "abuse"} <= answers.intersection(mature)
    assert len(answers.intersection(mature)) < len(answers) / 20


def test_the_mature_words_cover_short_and_long_words() -> None:
    mature = set((BUNDLED_FOLDER / "mature" / "en.txt").read_text().split())
    assert {"gin", "cig", "nincompoop", "kidnappings", "bloodthirsty"} <= mature
    assert mature.isdisjoint({"cat", "assessing", "chocolate", "grandmother"})


def test_familiar_words_are_everyday_guesses_and_include_the_answers() -> None:
    familiar = {line.partition("\t")[0] for line in words("familiarity.tsv")}
    assert words("answers.txt") < familiar < words("guesses.txt") - words("blocked.txt")
    assert {"boats", "dined", "cat", "hippopotamus"} <= familiar
    assert not {"cromb", "chirt", "pownd", "drent", "texas", "henry", "penis"} & familiar
