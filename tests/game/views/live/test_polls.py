import pytest

from core.site_settings import save_site_settings
from game.views.live import screens
from tests.live import follow, poll


@pytest.fixture
def large_room(monkeypatch):
    monkeypatch.setattr(screens, "SMALL_ROOM", 1)


def test_an_unchanged_poll_is_one_read(room, sam, django_assert_num_queries):
    room.begin_word()
    room.screen(), sam.get(room.address)
    for web in (room.host, sam):
        with django_assert_num_queries(1):
            assert poll(web).status == 204


def test_in_a_small_room_players_see_each_others_colours(room, sam, kim):
    room.begin_word()
    sam.get(room.address)
    room.solve(kim, 2)
    reply = poll(sam)
    assert (reply.says("#wall b"), len(reply.select("#wall span"))) == ("Kim", 2)
    assert poll(sam).status == 204


def test_in_a_large_room_only_the_host_follows_each_guess(large_room, room, sam, kim):
    room.begin_word()
    room.screen(), sam.get(room.address)
    room.solve(kim)
    room.join("Lee")
    assert poll(sam).status == 204
    assert poll(room.host).says("#solved") == "1 of 3 solved"
    room.press()
    assert follow(sam).select_one("#answer")


def test_a_board_is_not_reloaded_for_what_it_does_not_show(room, sam, kim):
    room.begin_word()
    sam.get(room.address)
    for move in (["lock"], ["hide-rankings"], ["more-time", "Kim"], ["remove", "Kim"]):
        room.decide(*move)
        assert "HX-Refresh" not in poll(sam).response
    room.decide("more-time", "Sam")
    assert follow(sam).says(".status .tag") == "Extra time"


def test_a_player_cannot_ask_for_the_hosts_screen(room, sam):
    room.press("play")  # So that the host's page, like Sam's, is of someone with a seat.
    key = room.screen().select_one("#live")["hx-get"]
    assert sam.get(key.replace("seen=", "seen=0")).response["HX-Refresh"] == "true"


def test_a_guest_is_shut_out_when_the_site_becomes_members_only(room, sam):
    save_site_settings({"members_only": True})
    room.press()
    assert poll(sam).status == 404
    follow(sam)
    assert sam.address.startswith("/accounts/login/")
