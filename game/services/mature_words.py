"""The words that a list for children does not draw."""

from functools import cache
from pathlib import Path

from django.db.models import Q

from game.models import Word, WordList

_FOLDER = Path(__file__).resolve().parent.parent / "wordlists"


def condition(word_list: WordList) -> Q:
    """Matches the list's mature words."""
    labelled = _labelled(word_list.language.partition("-")[0], word_list.length)
    return Q(is_mature=True) | Q(is_mature=None, text__in=labelled)


def is_mature(word: Word) -> bool:
    if word.is_mature is not None:
        return word.is_mature
    return word.text in _labelled(word.word_list.language.partition("-")[0], len(word.text))


@cache
def _labelled(language: str, length: int) -> frozenset[str]:
    # The shipped blocks count too, for a host's own list that does not borrow them.
    files = (_FOLDER / "mature" / f"{language}.txt", _FOLDER / f"{language}-{length}/blocked.txt")
    words = (word for file in files if file.exists() for word in file.read_text("utf-8").split())
    return frozenset(word for word in words if len(word) == length)
