import pytest

from accounts.errors import NeedsOwnAccount
from game.models import LiveRound, WordList
from game.services.errors import BadInput
from game.services.groups.live import rounds
from game.views import addresses
from tests.live import Room, follow
from tests.rosters import make_class, scan_card
from tests.support import ANSWERS, Web, make_list, make_member, make_set


def test_making_a_round_lands_on_the_hosts_screen(web):
    page = web.post("/live/new/", rounds=3)
    made = LiveRound.objects.get()
    assert web.address == f"/live/{made.pk}/host/"
    assert page.select_one("[data-code]").text == made.code
    assert page.select_one("[data-invite]")["href"].startswith(
        f"http://testserver/join/?code={made.code}&key="
    )
    assert page.select_one("svg.qr")
    assert page.says("#join-line") == "3 words · 3:00 each"
    answers = [word.answer for word in made.words.all()]
    assert len(set(answers)) == 3
    assert set(answers) <= set(ANSWERS.split())


def test_a_set_is_played_whole(web, ada):
    word_set = make_set(ada)
    link = web.get(word_set.get_absolute_url()).select_one("#play-live")["href"]
    web.get(link)
    assert (
        web.edit("main form", rounds=1, seconds=0).says("#join-line") == "3 words · no time limit"
    )
    assert {word.answer for word in LiveRound.objects.get().words.all()} == {
        "cat",
        "believe",
        "island",
    }


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"rounds": 19}, "That list has only 18 answers."),
        ({"rounds": 0}, "greater than or equal to 1"),
        ({"rounds": "many"}, "Enter a whole number."),
        ({"seconds": -1}, "greater than or equal to 0"),
        ({"words": "list:hidden"}, "That list or set has gone."),
        ({"words": "set:{other}"}, "That list or set has gone."),
    ],
)
def test_bad_choices_are_explained(web, fields, error):
    make_list("hidden", "crane", is_published=False)
    other = make_set(make_member("bob")).pk
    page = web.post("/live/new/", **{k: str(v).format(other=other) for k, v in fields.items()})
    assert error in page.says(".errorlist")
    assert not LiveRound.objects.exists()


def test_hosting_needs_an_account_and_only_the_host_has_the_buttons(room, guest):
    assert "/accounts/login/" in guest.get("/live/new/").response.wsgi_request.path
    bob = room.join(player=make_member("bob"))
    for page in ("host", "room", "delete"):
        assert bob.post(f"{room.address}{page}/", do="lock", step="lobby-0").status == 404
    assert (room.stored.step, room.stored.is_locked) == ("lobby-0", False)


def test_a_roster_member_cannot_host(ada, english):
    _league, sam = make_class(ada, "Sam")
    assert scan_card(sam).get("/live/new/").status == 403
    with pytest.raises(NeedsOwnAccount):
        rounds.create_round(host=sam, source=english)


def test_no_round_is_drawn_from_a_hidden_list(ada):
    hidden = make_list("hidden", "apple", is_published=False)
    with pytest.raises(BadInput, match="it is hidden"):
        rounds.create_round(host=ada.user, source=hidden, size=1)


def test_new_rounds_are_limited_and_playing_again_counts(room, sam, web, settings):
    settings.HOURLY_LIMITS = settings.HOURLY_LIMITS | {"live_rounds_per_member": 1}
    assert "Too many" in web.post("/live/new/", rounds=1).says(".errorlist")
    room.begin_word()
    room.press("end")
    assert "Too many" in room.press("again").says(".messages")
    assert LiveRound.objects.count() == 1


def test_names_appear_as_people_arrive(room):
    assert room.screen().says("#live") == "Waiting for players…"
    room.join("Sam")
    room.join("<b>Kim</b>")
    assert follow(room.host).says("#live") == "2 players Sam <b>Kim</b>"


def test_an_empty_room_does_not_start(room):
    assert "Nobody is in the room yet" in room.press().says(".messages")
    assert room.stored.step == "lobby-0"


def test_a_list_cannot_be_deleted_from_under_a_round(room):
    admin = Web(make_member("root", is_staff=True, is_superuser=True))
    page = admin.post(f"/admin/game/wordlist/{WordList.objects.get().pk}/delete/", post="yes")
    assert "Live rounds" in page.source
    assert WordList.objects.exists()


@pytest.mark.parametrize(
    ("host", "listens_on", "allowed", "shown", "advice"),
    [
        ("localhost:8000", "127.0.0.1", [], "localhost:8000", "--host 0.0.0.0"),
        ("127.0.0.1:8000", "", [], "127.0.0.1:8000", "--host 0.0.0.0"),
        ("localhost:8000", "0.0.0.0", ["*"], "192.168.1.20:8000", "this computer’s network"),
        ("0.0.0.0:8000", "0.0.0.0", ["*"], "192.168.1.20:8000", "this computer’s network"),
        ("[::1]:8000", "::", ["attic.test"], "attic.test:8000", "this computer’s network"),
        ("attic.test", "127.0.0.1", ["attic.test"], "attic.test", ""),
    ],
)
def test_the_address_is_one_that_other_devices_can_reach(
    ada, clock, settings, monkeypatch, host, listens_on, allowed, shown, advice
):
    settings.LISTEN_ADDRESS = listens_on
    settings.ALLOWED_HOSTS = [*allowed, "localhost", "127.0.0.1", "[::1]"]
    monkeypatch.setattr(addresses, "network_addresses", lambda: ["192.168.1.20"])
    page = Room(Web(ada, HTTP_HOST=host), clock).host.page
    assert page.select_one("[data-invite]").text.startswith(f"http://{shown}/join/")
    assert page.says("#invitation b") == f"{shown}/join"
    assert advice in page.says("#reach")
    assert bool(advice) == bool(page.says("#reach"))


def test_this_machines_addresses_leave_out_loopback():
    assert not any(each.startswith("127.") for each in addresses.network_addresses())
