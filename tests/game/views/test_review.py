import pytest

from game.models import Game
from game.services import editing
from tests.support import make_member, play_daily, seeded

TRAP = ("swill", "raise", "soils", "skill")


def review(web, board):
    return web.get(f"/game/{board.game.pk}/review/")


def test_a_probe_that_separates_the_candidates_is_rated_at_the_top(ada, web):
    photo = review(web, seeded(ada, *TRAP, "photo", "swill")).says(".turn:nth-of-type(4)")
    assert "PHOTO could not win, but it told all 4 words apart" in photo
    assert "Bits expected 2.00 Bits gained 2.00 Skill 99" in photo
    assert "Possible before: SHILL, SPILL, STILL, SWILL" in photo
    assert "The first letter was known to be S." in photo


def test_guessing_a_candidate_in_the_trap_is_said_to_risk_the_game(ada, web):
    still = review(web, seeded(ada, *TRAP, "still", "swill")).says(".turn:nth-of-type(4)")
    assert "Bits expected 0.81" in still
    assert "risks the game" in still
    assert "The coach would play PHOTO (2.00 bits expected)" in still


def test_in_hard_mode_the_ending_was_chance_and_the_trap_is_named(ada, web):
    page = review(web, seeded(ada, *TRAP, "still", "shill", "spill", hard=True))
    assert "The ending was down to chance. You entered the trap with" in page.says(".lead")
    assert "PHOTO" not in page.says(".turn:nth-of-type(n+2)")


def test_a_daily_review_compares_with_others_in_aggregate(ada, web):
    for name, guesses in [("bob", 2), ("cyd", 4), ("dee", 0)]:
        play_daily(make_member(name), guesses)
    page = review(web, play_daily(ada, 4))
    assert "3 other players have finished, and 67% won. Wins took 3.0" in page.says()
    assert page.table(".bars")[3] == ["4", "1 like you"]
    assert "bob" not in page.source
    assert page.select(".coach-game .small-row")[-1].text == "SOLAR"


def test_an_answer_that_has_left_the_list_is_still_reviewed(ada, web, english):
    board = play_daily(ada, 2)
    assert "not among this list" not in review(web, board).says(".lead")
    editing.change_words(word_list=english, words=english.words.all(), change=editing.Change.REMOVE)
    assert "not among this list's answers" in review(web, board).says(".lead")


def test_the_coach_never_suggests_a_blocked_word(ada, web, english):
    editing.change_words(
        word_list=english, words=english.words.filter(text="photo"), change=editing.Change.BLOCK
    )
    assert "PHOTO" not in review(web, seeded(ada, *TRAP, "still", "swill")).says()


def test_a_review_is_for_the_player_and_waits_for_the_end(ada, web, guest):
    assert review(web, seeded(ada, "swill", "raise")).status == 403
    assert review(guest, seeded(ada, "swill", "swill")).status == 404


def test_a_game_given_up_at_once_has_a_review(guest):
    guest.get("/practice/")
    guest.press("give-up")
    assert "The word was" in guest.get(f"{guest.address}review/").says(".lead")


def test_the_live_count_in_practice_is_a_hint(guest):
    guest.get("/practice/")
    assert guest.press("count").says("#hints") == "18 words left"
    Game.objects.update(answer="swill")
    assert guest.guess("skill").says("#hints") == "4 words left"
    assert "💡" in guest.guess("swill").says("[data-share]")


@pytest.mark.parametrize("address", ["/", "/daily/3/"])
def test_there_is_no_live_count_on_a_daily_puzzle(guest, address):
    guest.get(address)
    page = guest.press("count")
    assert "only in practice" in page.says("#notice")
    assert not page.says("#hints")
