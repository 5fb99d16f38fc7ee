import pytest

from accounts.tokens import issue_token
from game.models import Game, Guess
from game.services.errors import GameInProgress
from game.services.groups.live import answers, phases, playing
from tests.live import Room, follow, poll
from tests.support import MISSES, Web, make_member, run_jobs, set_daily


def test_a_round_from_lobby_to_podium(room, sam, kim):
    room.press()
    assert follow(sam).says("#countdown p").startswith("Word 1 of 2")
    room.wait(6)
    room.solve(sam, 3)
    assert room.screen().says("#solved") == "1 of 2 solved"
    room.solve(kim, 2)
    page = follow(room.host)
    assert page.says("[data-answer]") == room.answer.upper()
    assert page.says(".definition").startswith("sense ")
    assert [(row[1], row[3]) for row in page.table(".standings")] == [
        ("Kim", "+5 5"),
        ("Sam", "+4 4"),
    ]
    assert "Fewer guesses win" in page.says(".scoring")
    assert "Place 2 of 2, with 4 points." in follow(sam).says("#own-result")
    room.begin_word()
    room.solve(sam, 1)
    room.miss(kim)
    assert room.screen().table(".standings")[0][2].startswith("▲1")
    assert room.press().says("#podium bdi") == "Sam Kim"
    assert follow(sam).says("h1") == "The round is over"
    results = sam.get(sam.page.select_one("#all-results")["href"]).table("#results")
    assert [[row[0], row[1], *row[3:]] for row in results] == [
        ["1. Sam (you)", "10", "3", "1"],
        ["2. Kim", "5", "2", "✕"],
    ]


def test_no_guess_is_taken_in_the_countdown(room, sam):
    room.press()
    sam.get(room.address)
    assert sam.guess(room.answer).says("#notice") == "Wait for the countdown."
    assert not Game.objects.exists()


@pytest.mark.parametrize("word", ["2", "0", "99", "", "9" * 18])
def test_a_move_for_another_word_is_not_played(room, sam, word):
    room.begin_word()
    page = sam.post(f"{room.address}?word={word}", guess="beast", turn=1)
    assert (page.status, page.rows()) == (200, [])
    assert not Game.objects.exists()


def test_time_breaks_ties_and_the_scoreless_have_no_rank(room, sam, kim):
    room.join("Lee"), room.join("Max")
    room.begin_word()
    room.solve(sam, 2)
    room.wait(20)
    room.solve(kim, 2)
    ranks = [row[:2] for row in room.press().table(".standings")]
    assert ranks == [["1", "Sam"], ["2", "Kim"], ["–", "Lee"], ["–", "Max"]]


def test_the_servers_clock_ends_a_word(room, sam, kim):
    room.begin_word()
    sam.get(room.address), kim.get(room.address), room.screen()
    sam.guess("beast")
    room.wait(58)
    assert follow(room.host).select_one("#wall")
    room.wait(2)
    page = sam.guess(room.answer)
    assert page.says(".messages") == "Time was up, so your guess was not played."
    assert page.says("#own-result").startswith("Not this time.")
    assert follow(room.host).says("#found") == "0 of 2 found it."
    assert Guess.objects.count() == 1


def test_a_poll_notices_the_deadline_though_nothing_was_stored(room, sam):
    room.begin_word()
    sam.get(room.address)
    assert poll(sam).status == 204
    room.wait(60)
    assert follow(sam).says("[data-answer]") == room.answer.upper()


@pytest.mark.parametrize("first_guesses", [(), ("beast",)])
def test_a_late_guess_by_htmx_leads_to_the_answer(room, sam, first_guesses):
    room.begin_word()
    sam.get(room.address)
    for word in first_guesses:
        sam.guess(word)
    room.press()
    assert sam.guess(room.answer, htmx=True).response["HX-Redirect"] == room.address
    assert Guess.objects.count() == len(first_guesses)


def test_extra_time_doubles_one_players_time_and_costs_no_tie(room, sam, kim):
    room.stored.words.update(answer="knoll")  # Not a word that any page has, such as APPLE.
    lee = room.join("Lee")
    room.decide("more-time", "Kim")
    room.begin_word()
    lee.get(room.address)
    room.wait(40)
    room.solve(sam, 2)
    room.wait(30)
    page = follow(lee)
    assert page.says("h1") == "Time is up"
    assert room.answer not in page.source.lower()
    assert room.screen().says("h1") == "Word 1 of 2 Extra time"
    assert "Time was up" in lee.post(f"{room.address}?word=1", guess="beast", turn=1).source
    room.solve(kim, 2)
    assert [row[1] for row in room.screen().table(".standings")] == ["Kim", "Sam", "Lee"]


def test_extra_time_runs_out_too(room, sam):
    room.decide("more-time", "Sam")
    room.begin_word()
    room.screen()
    room.wait(61)
    assert follow(room.host).select_one("#overtime")
    room.wait(60)
    assert follow(room.host).select_one("#answer")


def test_without_a_limit_a_word_waits(web, clock):
    room = Room(web, clock, seconds=0)
    sam = room.join("Sam")
    room.begin_word()
    room.wait(3600)
    assert room.solve(sam).says("#own-result").startswith("You found it in 1")


