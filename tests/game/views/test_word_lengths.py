"""The shortest and the longest words, from the bundled dictionaries to the coach."""

import pytest
from django.core.management import call_command

from game.models import Game, WordList
from game.services.words import bundled_lists
from tests.support import Web, make_editor, make_list, seeded

pytestmark = pytest.mark.usefixtures("english")


def challenge(web, word):
    return web.post("/challenges/new/", word=word)


@pytest.mark.parametrize(
    ("answer", "guess", "row"),
    [
        ("Ann", "nan", "NAN YYG"),
        ("Alexandra", "alligator", "ALLIGATOR GG---Y--Y"),
        ("championship", "relationship", "RELATIONSHIP ---Y-GGGGGGG"),
    ],
)
def test_a_challenge_is_played_against_a_dictionary_and_reviewed(web, guest, answer, guess, row):
    bundled_lists.load_list(f"en-{len(answer)}")
    page = guest.get(challenge(web, answer).select_one("[data-invite]")["href"])
    assert len(page.select("#row-1 [data-tile]")) == len(answer)
    assert guest.guess("q" * len(answer)).says("#notice").startswith("Not a word")
    assert guest.guess(guess).rows() == [row]
    end = guest.guess(answer)
    assert end.says("[data-answer]") == answer.upper()

    review = guest.get(f"/game/{Game.objects.get().pk}/review/")
    assert "Every familiar word of the dictionary was counted" in review.says("#notes")
    stats = guest.get(end.select_one(".small-print a")["href"])
    assert stats.says(".figures").startswith("Played 1")
    links = {a["href"] for page in (end, review, stats) for a in page.select("a[href^='/']")}
    assert [link for link in links if guest.get(link).status != 200] == []


def test_a_dictionary_is_in_no_picker(web):
    make_list("four", "tree")
    bundled_lists.load_list("en-3")
    assert web.get("/").says(".picker a") == "en-5 four"
    assert web.get("/leagues/new/").says("option") == "en-5 four"
    editor = Web(make_editor())
    assert editor.get("/admin/game/dailypuzzle/").says("[name=list] option") == "en-5 four"
    assert "A dictionary, for challenges" in editor.get("/admin/game/wordlist/").says(
        "#result_list"
    )


@pytest.mark.parametrize("hidden", ["en-3", "en-5"])
def test_a_dictionary_is_not_used_once_it_or_its_language_is_hidden(web, hidden):
    make_list("es", "niños", language="es")
    bundled_lists.load_list("en-3")
    WordList.objects.filter(slug=hidden).update(is_published=False)
    assert "No word list on this site has that length" in challenge(web, "sol").says(".errorlist")


def test_a_dictionarys_blocks_hold_in_challenges(web):
    blocked = bundled_lists.load_list("en-3").words.filter(is_blocked=True).first()
    assert "blocked" in challenge(web, blocked.text).says(".errorlist")


def test_a_spelling_list_borrows_a_dictionary(guest, tmp_path):
    bundled_lists.load_list("en-3")
    (tmp_path / "words.txt").write_text("Word\ncat\n")
    call_command("import_words", "cvc", tmp_path / "words.txt", answers=True, guesses_from="en-3")
    guest.get("/?list=cvc")
    assert guest.guess("act", "cat").rows() == ["ACT YYG", "CAT GGG"]


def test_hard_mode_names_the_twelfth_letter(ada, web):
    long = make_list("long", "championship", "bbbbbbbbbbbp acquaintance")
    web.get(
        seeded(
            ada, "championship", "bbbbbbbbbbbp", hard=True, word_list=long
        ).game.get_absolute_url()
    )
    assert web.guess("acquaintance").says("#notice") == "Hard mode: the twelfth letter must be P"
    assert "P is twelfth." in web.press("recap").says("#notice")


def test_a_dictionarys_statistics_open_on_its_challenges_and_it_has_no_archive(web, guest):
    bundled_lists.load_list("en-3")
    guest.get(challenge(web, "ann").select_one("[data-invite]")["href"])
    guest.guess("ann")
    page = guest.get("/stats/?list=en-3")
    assert (page.says(".tabs"), page.says(".figures")[:8]) == ("Challenges", "Played 1")
    assert "Bring your record" not in page.says()
    assert guest.get("/archive/?list=en-3").status == 404


def test_an_editor_is_told_when_a_dictionary_gains_an_answer():
    cat = bundled_lists.load_list("en-3").words.get(text="cat")
    page = Web(make_editor()).post(
        "/admin/game/word/", action="make_answer", _selected_action=cat.pk
    )
    assert "English, 3 letters was a dictionary" in page.says(".messagelist")


def test_a_list_that_has_run_out_of_answers_keeps_its_name_and_its_archives_links(guest):
    make_list("four", "", "tree")
    page = guest.get("/archive/?list=four")
    assert page.says(".picker summary") == "Word list: four"
    assert page.select_one(".calendar a")["href"].endswith("?list=four")
