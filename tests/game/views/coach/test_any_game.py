from urllib.parse import urlencode

import pytest

from accounts.models import Player
from game.models import Game
from tests.game.views.coach.test_review import TRAP, review
from tests.support import make_list, seeded


def typed(web, guesses, **fields):
    return web.get(f"/review/?{urlencode({'guesses': guesses} | fields)}")


def test_a_typed_game_gets_the_same_review_and_stores_nothing(ada, web, guest):
    page = typed(guest, "raise soils skill still swill")
    assert (Game.objects.count(), Player.objects.count()) == (0, 1)
    played = review(web, seeded(ada, *TRAP, "still", "swill"))
    for part in ".lead", "#key-turn", ".turns", "#coach-game":
        assert page.says(part) == played.says(part)


def test_the_form_is_in_the_menu_and_starts_without_errors(guest):
    page = guest.get(guest.get("/").select_one(".menu a[href='/review/']")["href"])
    assert not page.select(".errorlist")
    assert page.select_one("[name=list] [selected]")["value"] == "en-5"


@pytest.mark.parametrize(
    "text",
    [
        "RAISE\r\nSkill\r\nswill\r\n",
        "raise, skill; swill.",
        "raise skill swill 3/6",
        "raise\nskill\nswill 3/6",
        "Wordle 1,234 3/6 raise skill swill",
        "1. raise 2) skill 3.swill",
        "“raise” -> skill\u200b | 'swill'",
        "Wordle 1,234 3/6*\n⬜️⬛🟩🟨⬛ raise\n🟩⬛🟩🟩🟩skill\n🟩🟩🟩🟩🟩 swill",
    ],
)
def test_guesses_are_read_as_people_write_them(guest, text):
    assert typed(guest, text).says(".lead").startswith("You found SWILL in 3.")


def test_a_share_text_alone_is_not_a_game(guest):
    page = typed(guest, "Wordle 1,234 2/6\r\n\r\n⬛⬛🟩🟨⬛\r\n🟩🟩🟩🟩🟩")
    assert page.says(".errorlist") == "Type the words themselves: colours do not name them."


def test_a_lost_game_names_its_answer(guest):
    page = typed(guest, "raise soils skill still shill spill", answer="Swill.", hard="on")
    assert page.says(".lead").startswith("The word was SWILL.")
    assert "trap" in page.says("#key-turn")
    assert not page.select("#with-answer")


def test_a_losing_score_is_passed_over_once_the_answer_is_given(guest):
    page = typed(guest, "raise\nskill\nstill X/6", answer="swill")
    assert page.says(".lead").startswith("The word was SWILL.")


def test_a_short_game_offers_to_count_the_answer_as_its_last_guess(guest):
    page = typed(guest, "raise skill", answer="swill")
    assert page.says(".lead").startswith("The word was SWILL.")
    found = guest.get("/review/" + page.select_one("#with-answer")["href"])
    assert found.says(".lead").startswith("You found SWILL in 3.")


def test_words_that_the_list_lacks_get_a_note(guest):
    page = typed(guest, "tarse crane squad")
    notes = page.says("#notes")
    assert "The coach does not know this word" in page.says(".lead")
    assert "TARSE and SQUAD are not words in this list" in notes
    assert "SQUAD is not among this list's answers" in notes


def test_the_length_of_the_words_picks_a_list_of_the_same_language(guest):
    make_list("cuatro", "casa", language="es")
    make_list("four", "tree free")
    assert "the list “four”" in typed(guest, "free tree", list="en-5").says("#notes")


def test_accents_may_be_left_out(guest):
    make_list("es", "árbol señal", language="es")
    assert typed(guest, "señal arbol", list="es").says(".lead").startswith("You found ÁRBOL in 2.")


@pytest.mark.parametrize(
    ("guesses", "fields", "field", "message"),
    [
        ("", {}, "guesses", "This field is required."),
        ("rais skill swill", {}, "guesses", "RAIS does not have 5 letters."),
        ("raise " * 11, {}, "guesses", "Type at most 10 words."),
        ("⬛🟨⬛⬛🟩", {}, "guesses", "Type the words themselves: colours do not name them."),
        ("raise skil", {}, "guesses", "SKIL does not have 5 letters."),
        ("raise", {"answer": "sw1ll"}, "answer", "“SW1LL” is not a word: type letters only."),
        ("raise", {"answer": "skill swill"}, "answer", "Type just one word."),
        ("Wordle 1,234 X/6\nraise\nskill", {}, "answer", "The score says that this game was lost."),
        ("swill raise", {"answer": "swill"}, "guesses", "SWILL is the answer, so no guess can"),
        ("skill photo swill", {"hard": "on"}, "guesses", "PHOTO would have been refused."),
        ("raise", {"list": "gone"}, "list", "That list is not offered."),
    ],
)
def test_a_faulty_game_is_explained_and_kept(guest, guesses, fields, field, message):
    make_list("four", "tree")
    page = typed(guest, guesses, **fields)
    assert page.says(f"#id_{field}_error").startswith(message)
    assert page.select_one("[name=guesses]").text.strip() == guesses.strip()


def test_a_hidden_list_is_never_used(guest):
    make_list("secret", "tree free", is_published=False)
    assert typed(guest, "tree", list="secret").select(".errorlist")
    assert typed(guest, "tree").select(".errorlist")


def test_the_words_can_be_changed_and_others_tried(guest):
    page = typed(guest, "raise skill swill", hard="on")
    kept = {field["name"]: field["value"] for field in page.select("#turn-1 [type=hidden]")}
    assert "PHOTO" in guest.get(f"/review/?{urlencode(kept)}&word=photo").says("#turn-1 .tried")
    form = guest.get("/review/" + page.select_one(".heading a")["href"])
    assert form.select_one("[name=guesses]").text.strip() == "raise skill swill"
    assert form.select_one("[name=hard]").has_attr("checked")


def test_reviews_are_limited(guest, settings):
    settings.HOURLY_LIMITS = settings.HOURLY_LIMITS | {"reviews_per_address": 1}
    assert [typed(guest, "swill").status for _ in range(2)] == [200, 429]