def test_nobody_is_sent_the_answer_or_anothers_letters_until_the_word_ends(room, sam, kim):
    bob = make_member("bob")
    member, lee = room.join(player=bob), room.join("Lee")
    room.stored.words.update(answer="crypt")
    room.begin_word()
    watchers = [room.host, kim, lee, member]
    room.screen(), kim.get(room.address), lee.get(room.address)
    sam.get(room.address)
    sam.guess("geese", "crypt")
    last_reply = [kim.guess(*MISSES[:5]), kim.guess(MISSES[5], htmx=True)][-1]
    assert last_reply.says("#result h2") == "No guesses left"
    room.miss(member)
    run_jobs()
    game = bob.games.get()
    token = issue_token(bob.user)
    api = Web().client.get(f"/api/game/{game.pk}", headers={"Authorization": f"Bearer {token}"})
    assert api.json()["answer"] is None
    seen = [last_reply.source, member.get(f"/game/{game.pk}/").source]
    member.get(room.address)
    for web in watchers:
        seen += [poll(web).source, web.get(web.address).source]
        paths = (f"{room.address}results/", "/download/everything.json", "/live/", "/stats/")
        seen += [web.get(path).source for path in paths]
    seen.append(member.get(f"/game/{game.pk}/review/").source)
    assert not any(word in source.lower() for source in seen for word in ("crypt", "geese"))
    wall = room.screen().select("#wall li")
    assert [(each["class"], len(each.select("span"))) for each in wall] == [
        (["solved"], 2),
        (["missed"], 6),
        (["missed"], 6),
        (["guessing"], 0),
    ]
    assert [tile["class"] for tile in wall[0].select("i")] == [["absent"]] * 5 + [["correct"]] * 5


def test_a_seventh_guess_is_refused_and_the_game_is_lost_when_the_word_ends(room, sam, kim):
    room.begin_word()
    room.miss(sam)
    assert "This game is over" in sam.guess(room.answer).says("#notice")
    room.press()
    run_jobs()
    assert Game.objects.values_list("result", "guess_count").get() == ("lost", 6)


def test_the_board_has_no_hints_or_hard_mode_and_takes_only_words(room, sam):
    bob = make_member("bob")
    bob.hard_mode = True
    bob.save()
    web = room.join(player=bob)
    room.stored.words.update(answer="solar")
    room.begin_word()
    assert not web.get(room.address).select("#hint, #tools .tag")
    assert web.press("hint").says("#notice") == "A live round has no hints."
    assert web.guess("aaaaa").says("#notice") == "Not a word in this list"
    assert len(web.guess("soils", "crypt").rows()) == 2


def test_a_live_game_counts_in_no_statistics(room, english):
    set_daily(english, "solar")
    web = room.join(player=make_member("bob"))
    before = web.get("/stats/").says()
    room.begin_word()
    room.solve(web)
    assert web.get("/stats/").says() == before


def test_a_live_game_at_its_own_address_leads_back_to_the_round(room, sam, kim):
    room.begin_word()
    sam.get(room.address)
    sam.guess("beast")
    page = sam.get(Game.objects.get().get_absolute_url())
    assert page.select_one("#banners a")["href"] == room.address
    assert sam.guess(room.answer).select_one("#result a")["href"] == room.address


def test_without_javascript_each_screen_has_a_link_that_refreshes(room, sam):
    for _phase in range(6):
        assert sam.get(room.address).select_one("noscript .refresh a")["href"] == room.address
        room.press()
        room.wait(6)


def test_nobody_has_a_place_without_a_point(room):
    sam = room.join("Sam")
    room.begin_word()
    room.miss(sam)
    assert follow(sam).says("#own-result") == "Not this time."
    assert room.screen().says(".standings tbody tr") == "– Sam 0"


def test_the_room_is_not_shown_who_has_extra_time(room, sam, kim):
    room.decide("more-time", "Kim")
    players = room.host.get(f"{room.address}room/?projected")
    assert not players.select("[aria-pressed]")
    times = room.host.get(players.select_one("#show-times")["href"])
    assert [each["aria-pressed"] for each in times.select("[aria-pressed]")] == ["true", "false"]
    room.begin_word()
    room.wait(61)
    assert "Kim" not in room.screen().source
    assert "Kim" not in sam.get(room.address).source
    room.solve(kim)
    assert "half of that counts" in follow(kim).says("#own-result")


def test_a_latecomer_is_told_which_word_is_in_play(room, sam):
    room.begin_word()
    assert room.join("Lee").page.says("[data-announce]").startswith("Word 1 of 2 is in play.")


def test_the_clock_shows_the_whole_time_during_the_countdown(room, sam):
    room.press()
    page = sam.get(room.address)
    assert (page.says("#clock"), page.says("#countdown b")) in [("1:00", "5"), ("1:00", "6")]


def test_a_larger_room_has_a_longer_countdown(room, sam, kim, monkeypatch):
    monkeypatch.setattr(phases, "BOARDS_A_SECOND", 1)
    room.press()
    countdown = room.stored.words.get(number=1).starts_at - room.stored.active_at
    assert round(countdown.total_seconds()) in (7, 8)


def test_a_word_in_play_cannot_be_revealed(room, sam):
    room.begin_word()
    with pytest.raises(GameInProgress):
        answers.reveal(phases.current_word(room.stored))


def test_a_guess_is_refused_if_its_word_ends_just_after_the_check(room, sam, kim, monkeypatch):
    room.begin_word()
    sam.get(room.address)
    sam.guess("beast")
    room.press()
    monkeypatch.setattr(playing, "_require_in_play", lambda word, player: None)
    assert "That word has ended" in sam.guess(room.answer).says(".messages")
    assert Guess.objects.count() == 1
