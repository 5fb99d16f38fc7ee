"""A board's address, and the links around it, as lists, zones and days change."""

import pytest

from game.models import WordList
from tests.support import Web, make_list, set_daily


@pytest.fixture
def four(english):
    set_daily(english, "solar")
    return make_list("four", "tree", "lake", name="Four letters")


@pytest.mark.parametrize("address", ["/?list=four", "/daily/3/?list=four", "/practice/?list=four"])
def test_hiding_a_list_leaves_a_begun_game_at_its_address(guest, four, address):
    guest.get(address)
    page = guest.guess("lake")
    WordList.objects.filter(slug="four").update(is_published=False)
    assert guest.get(address).rows() == ["LAKE ---G"]
    guest.page = page
    assert guest.press("hint").says("#hints")
    guest.page = page
    assert guest.guess("abcd").says("#notice").startswith("Not a word")
    assert Web().get(address).status == 404


def test_a_finished_puzzle_stays_open_after_moving_west(guest, english):
    set_daily(english, "solar", 212)
    guest.client.cookies["zone"] = "Pacific/Auckland"
    guest.get("/")
    guest.guess("solar")
    guest.client.cookies["zone"] = "America/Los_Angeles"
    assert guest.get("/daily/212/").says("[data-answer]") == "SOLAR"


def pick_four(web):
    return web.get(web.page.select_one(".picker a[href$=four]")["href"])


def test_after_a_move_in_practice_the_picker_starts_the_other_list(guest, four):
    guest.get("/practice/")
    guest.guess("beast")
    page = pick_four(guest)
    assert (page.says("h1"), page.rows(), page.main["data-length"]) == ("Practice", [], "4")


@pytest.mark.parametrize(
    "address",
    ["/archive/?year=2026", "/leaderboard/?country=NZ&period=all", "/stats/?mode=practice"],
)
def test_the_picker_keeps_the_pages_other_choices(guest, four, address):
    guest.get(f"{address}&page=2")
    pick_four(guest)
    assert guest.address == f"{address}&list=four"
