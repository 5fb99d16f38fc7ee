"""Folded letters, right-to-left rows and tiles of several code points, as a player meets them."""

import json

import pytest

from game import services
from game.models import Word, WordList
from game.services import errors
from game.services.coach import reviews
from game.services.play import hints
from game.services.words import list_editing
from tests.support import make_list, marks, play, seeded, set_daily


@pytest.fixture
def spanish(english):
    return make_list("es", "árbol avión niños", "altar papás papas añade", language="es")


def opened(web, word_list, answer):
    set_daily(word_list, answer)
    return web.get(f"/?list={word_list.slug}")


def keys_of(page):
    keys = page.select("[data-key]:not([data-key=enter], [data-key=backspace])")
    return {key["data-key"]: key["data-state"] for key in keys}


@pytest.mark.parametrize(
    ("language", "answer", "typed", "shown"),
    [
        ("es", "árbol", "ARBOL", "ÁRBOL"),
        ("es", "árbol", "árbol", "ÁRBOL"),
        ("es", "árbol", "arból", "ÁRBOL"),
        ("fr", "forêt", "FORET", "FORÊT"),
        ("fr", "coeur", "CŒUR", "COEUR"),
        ("el", "λόγος", "ΛΟΓΟΣ", "ΛΟΓΟΣ"),
        ("el", "λόγος", "λογοσ", "ΛΟΓΟΣ"),
        ("ru", "актёр", "АКТЕР", "АКТЁР"),
        ("tr", "kâğıt", "KAĞIT", "KÂĞIT"),
        ("ro", "școli", "ŞCOLI", "ȘCOLI"),
        ("uk", "мʼясо", "м'ясо", "МʼЯСО"),
        ("uk", "мʼясо", "М’ЯСО", "МʼЯСО"),
        ("he", "שלום", "שלומ", "שלום"),
        ("ar", "أسلام", "اسﻻم", "أسلام"),
        ("hi", "किताब", "किताब", "किताब"),
        ("ta", "அம்மா", "அம்மா", "அம்மா"),
    ],
)
def test_a_word_is_typed_plain_and_shown_as_it_is_spelt(guest, language, answer, typed, shown):
    opened(guest, make_list("mine", answer, language=language), answer)
    page = guest.guess(typed)
    assert page.says("[data-answer]") == shown
    assert page.rows() == [f"{shown} {'G' * int(page.main['data-length'])}"]
    assert page.says("#result h2 small") == "Solved in 1"


def test_a_folded_letter_colours_as_its_key(guest, spanish):
    opened(guest, spanish, "altar")
    reply = guest.guess("arbol", htmx=True)
    assert reply.rows() == ["ÁRBOL GY--Y"]
    assert keys_of(reply)["a"] == "correct"
    assert "á" not in keys_of(guest.get("/?list=es"))


def test_a_letter_that_the_language_does_not_fold_stays_itself(ada, spanish):
    with pytest.raises(errors.NotAWord):
        seeded(ada, "altar", "ninos", word_list=spanish)


def test_spellings_that_fold_alike_are_one_word(ada, spanish):
    assert seeded(ada, "árbol", "papas", "papás", word_list=spanish).words == ("papás", "papás")
    spanish.words.filter(text="papas").update(is_answer=True)
    assert seeded(ada, "árbol", "papás", word_list=spanish).words == ("papas",)


def test_a_cycle_draws_one_of_two_spellings(english):
    twins = make_list("twins", "papas papás perro", language="es")
    drawn = [services.daily_puzzle(word_list=twins, day=day) for day in (1, 2, 3)]
    assert [puzzle.cycle for puzzle in drawn] == [1, 1, 2]
    assert "perro" in {puzzle.answer for puzzle in drawn[:2]}


def test_a_guess_sent_again_in_another_spelling_uses_no_turn(ada, spanish):
    game = seeded(ada, "altar", "arbol", word_list=spanish).game
    assert services.submit_guess(player=ada, game_id=game.pk, word="arbol", turn=1).turn == 2


