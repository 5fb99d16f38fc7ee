import pytest

from tests.game.views.coach.test_review import TRAP, review
from tests.support import seeded

HTMX = {"headers": {"HX-Request": "true"}}


@pytest.fixture
def board(ada):
    return seeded(ada, *TRAP, "still", "swill")


def test_another_word_is_rated_in_place_of_a_guess(web, board):
    page = review(web, board, "?turn=4&word=+Photo", **HTMX)
    assert page.says("p") == "PHOTO Excellent Skill 99. It would have left 1 word."
    assert len(page.select(".groups li")) == 4
    assert "It would have won." in review(web, board, "?turn=4&word=swill", **HTMX).says("p")


def test_without_a_script_the_page_comes_back_open_at_that_turn(web, board):
    page = review(web, board, "?turn=4&word=photo")
    assert [turn["id"] for turn in page.select(".turn[open]")] == ["turn-4"]
    assert page.says(".tried").startswith("PHOTO Excellent")
    assert page.select_one("#try-4")["value"] == "photo"


def test_a_word_that_the_list_lacks_is_rated_with_a_note(web, board):
    said = review(web, board, "?turn=4&word=thwap", **HTMX).says("p")
    assert "Skill 99" in said
    assert "THWAP is not a word in this list" in said


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("pho", "PHO does not have 5 letters."),
        ("", "Type a word."),
        ("<b>ab", "“<B>AB” is not a word: type letters only."),
        ("слово", "СЛОВО has a letter that “en-5” does not use."),
        ("a" * 900, f"“{'A' * 19}…” is not a word: type letters only."),
    ],
)
def test_a_word_that_cannot_be_rated_is_explained_and_kept(web, board, word, message):
    page = review(web, board, f"?turn=2&word={word}")
    assert (page.says(".tried"), page.select_one("#try-2")["value"]) == (message, word)


def test_hard_mode_holds_for_a_tried_word_by_the_rows_before_it(ada, web):
    board = seeded(ada, *TRAP, "swill", hard=True)
    refused = "PHOTO would have been refused. Hard mode: the first letter must be S."
    assert review(web, board, "?turn=4&word=photo", **HTMX).says("p") == refused
    assert "Skill" in review(web, board, "?turn=1&word=photo", **HTMX).says("p")


@pytest.mark.parametrize("turn", [0, 6])
def test_a_turn_that_was_not_played_is_not_found(web, board, turn):
    assert review(web, board, f"?turn={turn}&word=photo").status == 404


def test_no_word_is_tried_in_a_game_under_way_or_anothers(ada, web, guest, board):
    assert review(web, seeded(ada, "swill", "raise"), "?turn=1&word=swill", **HTMX).status == 403
    assert review(guest, board, "?turn=1&word=swill", **HTMX).status == 404


def test_tries_are_limited_but_a_players_own_review_is_not(web, board, settings):
    settings.HOURLY_LIMITS = settings.HOURLY_LIMITS | {"reviews_per_address": 1}
    queries = ["?turn=1&word=photo"] * 2 + [""]
    assert [review(web, board, query).status for query in queries] == [200, 429, 200]
