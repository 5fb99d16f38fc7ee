from urllib.parse import urlsplit

import pytest

from accounts.models import Player
from game.models import Seat
from game.services.groups.live import codes, seats
from tests.live import Room, follow
from tests.support import Web, make_member


def test_a_guest_joins_with_the_code_in_any_case(room, guest):
    page = guest.post("/join/", code=f" {room.code[:3].lower()} {room.code[3:]}", name=" Sam ")
    assert guest.address == room.address
    assert page.says("h1") == "You’re in, Sam !"


def test_the_link_fills_the_code_in_and_stores_nothing(room, guest):
    link = urlsplit(room.screen().select_one("[data-invite]")["href"])
    page = guest.get(f"{link.path}?{link.query}")
    assert page.select_one("[name=name]").has_attr("autofocus")
    assert not Player.objects.filter(user=None).exists()
    guest.edit("main form", name="Sam")
    assert guest.address == room.address


def test_a_taken_name_is_asked_for_again(room, sam):
    other = room.join("SAM")
    assert "Someone here is called SAM already" in other.page.says(".errorlist")
    assert other.page.select_one("[name=code]")["value"] == room.code
    assert Player.objects.filter(user=None).count() == 1
    other.edit("main form", name="Sam B")
    assert [seat.name for seat in Seat.objects.order_by("pk")] == ["Sam", "Sam B"]


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "!!!", "x" * 61, "a\0"])
def test_a_guest_needs_a_real_name(room, name):
    assert room.join(name).page.select_one("#id_name_error")
    assert not Seat.objects.exists()


def test_a_member_comes_as_themselves_unless_their_name_is_taken(room, sam):
    bob = make_member("bob")
    assert not Web(bob).get("/join/").select_one("[name=name]")
    room.join("Nobody", player=bob)
    namesake = room.join(player=make_member("sam"))
    assert "Someone here is called sam already" in namesake.page.says(".errorlist")
    namesake.edit("main form", name="Sam T")
    assert [seat.name for seat in Seat.objects.order_by("pk")] == ["Sam", "bob", "Sam T"]


def test_a_name_can_be_corrected_until_the_first_word(room, sam):
    sam.post("/join/", code=room.code, name="Samira")
    room.begin_word()
    page = sam.post("/join/", code=room.code, name="Someone else")
    assert page.says(".messages") == "You are in this round already, as Samira."
    assert Seat.objects.get().name == "Samira"


def test_a_latecomer_joins_at_the_current_word(room, sam):
    room.begin_word()
    room.press()
    room.begin_word()
    late = room.join("Lee")
    assert late.page.says("h1") == "Word 2 of 2"
    assert late.guess(room.answer).says("#result h2") == f"Solved in 1 {room.answer.upper()}"


def test_a_player_who_lost_the_page_is_led_back_to_their_board(room, sam):
    room.begin_word()
    sam.get(room.address)
    rows = sam.guess("beast").rows()
    assert sam.get(sam.get("/join/").select_one("#current-round a")["href"]).rows() == rows
    assert sam.get(sam.get("/live/").select_one(".links a")["href"]).rows() == rows


def test_a_rounds_address_lets_nobody_in(room, sam, guest):
    page = guest.get(room.address)
    assert guest.address == "/join/"
    assert room.code not in page.source
    for path in ("changes/", "progress/?projected=1", "results/"):
        assert guest.get(room.address + path).status == 404
    assert "Sam" not in guest.post(f"{room.address}?word=1", guess="beast", turn=1).source


def test_a_locked_room_takes_back_only_its_own_players(room, sam):
    room.decide("lock")
    assert "locked" in room.join("Lee").page.says(".errorlist")
    sam.post("/join/", code=room.code, name="Sam")
    assert sam.address == room.address
    room.decide("unlock")
    assert room.join("Lee").address == room.address


def test_a_removed_player_is_out_until_the_host_lets_them_back(room, sam, kim):
    room.begin_word()
    sam.get(room.address)
    room.decide("remove", "Sam")
    assert sam.guess(room.answer).says("h1") == "The host has removed you from this round."
    assert "Sam" not in room.screen().source
    assert "removed" in sam.post("/join/", code=room.code, name="Sammy").says(".errorlist")
    assert sam.get(f"{room.address}results/").status == 404
    sam.get(room.address)
    room.decide("let-back", "Sam")
    assert follow(sam).select_one("#guess")


def test_nobody_waits_for_a_player_who_has_left_and_they_keep_their_points(room, sam, kim):
    room.begin_word()
    room.solve(sam)
    room.solve(kim, 2)
    sam.get(room.address)
    sam.submit("#leave")
    room.begin_word()
    room.solve(kim, 6)
    assert [row[1] for row in room.screen().table(".standings")] == ["Sam", "Kim"]
    assert sam.post("/join/", code=room.code, name="Sam").says("h1") == "Word 2 of 2"


def test_leaving_the_lobby_frees_the_name(room, sam):
    sam.submit("#leave")
    assert room.join("Sam").address == room.address


def test_a_full_room_says_so(room, sam, monkeypatch):
    monkeypatch.setattr(seats, "MAX_SEATS", 1)
    assert room.join("Kim").page.says(".errorlist") == "This room is full."


def wrong_code(web):
    return web.post("/join/", code="AAAAAA", name="Eve").says(".errorlist")


def test_one_browsers_wrong_codes_do_not_use_up_its_schools(room, guest, settings):
    settings.HOURLY_LIMITS = settings.HOURLY_LIMITS | {
        "wrong_codes_per_browser": 2,
        "wrong_codes_per_address": 4,
    }
    errors = [wrong_code(guest)[:12] for _ in range(6)]
    assert errors == ["No open roun"] * 2 + ["Too many att"] * 4
    assert "Too many" in guest.post("/join/", code=room.code, name="Eve").says(".errorlist")
    assert [room.join(f"Pupil {n}").address for n in range(6)] == [room.address] * 6


def test_the_link_still_works_when_an_address_has_run_out_of_tries(room, guest, settings):
    settings.HOURLY_LIMITS = settings.HOURLY_LIMITS | {"wrong_codes_per_address": 2}
    link = room.screen().select_one("[data-invite]")["href"].removeprefix("http://testserver")
    wrong_code(Web()), wrong_code(Web())
    assert "Too many" in room.join("Sam").page.says(".errorlist")
    guest.get(link)
    guest.edit("main form", name="Sam")
    assert guest.address == room.address


def test_another_codes_key_does_not_get_round_the_limit(room, guest, settings):
    settings.HOURLY_LIMITS = settings.HOURLY_LIMITS | {"wrong_codes_per_address": 1}
    wrong_code(Web())
    page = guest.post("/join/", code=room.code, key=codes.link_key("OTHER"), name="Sam")
    assert "Too many" in page.says(".errorlist")


def test_the_rooms_link_works_in_place_of_its_code(room):
    link = room.screen().says("[data-invite]")
    assert Web().post("/join/", code=link, name="Sam").says("h1") == "You’re in, Sam !"


def test_a_name_must_be_visible(room):
    assert room.join("\u3164").page.says(".errorlist") == "A name needs a letter or a digit."


def test_whoever_leaves_finds_the_code_filled_in_and_a_stranger_does_not(room, sam):
    assert sam.submit("#leave").select_one("#id_code")["value"] == room.code
    assert room.code not in Web().post(f"{room.address}leave/").source


def test_joining_another_room_leaves_the_first(room, sam, kim, clock):
    room.begin_word()
    room.solve(kim)
    other = Room(Web(make_member("bob")), clock)
    sam.post("/join/", code=other.code, name="Sam")
    assert room.stored.phase == "answer"
