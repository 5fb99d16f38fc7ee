import pytest

from game.rules.alphabets import foreign_letters
from game.rules.letters import normalise

COMMON = "en es pt fr de it nl ca pl cs sk sl hr hu ro sv da nb fi et lv lt tr id ru uk bg el he ar"


@pytest.mark.parametrize(
    ("word", "language"),
    [("SEÑOR", "es"), ("AÇÃO", "pt-BR"), ("IŞIĞİ", "tr"), ("λόγος", "el"), ("ҐАНОК", "uk")],
)
def test_stored_words_have_no_foreign_letters(word: str, language: str) -> None:
    assert foreign_letters(normalise(word, language), language) == set()


def test_foreign_letters_are_named() -> None:
    assert foreign_letters("ąátek", "cs") == {"ą"}


def test_common_languages_are_known_and_others_accept_anything() -> None:
    assert all(foreign_letters("þ", language) for language in COMMON.split())
    assert foreign_letters("þ", "xx") == foreign_letters("þ", "") == set()
