"""Chooses a language's guesses, answers, blocked words and definitions."""

import re
from collections import defaultdict
from collections.abc import Iterable, Set

from scripts.wordlists.build import FREQUENCY_LICENCES, WordList
from scripts.wordlists.familiarity import familiarity
from scripts.wordlists.multilingual.material import Material
from scripts.wordlists.multilingual.recipes import LENGTH, Recipe
from scripts.wordlists.multilingual.review import Review
from scripts.wordlists.multilingual.senses import shorten
from scripts.wordlists.multilingual.spelling import Speller

# A word five times as common in English is probably counted for the English that texts quote.
MAX_ENGLISH_LEAD = 0.7
# Once in a million words. It is higher than in English, where SCOWL also vouches for each word.
LEAST_EVERYDAY_ZIPF = 3.0


def select(recipe: Recipe, material: Material, review: Review) -> WordList:
    speller = Speller(recipe)
    blocked = {*material.flagged, *review.blocked} - review.innocent
    barred = set(map(speller.fold, blocked))
    lemmas = _common(material.lemmas, recipe.min_zipf, material)
    candidates = (lemmas | review.included) - review.excluded
    answers = {
        spellings[0]
        for spellings in _alike(candidates, speller, material)
        if speller.fold(spellings[0]) not in barred
    }
    words = {*material.words, *review.guesses, *answers}
    unwanted = barred | set(map(speller.fold, review.excluded | review.mature))
    everyday = {
        word
        for word in _common(words, LEAST_EVERYDAY_ZIPF, material)
        if speller.fold(word) not in unwanted
    }
    return WordList(
        name=recipe.name,
        language=recipe.language,
        length=LENGTH,
        keyboard=recipe.keyboard,
        licences=_licences(recipe),
        guesses={
            " ".join(sorted(spellings, key=lambda word: word not in answers))
            for spellings in _alike(words, speller, material)
        },
        blocked=blocked,
        answers={word: _define(word, recipe, material, review, blocked) for word in answers},
        mature=answers & review.mature,
        familiarity=familiarity(everyday | answers, material.zipf),
    )


def _common(words: Set[str], least_zipf: float, material: Material) -> set[str]:
    return {
        word
        for word in words
        if (zipf := material.zipf.get(word.casefold(), 0)) >= least_zipf
        and material.english_zipf.get(word.casefold(), 0) <= zipf + MAX_ENGLISH_LEAD
    }


def _alike(words: Iterable[str], speller: Speller, material: Material) -> list[list[str]]:
    """Group the spellings that fold alike, the commonest first."""
    groups = defaultdict(list)
    for word in sorted(words, key=lambda word: (-material.zipf.get(word.casefold(), 0), word)):
        groups[speller.fold(word)].append(word)
    return list(groups.values())


def _define(
    word: str, recipe: Recipe, material: Material, review: Review, blocked: Set[str]
) -> str:
    senses, number = material.senses.get(word), review.senses.get(word, 1)
    if not senses or not number:
        return ""
    definition = shorten(senses[number - 1], recipe.language) or ""
    return definition if blocked.isdisjoint(re.findall(r"\w+", definition.lower())) else ""


def _licences(recipe: Recipe) -> set[str]:
    names = {*recipe.licences, *FREQUENCY_LICENCES}
    if recipe.headwords or recipe.translations:
        names.add("wikdict.txt")
    if recipe.in_naughty_words:
        names.add("naughty-words.txt")
    return names