def test_hard_mode_and_hints_use_folded_letters(ada, spanish):
    board = seeded(ada, "arbol", "altar", hard=True, word_list=spanish)
    with pytest.raises(errors.BreaksHardMode, match="first letter must be A"):
        play(board.game, "papas")
    assert hints.every_hint(play(board.game, "árbol")) == [
        "The word starts with the letter A",
        "The word ends with the letter L",
        "The word contains 2 vowels",
    ]


@pytest.mark.parametrize("is_strict", [False, True])
def test_an_accented_vowel_is_counted(ada, is_strict):
    greek = make_list("el", "λύκος", language="el", is_strict=is_strict)
    board = seeded(ada, "λύκος", "λύκος", word_list=greek)
    assert hints.every_hint(board)[2] == "The word contains 2 vowels"


def test_a_script_without_vowels_gets_another_hint(ada):
    hebrew = make_list("he", "ממשלה מלחמה שולחן", language="he")
    game = seeded(ada, "ממשלה", word_list=hebrew).game
    for _ in range(2):
        board = services.take_hint(player=ada, game_id=game.pk)
    assert (board.hints[2], board.hint_note) == ("The word has 4 different letters", "")
    turn = reviews.review(play(game, "שולחן", "ממשלה")).turns[0]
    assert turn.before.words == ("מלחמה", "ממשלה")
    assert "different_letters" in [clue.kind for clue in turn.ignored]


def test_a_strict_list_wants_every_accent_even_in_borrowed_guesses(ada, spanish):
    lesson = make_list("lesson", "limón", language="es", is_strict=True, guesses_from=spanish)
    board = seeded(ada, "limón", "árbol", "papas", "papás", word_list=lesson)
    assert board.words == ("árbol", "papas", "papás")
    assert marks(board.rows[0].colours) == "----Y"
    for plain in ("arbol", "limon"):
        with pytest.raises(errors.NotAWord):
            play(board.game, plain)


def test_a_folding_list_finds_the_words_of_a_strict_one(ada):
    strict = make_list("old", "árbol", language="es", is_strict=True)
    folding = make_list("new", "limón", language="es", guesses_from=strict)
    assert seeded(ada, "limon", "arbol", word_list=folding).words == ("árbol",)


@pytest.mark.parametrize("was_strict", [False, True])
def test_a_game_keeps_the_folds_that_it_began_with(web, ada, was_strict):
    spanish = make_list("es", "avión árbol altar", language="es", is_strict=was_strict)
    game = seeded(ada, "avión", "altar", word_list=spanish).game
    spanish.is_strict = not was_strict
    list_editing.save_list(spanish, ["is_strict"])
    assert ("á" in WordList.objects.get(slug="es").keyboard) != was_strict

    assert ("á" in keys_of(web.get(game.get_absolute_url()))) == was_strict
    assert ("Not a word" in web.guess("arbol").says("#notice")) == was_strict
    assert web.guess("árbol").rows()[-1] == ("ÁRBOL -----" if was_strict else "ÁRBOL G--G-")
    assert hints.every_hint(play(game, "avión"))[2] == "The word contains 3 vowels"


def test_hebrew_runs_from_the_right_and_a_final_letter_is_its_plain_one(guest):
    page = opened(guest, make_list("he", "מלכה", "שלום", language="he"), "מלכה")
    assert page.select_one("#board")["dir"] == "rtl"
    assert "".join(keys_of(page)) == "קראטופשדגכעיחלזסבהנמצת"
    assert json.loads(page.select_one("#keyboard")["data-finals"])["מ"] == "ם"
    page = guest.guess("שלומ", "מלכה")
    assert page.rows()[0] == "שלום -G-Y"
    assert page.select_one("[data-share]").text.splitlines()[1] == "\u200f⬛🟩⬛🟨\u200f"
    review = guest.get(page.select_one("#result a[href*=review]")["href"])
    assert {row["dir"] for row in review.select(".small-row, .pattern")} == {"rtl"}


