from core import outbox
from core.models import Job
from game.models import Game, Word
from game.services.coach import ratings, reviews
from tests.game.views.coach.test_review import TRAP, review
from tests.support import (
    TODAY,
    Web,
    make_member,
    make_set,
    play_daily,
    play_set_word,
    run_jobs,
    seeded,
)


def stored(board):
    return Game.objects.values_list("skill", "luck", "mistake").get(pk=board.game.pk)


def test_a_finished_game_is_rated_in_the_background_as_its_review_rates_it(ada, web):
    board = seeded(ada, "swill", "skill", "still", "shill", "swill")
    assert stored(board) == (None, None, "")
    run_jobs()
    skill, luck, mistake = stored(board)
    assert review(web, board).says("#ratings").endswith(f"Skill {skill} Luck {luck}")
    assert mistake == "one_by_one"


def test_no_job_is_added_for_a_game_under_way_given_up_at_once_or_of_a_set(ada, guest):
    seeded(ada, *TRAP)
    guest.get("/practice/")
    guest.press("give-up")
    play_set_word(ada, make_set(ada), "cat", "cat")
    assert not Job.objects.exists()


def test_a_game_that_goes_before_it_is_rated_fails_nothing(ada):
    seeded(ada, "swill", "swill").game.delete()
    run_jobs()
    assert Job.objects.get().state == Job.State.DONE


def test_the_end_panel_looks_again_until_the_rating_is_there_but_not_for_ever(ada, web, guest):
    board = play_daily(ada, 2)
    waiting = web.get("/").select_one("#rating")
    first_look = address = waiting["hx-get"]
    assert waiting.text == ""
    for _ in range(9):
        address = web.get(address).select_one("#rating")["hx-get"]
    assert not web.get(address).select("[hx-get]")
    run_jobs()
    shown = "Skill {} · Luck {}".format(*stored(board))
    assert web.get(first_look).says("#rating") == web.get("/").says("#rating") == shown
    assert not web.page.select("#rating[hx-get]")
    assert guest.get(first_look).status == 404


def test_an_open_league_page_gains_a_members_rating(ada, web):
    web.post("/leagues/new/", name="Club", drop_worst=0)
    address = web.address
    board = play_daily(ada, 2)
    poll = web.get(address).select_one("#live")["hx-get"]
    assert not web.page.select("#boards .rating")
    run_jobs()
    shown = "Skill {} · Luck {}".format(*stored(board))
    assert web.get(poll, headers={"HX-Request": "true"}).says("#boards .rating") == shown


def test_a_league_shows_no_rating_to_a_member_who_has_not_played(ada, web):
    invitation = web.post("/leagues/new/", name="Club", drop_worst=0).select_one("[data-invite]")
    bob = Web(make_member("bob"))
    bob.post(invitation["href"])
    play_daily(ada, 2)
    run_jobs()
    assert bob.get(web.address).says("#boards") == "ada 2/6"


def test_a_daily_review_gives_the_average_of_three_others_or_more(ada, web):
    board = play_daily(ada, 2)
    for name, skill, luck in [("bob", 80, 10), ("cyd", 61, 30), ("dee", None, None), ("e", 72, 20)]:
        assert not review(web, board).select("#average")
        Game.objects.filter(pk=play_daily(make_member(name), 3).game.pk).update(
            skill=skill, luck=luck
        )
    said = "The 3 other players here, on average Skill 71 Luck 20"
    assert review(web, board).says("#average") == said


def test_a_game_that_was_given_up_counts_in_no_trend(ada, web):
    web.get("/practice/")
    web.guess(*["crypt"] * 6)
    web.get("/practice/")
    web.guess("crypt")
    web.press("give-up")
    run_jobs()
    lost, given_up = Game.objects.order_by("pk").values_list("skill", flat=True)
    said = web.get("/stats/?mode=practice").says("#form")
    assert lost != given_up
    assert f"In your latest game here, the coach gives you a skill of {lost} and" in said
    assert "Games that you gave up are left out." in said


def test_statistics_give_the_trend_and_the_commonest_mistake(ada, web):
    mistakes = ["slow_start", "one_by_one", "", "one_by_one"] + [""] * 11
    ids = []
    for number, mistake in enumerate(mistakes):
        ids.append(play_daily(ada, 2, day=TODAY - 20 + number).game.pk)
        Game.objects.filter(pk=ids[-1]).update(skill=60 + number, luck=40, mistake=mistake)
    assert not web.get("/stats/").select("#form")
    page = web.get("/stats/?mode=archive")
    assert "latest 15 games here, the coach gives you a skill of 67 and a luck of 40" in page.says()
    trend = "Skill: 12 Jul 61, 15 Jul 64, 18 Jul 67, 21 Jul 70, 24 Jul 73"
    assert page.select_one("#form .line-chart")["aria-label"] == trend
    assert "in 2 of these games Trying similar words one by one." in page.says("#habit")
    assert page.select_one("#habit a")["href"] == f"/game/{ids[3]}/review/"


def test_the_download_of_everything_holds_the_ratings(ada, web):
    board = seeded(ada, "swill", "skill", "still", "shill", "swill")
    run_jobs()
    (game,) = web.client.get("/download/everything.json").json()["games"]
    assert (game["skill"], game["luck"], game["mistake"]) == stored(board)


def test_ratings_give_way_to_other_work():
    assert outbox.kinds_that_can_wait() == ["rate_game", "rate_older_games"]


def test_an_older_game_that_cannot_be_rated_holds_up_no_other(ada, monkeypatch):
    boards = [seeded(ada, word, word) for word in ("swill", "crane", "solar")]
    last = play_set_word(ada, make_set(ada), "cat", "cat").game.pk
    Job.objects.all().delete()
    sound = reviews.review
    monkeypatch.setattr(reviews, "review", lambda b: 1 / 0 if b.answer == "CRANE" else sound(b))
    ratings.rate_older_games.run(before=last + 1)
    assert [stored(board)[0] is not None for board in boards] == [True, False, True]
    assert [job.arguments for job in Job.objects.all()] == [{"game_id": boards[1].game.pk}]


def test_a_game_that_moves_to_a_member_while_it_is_rated_is_rated_again(ada, monkeypatch):
    board, sound = seeded(make_member("bob"), "swill", "swill"), reviews.review

    def review_and_move(board):
        Game.objects.update(player=ada)
        return sound(board)

    monkeypatch.setattr(reviews, "review", review_and_move)
    run_jobs()
    assert (stored(board)[0] is not None, Job.objects.count()) == (True, 2)


def test_a_game_is_not_rated_against_an_emptied_list(ada):
    board = seeded(ada, "swill", "crane", "swill")
    Word.objects.all().delete()
    run_jobs()
    assert stored(board) == (None, None, "")
