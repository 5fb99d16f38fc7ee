"""The translations that are more than sentences: examples, dates, ranks and plurals."""

from collections import Counter
from datetime import date, datetime

import pytest
from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import translation

from core import formats
from game.rules.languages import primary_language
from game.services.play import help_examples
from game.services.words.bundled_lists import FOLDER

LANGUAGES = [code for code, _name in settings.LANGUAGES]


@pytest.fixture(params=LANGUAGES)
def language(request):
    with translation.override(request.param):
        yield request.param


def test_helps_examples_are_that_languages_words_and_show_what_it_says(language):
    folder = FOLDER / f"{primary_language(language)}-5"
    words = " ".join((folder / name).read_text("utf-8") for name in ("answers.txt", "guesses.txt"))
    capitals = {*(words.replace("i", "İ") if language == "tr" else words).upper().split()}
    colours, repeated = help_examples.colours(), help_examples.repeated_letter()
    assert {*colours, *repeated} <= capitals
    assert len({*colours.guess}) == 5
    assert Counter(colour for _letter, colour in colours.tiles) == Counter(
        correct=2, present=1, absent=2
    )
    letter = repeated.repeated
    assert (repeated.guess.count(letter), repeated.answer.count(letter)) == (2, 1)


@pytest.mark.parametrize("style", formats._DATE_STYLES)
def test_no_letter_of_a_word_is_taken_for_a_date_code(language, style):
    with translation.override("en"):
        english = str(formats._DATE_STYLES[style])
    assert _codes(str(formats._DATE_STYLES[style])) == _codes(english)


def _codes(pattern):
    alike = str.maketrans("EbNdGmn", "FMMjHMM")
    unescaped = (c for c, before in zip(pattern, f" {pattern}", strict=False) if before != "\\")
    return sorted(
        c.translate(alike).replace("F", "M") for c in unescaped if c.isascii() and c.isalpha()
    )


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("de", "30. Dezember 2026"),
        ("es", "30 de diciembre de 2026"),
        ("fr", "30 décembre 2026"),
        ("pt-br", "30 de dezembro de 2026"),
        ("ru", "30 декабря 2026"),
        ("tr", "30 Aralık 2026"),
    ],
)
def test_dates(code, written):
    with translation.override(code):
        assert formats.format_date(date(2026, 12, 30), "date").startswith(written)
        assert "14" in formats.format_date(datetime.fromisoformat("2026-12-30 14:05Z"), "deadline")


def test_the_first_of_a_french_month():
    with translation.override("fr"):
        assert formats.format_date(date(2027, 1, 1), "day") == "1er janvier"


def test_djangos_form_errors_address_the_player_as_we_do():
    with translation.override("es"), pytest.raises(ValidationError, match="Escribe"):
        forms.EmailField().clean("x")


@pytest.mark.parametrize(("code", "written"), [("de", "Platz 2 7\xa0%"), ("tr", "2. %7")])
def test_ranks_and_percentages(code, written):
    with translation.override(code):
        assert f"{formats.ordinal(2)} {formats.percent(7)}" == written


def test_our_russian_plurals_and_djangos_each_keep_their_own_rule():
    def endings(singular, plural):
        with translation.override("ru"):
            return [translation.ngettext(singular, plural, n).split()[-1] for n in (1, 2, 5, 21)]

    assert endings("%(count)s word", "%(count)s words") == ["слово", "слова", "слов", "слово"]
    assert endings("%(num)d year", "%(num)d years") == ["год", "года", "лет", "год"]
