"""What follows from a change of account, or from a row that goes, outside the game's services."""

import pytest

from accounts import services as accounts
from accounts.models import Player
from game.models import Game, WordList
from game.services import cleanup
from game.services.groups import leagues
from game.services.players import deleted_games
from game.services.words import lists
from tests.support import TODAY, make_list, seeded


@pytest.fixture
def league(ada, english):
    return leagues.create_league(user=ada.user, name="Club", word_list=english, today=TODAY)


def test_an_open_league_page_follows_a_new_name_and_time_zone(league, ada, web):
    def poll():
        return web.get(web.page.select_one("#live")["hx-get"])

    web.get(league.get_absolute_url())
    accounts.update_member(user=ada.user, changes={"username": "adele"})
    assert poll().says("#table tbody th") == "adele"
    accounts.save_preferences(player=ada, choices={"time_zone": "Pacific/Auckland"})
    assert "puzzle 212" in poll().says("h2")


def test_an_unchanged_poll_is_one_read_on_a_site_for_members(
    league, web, settings, django_assert_num_queries
):
    settings.REQUIRE_LOGIN = True
    address = web.get(league.get_absolute_url()).select_one("#live")["hx-get"]
    with django_assert_num_queries(1):
        assert web.get(address).status == 204


@pytest.mark.parametrize("is_cut_short", [False, True])
def test_many_games_go_after_their_account(
    ada, monkeypatch, django_capture_on_commit_callbacks, is_cut_short
):
    monkeypatch.setattr(deleted_games, "_GAMES_BATCH", 2)
    for _ in range(5):
        seeded(ada, "bland", "bland")
    with django_capture_on_commit_callbacks(execute=not is_cut_short):
        accounts.delete_account(user=ada.user)
    if is_cut_short:
        cleanup.clean_up()
    assert (Game.objects.count(), Player.objects.count()) == (0, 0)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    ("address", "form", "status"),
    [
        ("/leagues/new/", {"name": "Club"}, 409),
        ("/?list=short-lived", {"guess": "crane", "turn": 1}, 404),
    ],
)
def test_a_list_that_goes_during_a_request_gives_a_refusal(web, monkeypatch, address, form, status):
    stale = make_list("short-lived", "crane")
    WordList.objects.filter(pk=stale.pk).delete()
    monkeypatch.setattr(lists, "find_list", lambda slug=None: stale)
    page = web.post(address, **form)
    assert (page.status, "deleted" in page.says()) == (status, True)
