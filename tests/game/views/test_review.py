import pytest

from game.models import Game, WordList
from game.services import take_hint
from game.services.words import editing
from tests.support import make_list, make_member, play, play_daily, seeded

TRAP = ("swill", "raise", "soils", "skill")


@pytest.fixture(autouse=True)
def _with_frequencies(english):
    """The list passes for the bundled one, whose familiar words include PHOTO."""
    WordList.objects.update(bundled_digest="loaded")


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
    words = english.words.filter(text="solar")
    editing.change_words(word_list=english, words=words, change=editing.Change.REMOVE)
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


def with_hints(player, answer, *moves):
    """Play a game in which `?` asks for a hint."""
    board = seeded(player, answer)
    for move in moves:
        game = board.game
        board = take_hint(player=player, game_id=game.pk) if move == "?" else play(game, move)
    return board


def test_hints_count_from_the_turn_at_which_they_were_taken(ada, web):
    page = review(web, with_hints(ada, "quest", "mould", "?", "?", "plank", "quest"))
    first, second, third = (page.says(f".turn:nth-of-type({n})") for n in (1, 2, 3))
    assert "Possible words 18 →" in first
    assert "Hints before it: The word starts with the letter Q." in second
    assert "The first letter was known to be Q." in second
    assert "A hint had said: The word contains 2 vowels." in second
    assert "You found the only word left." in third
    assert "Skill 99" in third


def test_hints_before_the_first_guess_narrow_the_start(ada, web):
    page = review(web, with_hints(ada, "swill", "?", "?", "still", "swill"))
    assert "Possible before: SHILL, SKILL, SPILL, STILL, SWILL" in page.says(".turn:nth-of-type(1)")
    assert "Start 18, Hint 5, STILL 4" in page.select_one(".line-chart")["aria-label"]
    assert "not counted" not in page.says(".lead")


def test_an_older_game_says_that_its_hints_are_not_counted(ada, web):
    board = with_hints(ada, "quest", "?", "?", "quest")
    Game.objects.update(hint_turns={})
    page = review(web, board)
    assert "Your hints are not counted" in page.says(".lead")
    assert "odds of 1 in 18" in page.says(".turn")


@pytest.mark.parametrize("is_older", [False, True])
def test_the_live_count_allows_for_hints(guest, is_older):
    guest.get("/practice/")
    guest.press("count")
    Game.objects.update(answer="swill")
    guest.press("hint")
    guest.press("hint")
    if is_older:
        Game.objects.update(hint_turns={})
    assert guest.get(guest.address).says("#hints").endswith("5 words left")


def test_a_word_that_fitted_is_not_told_that_only_the_answer_did(ada, web):
    words = make_list("chaos", "chaos bland", "class chats beast")
    page = review(web, seeded(ada, "chaos", "class", "chats", "beast", "chaos", word_list=words))
    fitted, did_not = page.says(".turn:nth-of-type(2)"), page.says(".turn:nth-of-type(3)")
    assert "CHATS fitted every clue, but it is not among this list's answers." in fitted
    assert "only word left" not in fitted
    assert "BEAST did not fit the clues," in did_not
