import pytest

from game import services
from game.models import Game, WordList
from game.services.coach import other_players
from game.services.errors import GameInProgress
from game.services.words import editing
from tests.game.views.coach.test_review import review
from tests.support import TODAY, make_guest, make_member, play, play_daily, set_daily


def finish(english, *words):
    set_daily(english, "solar")
    player = make_guest("someone")
    game = services.start_daily(player=player, word_list=english, day=TODAY, today=TODAY)
    return play(game, *words, "solar")


def test_a_daily_review_compares_with_others_in_aggregate(ada, web):
    for name, guesses in [("bob", 2), ("cyd", 4), ("dee", 0)]:
        play_daily(make_member(name), guesses)
    page = review(web, play_daily(ada, 4))
    assert "3 other players have finished, and 67% won. Wins took 3.0" in page.says()
    assert page.table(".bars")[3] == ["4", "1 like you"]
    assert "bob" not in page.source


def test_nobody_is_like_you_in_an_empty_row(ada, web):
    play_daily(make_member("bob"), 2)
    page = review(web, play_daily(ada, 0))
    assert page.table(".bars")[-1] == ["Lost", "0"]
    assert "One other player has finished." in page.says()


def test_popular_guesses_wait_for_ten_players_and_name_no_word_of_fewer_than_three(
    ada, web, english
):
    board = play_daily(ada, 2)
    for words in ["raise"] * 3 + ["plank beast"] * 3 + ["photo"] * 2:
        finish(english, *words.split())
    assert "Popular guesses show once 10 players have finished." in review(web, board).says()
    finish(english, "raise")
    shown = [["Guess 1", "RAISE 40% PLANK 30%"], ["Guess 2", "BEAST 30%"]]
    assert review(web, board).table("#popular") == shown
    finish(english, "photo")
    assert review(web, board).table("#popular") == shown


def test_a_blocked_word_is_never_popular(ada, web, english):
    board = play_daily(ada, 2)
    for word in ["raise"] * 4 + ["plank"] * 5:
        finish(english, word)
    words = english.words.filter(text="plank")
    editing.change_words(word_list=english, words=words, change=editing.Change.BLOCK)
    assert review(web, board).table("#popular") == [["Guess 1", "RAISE 40%"]]


def test_a_mature_word_is_never_popular_on_a_list_for_children(ada, web, english):
    board = play_daily(ada, 2)
    for word in ["raise"] * 4 + ["plank"] * 5:
        finish(english, word)
    english.words.filter(text="plank").update(is_mature=True)
    assert "PLANK" in review(web, board).says("#popular")
    WordList.objects.update(for_children=True)
    assert review(web, board).table("#popular") == [["Guess 1", "RAISE 40%"]]


def test_games_of_a_word_that_was_withdrawn_are_not_compared(ada, web):
    Game.objects.filter(pk=play_daily(make_member("bob"), 2).game.pk).update(answer="crane")
    assert "Nobody else has finished" in review(web, play_daily(ada, 2)).says()


def test_nothing_is_told_of_others_before_the_game_is_over(ada, english):
    set_daily(english, "solar")
    board = play(services.start_daily(player=ada, word_list=english), "raise")
    with pytest.raises(GameInProgress):
        other_players.popular_guesses(board)
