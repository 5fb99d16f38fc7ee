"""Folded letters, which are typed and compared as their plain ones: Á as A."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import product

# The tones of Vietnamese, and the voicing marks of kana.
_TONES = "\u0300\u0301\u0303\u0309\u0323\u3099\u309a"


class Folding:
    """Reads folds such as "aá uúü", where each group is a key and the letters that fold to it."""

    def __init__(self, folds: str) -> None:
        groups = folds.split()
        self.keys = {letter: group[0] for group in groups for letter in group[1:]}
        # Both Greek sigmas share one capital, so even a strict list has to take them as one.
        self._table = str.maketrans(self.keys | {"ς": self.keys.get("σ", "σ")})
        self._bases = {group[0]: sorted(set(unaccented(group))) for group in groups}

    def fold(self, word: str) -> str:
        return word.translate(self._table)

    def unaccented_forms(self, word: str) -> list[str]:
        """What `unaccented` can give for a word that folds as this one does.

        There is just one form, unless a key has folds that are not its accents, as מ has ם.
        """
        choices = (self._bases.get(key) or unaccented(key) for key in self.fold(word))
        return ["".join(letters) for letters in product(*choices)]

    def pattern(self, word: str) -> str:
        """A regular expression for the spellings that fold as this word of letters does."""
        alike = {"σ": "σς"}
        for letter, key in self.keys.items():
            alike[key] = alike.get(key, key) + letter
        return "".join(f"[{alike[key]}]" if key in alike else key for key in self.fold(word))

    @property
    def most_bases(self) -> int:
        """The most letters that share a key and differ by more than an accent."""
        return max(map(len, self._bases.values()), default=1)


@lru_cache(maxsize=256)
def folding_of(folds: str) -> Folding:
    return Folding(folds)


def alphabetical(name: str) -> str:
    """A key that sorts Änne beside Anna, and not after Zoe."""
    return unaccented(name.casefold())


def unaccented(word: str) -> str:
    """Return a word without any accent, whatever its language makes of them.

    Words are stored with this form, so that a game can find them under any folds. It must
    therefore never change.
    """
    return word if word.isascii() else "".join(map(_base, word))


def suggest_folds(letters: Iterable[str]) -> str:
    """Folds that take the tones off these letters, and off those that later words may bring."""
    parts = [unicodedata.normalize("NFD", letter) for letter in letters]
    tones = sorted(set(_TONES).intersection("".join(parts)))
    toned = (part for part in parts if set(part).intersection(tones))
    keys = {_composed("".join(c for c in part if c not in tones)) for part in toned}
    groups = ([key, *(_composed(key + tone) for tone in tones)] for key in sorted(keys) if key)
    return " ".join("".join(each for each in group if len(each) == 1) for group in groups)


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


@lru_cache(maxsize=2048)
def _base(letter: str) -> str:
    return "σ" if letter == "ς" else unicodedata.normalize("NFD", letter)[0]


STRICT = folding_of("")
