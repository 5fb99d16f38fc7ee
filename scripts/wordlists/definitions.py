"""Picks the sense of a word that an ordinary person is likeliest to think of first."""

import re
from collections.abc import Mapping, Set
from dataclasses import dataclass

from scripts.wordlists.glosses import MAX_LENGTH, shorten
from scripts.wordlists.wordnet import Sense, WordNet

# WordNet's lexicographer files for animals, body parts and foods; see lexnames(5).
CONCRETE_CATEGORIES = frozenset({5, 8, 13})
UNSUITABLE = re.compile(
    r"\b(sex|homosex|erotic|genital|prostitut|intercourse|copulat|obscen|vulgar|derogat|disparag"
    r"|slur\b|offensive (term|name|word)|retard|negro|effemina|promiscu|illegitima|crippl"
    r"|mentally irregular|eskimo|primitive people)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Dictionary:
    wordnet: WordNet
    own_definitions: Mapping[str, str]
    blocked: Set[str]

    def define(self, word: str) -> str | None:
        return self.own_definitions.get(word) or self._as_past_form(word) or self._best_gloss(word)

    def _as_past_form(self, word: str) -> str | None:
        base = self.wordnet.irregular["verb"].get(word)
        if base is None or self.wordnet.senses_of(word):
            return None
        label = f"past form of {base}"
        meaning = self._best_gloss(base, "verb")
        explained = f"{label}: {meaning}"
        return explained if meaning and len(explained) <= MAX_LENGTH else label

    def _best_gloss(self, word: str, part: str | None = None) -> str | None:
        senses = self.wordnet.senses_of(word, part)
        for sense in sorted(senses, key=lambda sense: -_familiarity(word, sense)):
            definition = shorten(sense.synset.gloss)
            if definition and not sense.synset.is_offensive and self._is_suitable(definition):
                return definition
        return None

    def _is_suitable(self, definition: str) -> bool:
        words = re.findall(r"[a-z]+", definition.lower())
        return not UNSUITABLE.search(definition) and self.blocked.isdisjoint(words)


def _familiarity(word: str, sense: Sense) -> float:
    """Weigh how often a sense was seen in WordNet's corpus, which is too small to trust alone."""
    score = (sense.corpus_count + 2) / (sense.rank + 2)
    if sense.synset.words[0] == word:
        score *= 1.4
    if sense.part in ("noun", "adj"):
        score *= 1.3
    if sense.synset.category in CONCRETE_CATEGORIES:
        score *= 1.4
    if sense.synset.is_technical:
        score *= 0.8
    return score
