"""Tiny stand-ins for the build's sources."""

from collections.abc import Mapping
from dataclasses import replace

from scripts.wordlists.curation import Curation
from scripts.wordlists.wordnet import Sense, Synset, WordNet

NO_CURATION = Curation(frozenset(), frozenset(), frozenset(), frozenset(), {})


def curation(**word_sets: str) -> Curation:
    changes = {name: frozenset(words.split()) for name, words in word_sets.items()}
    return replace(NO_CURATION, definitions={}, **changes)


def sense(
    gloss: str = "a meaning",
    *,
    part: str = "noun",
    rank: int = 1,
    count: int = 0,
    category: int = 3,
    is_offensive: bool = False,
) -> Sense:
    return Sense(part, rank, count, Synset(("synonym",), gloss, category, is_offensive))


def wordnet(
    senses: Mapping[str, list[Sense]],
    *,
    plurals: Mapping[str, str] | None = None,
    pasts: Mapping[str, str] | None = None,
) -> WordNet:
    return WordNet(senses, {"noun": plurals or {}, "verb": pasts or {}})