def test_the_page_says_what_a_letter_without_a_key_types(guest, spanish):
    assert not guest.get("/").select_one("#keyboard").has_attr("data-typed")
    typed = json.loads(guest.get("/?list=es").select_one("#keyboard")["data-typed"])
    assert typed == dict(zip("áéíóúü", "aeiouu", strict=True))


def test_a_tile_of_several_code_points_is_coloured_whole(guest):
    page = opened(guest, make_list("hi", "किताब कमला", "कातिब", language="hi"), "किताब")
    assert page.main["data-length"] == "3"
    assert page.select_one("[data-key='ि']").text == "◌ि"
    assert "too short" in guest.guess("किता").says("#notice")
    page = guest.guess("कातिब")
    assert [tile.text for tile in page.select("#row-1 [data-tile]")] == ["का", "ति", "ब"]
    assert page.rows() == ["कातिब --G"]
    # का is gray, but its key may still be needed.
    assert (keys_of(page)["क"], keys_of(page)["ब"]) == ("empty", "correct")


@pytest.mark.parametrize(
    ("language", "answers", "played", "possible"),
    [
        ("es", "árbol avión altar", "altar árbol", ("altar", "árbol", "avión")),
        ("hi", "किताब कमला गुलाब", "गुलाब किताब", ("कमला", "किताब", "गुलाब")),
    ],
)
def test_the_coach_shows_true_spellings(web, ada, language, answers, played, possible):
    word_list, words = make_list("mine", answers, language=language), played.split()
    game = seeded(ada, words[-1], word_list=word_list).game
    for _ in range(2):
        services.take_hint(player=ada, game_id=game.pk)
    play(game, *words)
    review = reviews.review(seeded(ada, words[-1], *words, word_list=word_list))
    assert [turn.played.word for turn in review.turns] == words
    assert set(review.turns[0].before.words) == set(possible)
    assert review.coach_game[-1].word == words[-1]
    said = web.get(f"/game/{game.pk}/review/").says()
    assert words[-1].upper() in said
    assert max(said) < "\U000f0000"


def test_a_word_can_be_found_without_its_accents_however_it_was_stored(spanish):
    Word.objects.create(word_list=spanish, text="limón")
    assert spanish.words.get(unaccented="limon").text == "limón"
    assert spanish.words.get(text="altar").unaccented is None


@pytest.mark.parametrize(
    ("language", "answer", "typed", "letter"),
    [("es", "árbol", "plaça", "Ç"), ("uk", "слово", "м'ясо", "ʼ")],
)
def test_a_refusal_names_a_letter_that_the_list_lacks(guest, language, answer, typed, letter):
    opened(guest, make_list("other", answer, language=language), answer)
    assert guest.guess(typed).says("#notice") == f"Not a word: {letter} is not on this keyboard"


def test_an_apostrophe_is_typed_on_a_list_that_has_no_key_for_it(guest):
    page = opened(guest, make_list("uk", "слово", language="uk"), "слово")
    assert json.loads(page.select_one("#keyboard")["data-typed"])["'"] == "ʼ"


def test_a_hint_names_a_hebrew_letters_final_form(ada):
    board = seeded(ada, "חלום", "חלום", word_list=make_list("he", "חלום", language="he"))
    assert hints.every_hint(board)[1] == "The word ends with the letter ם"


def test_help_says_how_the_players_list_is_spelt(guest):
    assert not guest.get("/help/").select("#spelling")
    first_visit = opened(guest, make_list("fr", "forêt", language="fr"), "forêt")
    for page in (first_visit, guest.get("/help/")):
        assert "a stands for à. Œ is written OE." in page.says("#spelling")


@pytest.mark.parametrize(("layout", "first_key"), [("qwerty", "a"), ("us", "q")])
def test_french_can_be_played_on_qwerty(guest, layout, first_key):
    guest.post("/preferences/", theme="system", keyboard_layout=layout)
    page = opened(guest, make_list("fr", "forêt", language="fr"), "forêt")
    assert next(iter(keys_of(page))) == first_key
