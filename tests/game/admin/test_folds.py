from unittest import mock

import pytest

from game.models import WordList
from game.services.words import lists
from tests.support import make_list, play, seeded

LISTS = "/admin/game/wordlist/"


def edit(editor, word_list, **changes):
    editor.get(f"{LISTS}{word_list.pk}/change/")
    page = editor.edit("#wordlist_form", **changes)
    word_list.refresh_from_db()
    return page


def test_an_editor_turns_folding_on_and_off(editor):
    spanish = make_list("es", "árbol", language="es", is_strict=True)
    assert not lists.accepts(spanish, "arbol")
    assert "The keyboard is now" in edit(editor, spanish, is_strict=None).says(".messagelist")
    assert (spanish.keyboard, spanish.vowels) == ("qwertyuiop asdfghjklñ zxcvbnm", "aeiou")
    assert lists.accepts(spanish, "arbol")
    edit(editor, spanish, is_strict="on")
    assert (spanish.keyboard.split()[0], spanish.vowels) == ("áéíóúü", "aeiouáéíóúü")


def test_a_list_can_have_folds_of_its_own(editor):
    danish = make_list("da", "søger", language="da")
    assert not edit(editor, danish, own_folds="OØ, aå").says(".errorlist")
    assert (danish.own_folds, danish.keyboard) == ("oø aå", "qwertyuiopé asdfghjklæ zxcvbnm")
    assert lists.spelling_of(danish, "soger") == "søger"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"own_folds": "á=a"}, "Write each key"),
        ({"own_folds": "aá eá"}, "only one group"),
        ({"own_folds": "a"}, "Write each key"),
        ({"own_folds": "áa"}, "plain letter comes first"),
        ({"vowels": "123"}, "Vowels are letters"),
        ({"own_folds": "abcdefg"}, "Too many letters"),
        ({"own_folds": "aá", "is_strict": "on"}, "folds nothing"),
        ({"keyboard": "arbolá"}, "á is folded"),
        ({"keyboard": "arbol", "is_strict": "on"}, "Á is in use"),
    ],
)
def test_bad_folds_are_refused(editor, changes, message):
    spanish = make_list("es", "árbol", language="es")
    assert message in edit(editor, spanish, **changes).says(".errorlist")


def test_emptying_the_letters_brings_the_languages_own(editor):
    hebrew = make_list("he", "שלום", language="he")
    WordList.objects.filter(slug="he").update(keyboard="ולמש", alphabet="ולמש")
    edit(editor, hebrew, keyboard="", alphabet="")
    assert hebrew.keyboard == "קראטופ שדגכעיחל זסבהנמצת"


def test_a_vowel_that_joins_the_keyboard_is_counted(editor):
    words = make_list("abc", "abba")
    edit(editor, words, keyboard="ab éz")
    assert words.vowels == "aé"


def test_taking_away_one_spelling_names_the_other(editor):
    spanish = make_list("es", "árbol", "papas papás", language="es")
    assert editor.get("/admin/game/word/?q=PAPAS").says("th.field-text") == "papas papás"
    chosen = spanish.words.get(text="papas").pk
    page = editor.post("/admin/game/word/", action="remove", _selected_action=chosen)
    assert "have not changed: papás" in page.says(".messagelist")


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("cœur", "coeur"),
        ("räcka låsas", "låsas räcka"),
        ("ñ", "niños"),
        ("ילדימ", "ילדים"),
        ("ΛΟΓΟΣ", "λόγος"),
        ("(a|", ""),
    ],
)
def test_a_search_reads_words_as_their_list_does(editor, typed, found):
    make_list("fr", "coeur", language="fr")
    make_list("sv", "räcka racka låsas läsas", language="sv")
    make_list("es", "niños ninos", language="es")
    make_list("he", "ילדים", language="he")
    make_list("el", "λόγος", language="el")
    assert editor.get("/admin/game/word/", data={"q": typed}).says("th.field-text") == found


def test_a_search_of_one_list_tries_no_other_lists_pattern(editor, english):
    make_list("es", "árbol", language="es")
    asked = {"q": "blan", "word_list__id__exact": english.pk}
    with mock.patch("django.db.backends.sqlite3._functions.re_search") as search:
        assert "bland" in editor.get("/admin/game/word/", data=asked).says("th.field-text")
    search.assert_not_called()


def test_strict_spelling_changes_only_the_accents_keys(editor):
    spanish = make_list("es", "árbol", language="es", is_strict=True)
    edit(editor, spanish, keyboard="abcdefghi jklmnñopq rstuvwxyz áéíóúü", vowels="aeiouy")
    edit(editor, spanish, is_strict=None)
    assert (spanish.keyboard, spanish.vowels) == ("abcdefghi jklmnñopq rstuvwxyz", "aeiouy")


def test_folding_a_letter_that_the_language_can_respell_keeps_a_game_winnable(editor, ada):
    german = make_list("de", "größe", language="de")
    game = seeded(ada, "größe", word_list=german).game
    edit(editor, german, own_folds="sß")
    assert play(game, "GRÖẞE").game.is_won
    assert lists.spelling_of(german, german.normalise("größe")) == "größe"


def test_a_new_source_of_guesses_brings_its_letters(editor):
    greek = make_list("el", "αγάπη", language="el")
    old = make_list("old", "λόγος", language="el", is_strict=True)
    WordList.objects.filter(slug="old").update(keyboard="λόγοσ", alphabet="γλοσό")
    edit(editor, old, guesses_from=greek.pk)
    assert lists.accepts(old, "αγάπη")


def test_emptying_the_letters_gives_no_key_to_a_letter_that_is_respelt(editor):
    german = make_list("de", "masse", language="de")
    edit(editor, german, keyboard="qwertzuiopü asdfghjklöä yxcvbnm")
    edit(editor, german, keyboard="", alphabet="")
    assert german.normalise("Maße") == "masse"


def test_romanian_with_cedillas_is_respelt_rather_than_given_two_keys(editor):
    romanian = make_list("ro", "şarpe", language="ro")
    WordList.objects.filter(slug="ro").update(keyboard="şarpe", alphabet="aeprş")
    assert "ş → ș" in edit(editor, romanian, keyboard="", alphabet="").says(".messagelist")
    assert "ş" not in romanian.keyboard
    assert lists.spelling_of(romanian, romanian.normalise("şarpe")) == "șarpe"
