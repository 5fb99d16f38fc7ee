from game.models import Game, LiveRound, Seat
from tests.live import Room, follow
from tests.support import Web, make_member, run_jobs

HOUR = 3600


def test_a_double_tap_on_next_skips_no_word(room, sam):
    room.begin_word()
    answer_screen = room.press()
    for _tap in range(2):
        room.host.page = answer_screen
        room.host.submit("#host-buttons", do="next", csrfmiddlewaretoken="")
    assert room.stored.step == "playing-2"
    room.press()  # A slower second tap lands on the next screen.
    assert room.stored.step == "playing-2"


def test_ending_a_word_that_has_just_ended_does_not_skip_its_answer(room, sam):
    room.begin_word()
    room.screen()
    room.solve(sam)
    assert room.host.submit("#host-buttons", do="next").select_one("#answer")


def test_the_host_finds_the_round_again_from_another_browser(room, sam, ada):
    room.begin_word()
    other = Web(ada)
    assert other.get(other.get("/live/").select_one(".links a")["href"]).select_one("#wall")


def test_a_host_who_plays_has_a_board_and_between_words_the_buttons(web, clock):
    room = Room(web, clock, plays_too="on")
    sam = room.join("Sam")
    assert web.address == room.address
    assert web.submit("#host-buttons", do="next").select_one("#guess")
    room.wait(6)
    assert not room.screen().select_one("#board")
    room.solve(sam, 3)
    page = room.solve(web, 2)
    assert [row[1] for row in page.table(".standings")] == ["ada", "Sam"]
    assert web.submit("#host-buttons", do="next").select_one("#guess")


def test_hidden_rankings_show_nobody_anothers_result(room, sam, kim):
    room.decide("hide-rankings")
    room.begin_word()
    room.solve(sam)
    assert "Sam" not in room.screen().source + kim.get(room.address).source
    assert not kim.page.select("#wall")
    room.solve(kim, 4)
    assert "Sam" not in room.screen().source + kim.get(room.address).source
    assert "Place" not in kim.page.says("#own-result")
    assert room.press("end").says("#finale") == "Together you solved 2 boards."
    assert "Sam" not in kim.get(room.address).source
    assert kim.get(f"{room.address}results/").table("#results") == [["Kim (you)", "4"]]
    assert room.host.get(f"{room.address}results/").table("#results") == [
        ["Kim", "4"],
        ["Sam", "1"],
    ]


def test_ending_early_keeps_what_was_played_and_forgets_the_other_words(room, sam, kim):
    room.begin_word()
    room.solve(sam)
    assert room.press("end").says("#podium bdi") == "Sam"
    assert room.stored.words.count() == 1


def test_ending_in_a_countdown_drops_that_word(room, sam):
    room.begin_word()
    room.solve(sam)
    room.press()
    room.press("end")
    assert sam.get(room.address).says("#own-result").startswith("You found 1 of 1.")


def test_play_again_keeps_the_room_and_the_old_results(room, sam, kim):
    room.join("Eve")
    room.decide("remove", "Eve")
    room.decide("more-time", "Kim")
    room.begin_word()
    room.solve(sam)
    first_word = room.answer
    podium = room.press("end")
    sam.get(room.address)
    for _tap in range(2):
        room.host.page = podium
        page = room.host.submit("#host-buttons", do="again", csrfmiddlewaretoken="")
    again = LiveRound.objects.open().get()
    assert (again.code, again.size, again.seconds) == (room.code, 2, 60)
    assert first_word not in [word.answer for word in again.words.all()]
    assert page.says("#arrivals") == "Sam Kim"
    assert again.seats.get(has_extra_time=True).name == "Kim"
    assert follow(sam).says("h1") == "You’re in, Sam !"
    assert sam.get(f"{room.address}results/").table("#results")[0][:2] == ["1. Sam (you)", "6"]


def test_a_locked_room_stays_locked_when_it_plays_again(room, sam):
    room.decide("lock")
    room.begin_word()
    room.press("end")
    room.press("again")
    assert "locked" in room.join("Lee").page.says(".errorlist")


def test_whoever_joins_between_words_is_ranked_from_the_next(room, sam):
    room.begin_word()
    room.solve(sam)
    room.wait(1)
    assert room.join("Lee").page.says("#own-result") == "You are in. You play from the next word."
    room.decide("lock")
    assert len(room.screen().table(".standings")) == 1


def test_an_abandoned_room_closes_by_itself_and_its_code_expires(room, sam):
    room.wait(HOUR)
    room.begin_word()
    sam.get(room.address)
    sam.guess("beast")
    room.wait(1.5 * HOUR)
    run_jobs()
    assert room.stored.is_open
    room.wait(0.6 * HOUR)
    run_jobs()
    assert (room.stored.code, room.stored.phase) == (None, "podium")
    assert Game.objects.get().result == "lost"
    assert "No open round" in room.join("Lee").page.says(".errorlist")
    assert not sam.get(room.address).select_one("#live")
    assert room.screen().select_one("#new-round")


def test_a_code_expires_even_if_no_job_has_run(room):
    room.wait(2 * HOUR + 1)
    assert "No open round" in room.join("Lee").page.says(".errorlist")
    assert not room.stored.is_open
    assert not room.host.get("/live/").select_one(".links")


def test_deleting_a_round_ends_its_games_and_lets_its_players_go(room, sam):
    room.begin_word()
    sam.get(room.address)
    sam.guess("beast")
    room.host.post(f"{room.address}delete/")
    assert follow(sam).status == 404
    assert sam.get(Game.objects.get().get_absolute_url()).select_one("[data-answer]")
    assert not Seat.objects.exists()


def test_the_list_of_players_says_when_one_has_gone(room, sam):
    seat = Seat.objects.get()
    sam.submit("#leave")
    page = room.host.post(f"{room.address}room/", htmx=True, do=f"remove:{seat.pk}")
    assert page.says(".error") == "That player has left."


def test_a_host_cannot_change_a_seat_in_anothers_room(room, sam, clock):
    other = Room(Web(make_member("bob")), clock)
    other.host.post(f"{other.address}room/", do=f"remove:{Seat.objects.get().pk}")
    assert Seat.objects.get().is_present


def test_a_closed_room_says_so_and_cannot_be_locked(room):
    room.press("close")
    page = room.decide("lock")
    assert (page.says(".note"), page.select("#lock")) == ("This room has closed.", [])
