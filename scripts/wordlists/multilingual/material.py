"""Gathers from the sources what they say about one language's five-letter words."""

import gzip
import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass

from game.wordfiles.affixes import expand
from scripts.wordlists.multilingual import spellcheck
from scripts.wordlists.multilingual.archives import Archives
from scripts.wordlists.multilingual.frequencies import read_frequencies
from scripts.wordlists.multilingual.lexicons import LEXICONS
from scripts.wordlists.multilingual.recipes import LENGTH, Recipe
from scripts.wordlists.multilingual.spelling import Speller
from scripts.wordlists.multilingual.wikdict import Entry, parse_wikdict

NOT_WORDS = {"pn", "abbreviation", "prefix", "suffix", "symbol", "letter"}


@dataclass(frozen=True)
class Material:
    # Every form that a dictionary has.
    words: Set[str]
    # Those that are uninflected, as far as the sources tell.
    lemmas: Set[str]
    flagged: Set[str]
    senses: Mapping[str, Sequence[str]]
    # Both are keyed by the case-folded word.
    zipf: Mapping[str, float]
    english_zipf: Mapping[str, float]


def gather(recipe: Recipe, archives: Archives) -> Material:
    speller = Speller(recipe)
    entries = [
        entry
        for entry in _entries(recipe.headwords, archives)
        if entry.part not in NOT_WORDS and _is_common(entry, recipe)
    ]
    lemmas = {entry.word for entry in entries if entry.part in recipe.parts}
    lemmas |= {
        word
        for entry in _entries(recipe.translations, archives)
        if entry.part in recipe.parts
        for word in entry.translations
    }
    forms = set(LEXICONS[recipe.lexicon](archives)) if recipe.lexicon else set()
    if recipe.hunspell:
        package, path = recipe.hunspell
        dic, aff = (archives.read(package, f"{path}.{suffix}") for suffix in ("dic", "aff"))
        forms |= hunspell_forms(dic, aff)
        if recipe.stems_are_answers:
            lemmas |= common_stems(dic.decode(spellcheck.encoding_of(aff)))
    spelt = speller.spell_all(filter(str.islower, forms))
    words = spelt | speller.spell_all(entry.word for entry in entries)
    senses: dict[str, list[str]] = defaultdict(list)
    for entry in entries:
        if word := speller.spell(entry.word):
            senses[word] += entry.senses
    common = speller.spell_all(
        word for word in lemmas if word.islower() or recipe.capitalises_nouns
    )
    return Material(
        words=words,
        # Wiktionary also has outdated and regional spellings, which a spelling checker refuses.
        lemmas=common & (spelt if recipe.hunspell else words),
        flagged=speller.spell_all(_flagged(recipe, archives)),
        senses={word: list(dict.fromkeys(each)) for word, each in senses.items()},
        zipf=_frequencies(recipe.language, archives),
        english_zipf=_frequencies("en", archives),
    )


def hunspell_forms(dic: bytes, aff: bytes) -> set[str]:
    encoding = spellcheck.encoding_of(aff)
    forms = expand(dic.decode(encoding), aff.decode(encoding), LENGTH)
    return spellcheck.accepted(set(filter(str.islower, forms)), dic, aff)


def common_stems(dic: str) -> set[str]:
    """Return the stems that are not also names."""
    stems = {line.split()[0].partition("/")[0] for line in dic.splitlines()[1:] if line.strip()}
    return {stem for stem in stems if stem.islower() and stem.capitalize() not in stems}


def _is_common(entry: Entry, recipe: Recipe) -> bool:
    is_noun = recipe.capitalises_nouns and entry.part == "n" and entry.word.istitle()
    return is_noun or entry.word.islower()


def _entries(pairs: Sequence[str], archives: Archives) -> Iterator[Entry]:
    for pair in pairs:
        package, path = f"dict-freedict-{pair}", f"usr/share/dictd/freedict-{pair}"
        body = gzip.decompress(archives.read(package, f"{path}.dict.dz"))
        yield from parse_wikdict(archives.read(package, f"{path}.index").decode(), body)


def _flagged(recipe: Recipe, archives: Archives) -> list[str]:
    if not recipe.in_naughty_words:
        return []
    return list(json.loads(archives.read("naughty-words", f"{recipe.language}.json")))


def _frequencies(language: str, archives: Archives) -> dict[str, float]:
    pairs = read_frequencies(language, archives).items()
    return {word: zipf for word, zipf in pairs if len(word) == LENGTH}
