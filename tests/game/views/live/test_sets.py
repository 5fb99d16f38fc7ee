"""A live round of a word set."""

import pytest

from game.models import Game
from game.services.groups.sets import word_sets
from tests.live import Room, follow
from tests.support import Web, make_member, make_set, play_set_word, run_jobs


@pytest.fixture
def word_set(ada):
    return make_set(ada, "island - an island is land in the sea")


@pytest.fixture
def room(web, clock, word_set):
    return Room(web, clock, words=f"set:{word_set.pk}")


def grid(web, word_set):
    return web.get(word_set.get_absolute_url()).table(".marks")


def test_results_go_into_the_sets_report(room, sam, kim, web, word_set):
    room.begin_word()
    assert sam.get(room.address).says("#clue") == "Clue: an ___ is land in the sea"
    assert room.screen().says("#clue") == "Clue: an ___ is land in the sea"
    assert "island" not in (sam.page.source + web.page.source).lower()
    sam.guess("ilande", "island")
    kim.get(room.address)
    kim.guess("ilande")
    assert room.press().says(".definition") == "an island is land in the sea"
    run_jobs()
    assert grid(web, word_set) == [["Kim (guest)", "0/1", "✕"], ["Sam (guest)", "1/1", "2"]]
    page = web.page
    assert page.select_one("#live-rounds a")["href"] == f"{room.address}results/"


def test_a_clue_that_the_set_withholds_waits_for_the_answer(web, ada, clock):
    word_set = make_set(ada, "island - land in the sea", allows_hints=False, shows_clues=False)
    room = Room(web, clock, words=f"set:{word_set.pk}")
    sam = room.join("Sam")
    room.begin_word()
    assert "land in the sea" not in room.screen().source + sam.get(room.address).source
    assert room.press().says(".definition") == "land in the sea"


def test_the_report_has_the_name_that_a_guest_settled_on(room, sam, web, word_set):
    sam.post("/join/", code=room.code, name="Samira")
    room.begin_word()
    room.solve(sam)
    assert grid(web, word_set)[0][0] == "Samira (guest)"


def test_a_host_scores_nothing_on_their_own_words(room, sam, web, word_set):
    room.press("play")
    room.begin_word()
    room.solve(web)
    assert room.screen().says("#leaders") == ""
    sam.get(room.address)
    sam.guess("ilande", "island")
    page = web.get(room.address)
    assert [row[1] for row in page.table(".standings")] == ["Sam"]
    assert "you score nothing" in page.says("#own-result")
    assert len(grid(web, word_set)) == 1


@pytest.mark.parametrize(
    ("before", "mark"), [(["ilande", "island"], "2"), (["ilande"] * 6, "↻"), (["ilande"], "…")]
)
def test_a_pupils_first_attempt_stays_what_the_report_counts(room, web, word_set, before, mark):
    bob = make_member("bob")
    play_set_word(bob, word_set, "island", *before)
    pupil = room.join(player=bob)
    room.begin_word()
    assert "with 6 points" in room.solve(pupil).says("#own-result")
    assert grid(web, word_set)[0][2] == mark


def test_a_player_cannot_play_ahead_and_is_not_given_the_sets_link(room, sam, kim, word_set):
    room.begin_word()
    assert "You are in a live round of this set" in sam.get(word_set.play_url).says()
    assert sam.get(sam.page.select_one("#to-round")["href"]).select(f"[href='{room.address}']")
    seen = room.solve(sam).source + sam.get("/sets/").source
    seen += sam.get(Game.objects.get().get_absolute_url()).source
    assert word_set.token not in seen
    room.press("end")
    assert kim.get(word_set.play_url).select_one("#guess")


def test_a_round_outlives_its_set(room, sam, ada, word_set):
    word_sets.delete_set(user=ada.user, set_id=word_set.pk)
    room.begin_word()
    assert room.solve(sam).says("[data-answer]") == "ISLAND"
    assert not room.press().select_one("#again")
    assert "have been deleted" in room.press("again").says(".messages")


def test_an_edit_of_the_set_counts_until_the_round_starts(web, ada, clock):
    word_set = make_set(ada, "cat beleive island")
    room = Room(web, clock, words=f"set:{word_set.pk}")
    sam = room.join("Sam")
    word_sets.edit_set(user=ada.user, set_id=word_set.pk, changes={"source": "believe"})
    web.submit("#host-buttons", do="next")
    assert follow(sam).says("h1") == "Word 1 of 1"
    word_sets.edit_set(user=ada.user, set_id=word_set.pk, changes={"source": "receive"})
    room.screen()
    assert room.answer == "believe"


def test_a_room_goes_on_to_other_words(room, sam, ada):
    word_set = make_set(ada)
    room.begin_word()
    room.host.get(room.press("end").select_one("#other-words")["href"])
    page = room.host.submit_twice("main form", words=f"set:{word_set.pk}", seconds=0)
    assert page.says("[data-code]").replace(" ", "") == room.code
    assert "Week 3 · 3 words · no time limit" in follow(sam).says()


def test_only_the_host_chooses_other_words_and_only_after_the_podium(room, sam):
    assert Web(make_member("bob")).post(f"{room.address}again/").status == 404
    room.host.post(f"{room.address}again/", rounds=1)
    assert room.host.address == f"{room.address}host/"


def test_the_report_says_that_it_counts_live_games(room, sam, web, word_set):
    assert not web.get(word_set.get_absolute_url()).select("#counts-live")
    room.begin_word()
    room.solve(sam)
    page = web.get(word_set.get_absolute_url())
    assert "ran out of time" in page.says("#counts-live")
    assert "Its live rounds stay" in page.says("#deletion")
