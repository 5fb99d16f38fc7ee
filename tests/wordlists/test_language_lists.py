"""Holds the shipped lists of the languages other than English to their rules."""

import re
import tomllib

import pytest

from game.rules.folding import folding_of
from game.rules.languages import find_language
from game.rules.letters import count_tiles, normalise
from scripts.wordlists.__main__ import BUNDLED_FOLDER
from scripts.wordlists.glosses import MAX_LENGTH
from scripts.wordlists.multilingual.recipes import RECIPES
from scripts.wordlists.multilingual.review import read_review

CODES = [recipe.language for recipe in RECIPES]
every_language = pytest.mark.parametrize("code", CODES)


def lines(code, name):
    path = BUNDLED_FOLDER / f"{code}-5" / name
    return path.read_text("utf-8").splitlines() if path.exists() else []


def spellings(code):
    return {word for line in lines(code, "guesses.txt") for word in line.split(" ")}


def definitions(code):
    return dict(line.split("\t") for line in lines(code, "definitions.tsv"))


def manifest(code):
    return tomllib.loads("\n".join(lines(code, "manifest.toml")))


def folded(code, words):
    return list(map(folding_of(find_language(code).folds).fold, words))


def test_every_shipped_list_has_a_recipe():
    shipped = {path.parent.name for path in BUNDLED_FOLDER.glob("*/guesses.txt")}
    assert {slug for slug in shipped if not slug.startswith("en-")} == {f"{c}-5" for c in CODES}


@every_language
def test_the_manifest_names_the_language_and_licences_that_exist(code):
    found = manifest(code)
    assert (found["language"], found["length"]) == (code, 5)
    assert found["name"].startswith(f"{find_language(code).name}, ")
    assert "wordfreq.txt" in found["licences"]
    assert all((BUNDLED_FOLDER / "licences" / name).is_file() for name in found["licences"])


@every_language
def test_words_are_stored_forms_of_five_letters_that_the_keyboard_types(code):
    words = {*spellings(code), *lines(code, "blocked.txt")}
    keyboard = manifest(code).get("keyboard", find_language(code).keyboard)
    assert [word for word in words if word != normalise(word, code) or count_tiles(word) != 5] == []
    assert set("".join(folded(code, words))) <= set(keyboard) - {" "}


@every_language
def test_files_are_sorted_and_large_enough(code):
    for name, least in [("guesses.txt", 4500), ("answers.txt", 700), ("blocked.txt", 10)]:
        listed = lines(code, name)
        assert listed == sorted(set(listed))
        assert len(listed) >= least


@every_language
def test_spellings_share_a_line_exactly_when_they_fold_alike(code):
    keys = [set(folded(code, line.split(" "))) for line in lines(code, "guesses.txt")]
    assert {len(key) for key in keys} == {1}
    assert len(set.union(*keys)) == len(keys)


@every_language
def test_each_answer_leads_a_line_of_its_own_and_folds_like_no_blocked_word(code):
    answers = lines(code, "answers.txt")
    assert set(answers) <= {line.partition(" ")[0] for line in lines(code, "guesses.txt")}
    assert set(folded(code, answers)).isdisjoint(folded(code, lines(code, "blocked.txt")))


@every_language
def test_definitions_are_of_answers_and_short_and_clean(code):
    defined, blocked = definitions(code), set(lines(code, "blocked.txt"))
    assert defined.keys() <= set(lines(code, "answers.txt"))
    for word, definition in defined.items():
        assert 0 < len(definition) <= MAX_LENGTH, word
        assert definition == definition.strip(" ,;:"), word
        assert definition.count("(") == definition.count(")"), word
        assert blocked.isdisjoint(re.findall(r"\w+", definition.lower())), word


@every_language
def test_mature_words_are_a_small_share_of_the_answers(code):
    mature = (BUNDLED_FOLDER / "mature" / f"{code}.txt").read_text("utf-8").splitlines()
    answers = lines(code, "answers.txt")
    assert mature == sorted(set(mature) & set(answers))
    assert 10 <= len(mature) < len(answers) / 20


@every_language
def test_the_list_was_rebuilt_after_the_last_curated_change(code):
    review, answers = read_review(code), set(lines(code, "answers.txt"))
    blocked = set(lines(code, "blocked.txt"))
    assert review.guesses <= spellings(code)
    assert set(folded(code, review.included)) <= set(folded(code, answers))
    assert review.excluded.isdisjoint(answers)
    assert review.blocked <= blocked
    assert review.innocent.isdisjoint(blocked)
    assert review.mature == set(
        (BUNDLED_FOLDER / "mature" / f"{code}.txt").read_text("utf-8").split()
    )
    chosen = {word for word, number in review.senses.items() if number}
    assert review.senses.keys() & definitions(code).keys() == chosen


@pytest.mark.parametrize(
    ("code", "answer", "only_a_guess"),
    [
        ("es", "árbol", "niños"),
        ("fr", "coeur", "noirs"),
        ("de", "gross", "tagen"),
        ("it", "città", "della"),
        ("el", "λόγος", "είναι"),
        ("ru", "ружьё", "грибы"),
        ("tr", "ırmak", "geldi"),
        ("ro", "șarpe", "cărți"),
    ],
)
def test_answers_are_in_true_spelling_and_inflected_forms_are_only_guesses(
    code, answer, only_a_guess
):
    assert answer in lines(code, "answers.txt")
    assert only_a_guess in spellings(code) - set(lines(code, "answers.txt"))


@every_language
def test_familiar_words_are_unblocked_guesses_and_include_the_answers(code):
    familiar = dict(line.split("\t") for line in lines(code, "familiarity.tsv"))
    answers = set(lines(code, "answers.txt"))
    assert answers < familiar.keys() < spellings(code) - set(lines(code, "blocked.txt"))
    assert min(float(familiar[word]) for word in familiar.keys() - answers) >= 3
