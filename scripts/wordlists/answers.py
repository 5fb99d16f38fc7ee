"""Decides which words are familiar enough, and plain enough in form, to be answers."""

from collections.abc import Set

from scripts.wordlists.curation import Curation
from scripts.wordlists.inflections import with_ending, with_s
from scripts.wordlists.scowl import Scowl
from scripts.wordlists.wordnet import WordNet

COMMON_LEVEL = 40
LESS_COMMON_LEVEL = 50


def answer_candidates(
    scowl: Scowl, wordnet: WordNet, blocked: Set[str], curation: Curation
) -> set[str]:
    """Return the words that become answers if they have a definition."""
    familiar = {
        word
        for word, level in scowl.american_levels.items()
        if level <= COMMON_LEVEL or (level <= LESS_COMMON_LEVEL and _is_attested(word, wordnet))
    }
    by_rule = familiar - _inflected_forms(scowl, wordnet)
    return (by_rule | curation.included) - curation.excluded - blocked


def _is_attested(word: str, wordnet: WordNet) -> bool:
    return any(sense.corpus_count for sense in wordnet.senses_of(word))


def _inflected_forms(scowl: Scowl, wordnet: WordNet) -> set[str]:
    """Return plurals and plain -s, -ed and -ing forms. Irregular pasts, such as RODE, are fair."""
    forms = set(wordnet.irregular["noun"])
    for base, level in scowl.levels.items():
        # A rare base would explain away good words: BASIS is no plural of "basi".
        if level > LESS_COMMON_LEVEL:
            continue
        if len(base) > 2:
            forms |= with_s(base)
        if wordnet.senses_of(base, "verb"):
            forms |= with_ending(base, "ed") | with_ending(base, "ing")
    return forms
