import re

import pytest

from game.models import Game
from game.services import take_hint
from game.services.words import editing
from tests.support import make_list, play, play_daily, seeded

TRAP = ("swill", "raise", "soils", "skill")


def review(web, board, query="", **options):
    return web.get(f"/game/{board.game.pk}/review/{query}", **options)


def test_a_review_opens_with_both_boards_the_key_turn_and_a_line_for_each_guess(ada, web):
    page = review(web, seeded(ada, *TRAP, "still", "swill"))
    assert [row.text for row in page.select("#your-game .small-row")][-2:] == ["STILL", "SWILL"]
    assert page.select("#coach-game .small-row")[-1].text == "SWILL"
    assert re.match(r"Guess \d mattered most\. [A-Z]{5} ", page.says("#key-turn"))
    assert page.says("#turn-4 summary") == "STILL Weak 3 left Skill 50 Luck 37"
    assert not page.select("details.turn[open]")
    for detail in page.select(".turn > :not(summary)"):
        detail.decompose()
    assert "bit" not in page.says().lower()


def test_a_probe_that_separates_the_candidates_is_rated_at_the_top(ada, web):
    page = review(web, seeded(ada, *TRAP, "photo", "swill"))
    photo = page.says("#turn-4")
    assert photo.startswith("PHOTO Excellent 1 left Skill 99")
    assert "PHOTO could not win, but it told all 4 words apart" in photo
    assert page.table("#turn-4 table") == [["PHOTO", "2.00", "2.00"]]
    assert "Clues set aside, to learn more: The first letter was known to be S." in photo


def test_the_groups_of_the_players_word_and_the_coachs_are_drawn_with_their_words(ada, web):
    page = review(web, seeded(ada, *TRAP, "still", "swill"))
    own, coachs = (
        [" ".join(box.text.split()) for box in picture.select("li")]
        for picture in page.select("#turn-4 .groups")
    )
    assert own == ["3 SPILL SHILL SWILL", "1 STILL"]
    assert sorted(coachs) == ["1 SHILL", "1 SPILL", "1 STILL", "1 SWILL"]
    assert page.says("#turn-4 .has-answer") == "3 SPILL SHILL SWILL 1 SWILL"
    assert page.select_one("#turn-4 rect")["width"] == "225"
    assert "The coach would play PHOTO. It cannot win, but" in page.says("#turn-4 .coach")
    assert page.table("#turn-4 table") == [["STILL", "2.50", "0.81"], ["PHOTO", "2.00", "2.00"]]


def test_a_guess_that_risks_the_game_is_never_called_good(ada, web):
    page = review(web, seeded(ada, *TRAP, "crane", "still", "shill"))
    assert page.says("#turn-5 .verdict") == "Risky"
    assert "STILL risked the game: for 50% of the possible answers" in page.says("#turn-5")
    assert [row[2] for row in page.table("#turn-5 table")] == ["50%", "0%"]
    assert "choice" not in page.says("#turn-5")


def test_a_lost_coin_flip_is_called_one(ada, web):
    page = review(web, seeded(ada, *TRAP, "still", "shill", "spill"))
    assert "It was a coin flip between SPILL and SWILL, and it went the other" in page.says(
        "#turn-6"
    )


def test_in_hard_mode_the_ending_was_chance_and_the_trap_is_named(ada, web):
    page = review(web, seeded(ada, *TRAP, "still", "shill", "spill", hard=True))
    assert "led into a trap: with" in page.says("#key-turn")
    assert "the ending was down to chance" in page.says("#key-turn")
    assert "PHOTO" not in page.says(".turn:nth-of-type(n+2)")


def test_on_a_hosts_own_list_a_better_word_outside_the_answers_is_a_footnote(ada, web):
    own = make_list("own", "shill spill still swill", "photo")
    page = review(web, seeded(ada, "swill", "still", "swill", word_list=own))
    assert page.says("#turn-1 .coach") == "It is at least as good as the coach's own start."
    assert page.says(".footnote").startswith("A less familiar word, PHOTO, would save 0.50 guesses")


def test_a_review_says_that_its_game_was_in_hard_mode(ada, web):
    assert "in hard mode" in review(web, seeded(ada, "swill", "swill", hard=True)).says("#notes")
    assert "hard mode" not in review(web, seeded(ada, "swill", "swill")).says()


def test_an_answer_that_has_left_the_list_is_still_reviewed(ada, web, english):
    board = play_daily(ada, 2)
    assert "not among this list" not in review(web, board).says()
    words = english.words.filter(text="solar")
    editing.change_words(word_list=english, words=words, change=editing.Change.REMOVE)
    assert "not among this list's answers" in review(web, board).says("#notes")


def test_the_coach_never_suggests_a_blocked_word(ada, web, english):
    editing.change_words(
        word_list=english, words=english.words.filter(text="photo"), change=editing.Change.BLOCK
    )
    assert "PHOTO" not in review(web, seeded(ada, *TRAP, "still", "swill")).says()


def test_a_review_is_for_the_player_and_waits_for_the_end(ada, web, guest):
    board = seeded(ada, "swill", "raise")
    refused = review(web, board)
    assert refused.status == 403
    assert refused.select_one("main a")["href"] == board.game.get_absolute_url()
    assert review(guest, seeded(ada, "swill", "swill")).status == 404


def test_a_game_given_up_at_once_has_a_review(guest):
    guest.get("/practice/")
    guest.press("give-up")
    assert "You gave up, and the word was" in guest.get(f"{guest.address}review/").says(".lead")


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
    assert "18 answers were possible" in first
    assert "Hints before it: The word starts with the letter Q." in second
    assert "The first letter was known to be Q." in second
    assert "A hint had said: The word contains 2 vowels." in second
    assert "You found the only answer left." in third
    assert "Skill 99" in third


def test_hints_before_the_first_guess_narrow_the_start(ada, web):
    page = review(web, with_hints(ada, "swill", "?", "?", "still", "swill"))
    assert "5 answers were possible" in page.says("#turn-1")
    assert page.says("#notes") == "In its own game, the coach takes no hints."


def test_an_older_game_says_that_its_hints_are_not_counted(ada, web):
    board = with_hints(ada, "quest", "?", "?", "quest")
    Game.objects.update(hint_turns={})
    page = review(web, board)
    assert "Your hints are not counted" in page.says("#notes")
    assert "chance of 1 in 18" in page.says(".turn")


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
    assert "CHATS fitted every clue, so it was a reasonable try." in fitted
    assert "Skill 99" in fitted
    assert "BEAST could not be the answer" in did_not


def test_a_game_decided_by_luck_leads_with_the_luck(ada, web):
    own = make_list("own", "shill spill")
    said = review(web, seeded(ada, "spill", "spill", word_list=own)).says("#key-turn")
    assert said.startswith("Guess 1 mattered most. It was a coin flip between SPILL and SHILL,")
