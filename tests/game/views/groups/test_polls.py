"""When an open league page is told that nothing has changed, and when it must not be."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.http import HttpResponse

from core import polling
from game.models import WordList
from game.services.groups import league_pages, leagues
from tests.support import Web, play_daily


def open_page(web, league):
    """Return a function that polls as this page would."""
    address = web.get(league.get_absolute_url()).select_one("#live")["hx-get"]
    return lambda web=web: web.client.get(address, headers={"HX-Request": "true"})


def test_an_address_works_only_in_the_browser_that_was_given_it(league, web, settings):
    settings.REQUIRE_LOGIN = True
    poll = open_page(web, league)
    assert (poll().status_code, poll(Web()).status_code) == (204, 401)


def test_an_address_cannot_be_given_a_later_expiry(league, web):
    address = web.get(league.get_absolute_url()).select_one("#live")["hx-get"]
    assert web.get(address.replace("seen=", "seen=9")).status == 200


def test_an_address_says_nothing_of_another_page(rf):
    poll = polling.unless_unchanged(lambda: 1)(lambda request: HttpResponse())
    address = polling.poll_address(rf.get("/"), "/mine/", revision=1)
    assert poll(rf.get(address)).status_code == 204
    assert poll(rf.get(address.replace("mine", "yours"))).status_code == 200


def test_a_poll_follows_the_viewers_own_midnight(league, web, clock):
    web.client.cookies["zone"] = "Asia/Tokyo"
    clock.shift(timedelta(minutes=58))
    poll = open_page(web, league)
    clock.shift(timedelta(minutes=1))
    assert poll().status_code == 204
    clock.shift(timedelta(minutes=1))
    assert b"puzzle 212" in poll().content


def test_a_poll_follows_the_end_of_catching_up(league, web, clock):
    clock.shift(timedelta(hours=22, minutes=59))
    poll = open_page(web, league)
    clock.shift(timedelta(minutes=1))
    assert poll().status_code == 200


def test_a_poll_follows_the_hiding_of_the_list(league, web):
    poll = open_page(web, league)
    WordList.objects.update(is_published=False, is_default=False)
    assert b"is hidden, so there is no puzzle" in poll().content


def test_a_removed_member_and_a_deleted_league_are_refused(league, ada, bob, web):
    bobs_poll = open_page(Web(bob), league)
    leagues.remove_member(user=ada.user, league_id=league.pk, member_id=bob.user_id)
    assert bobs_poll().status_code == 404
    poll = open_page(web, league)
    leagues.delete_league(user=ada.user, league_id=league.pk)
    assert poll().status_code == 404


def test_a_logout_ends_the_polls(league, web):
    poll = open_page(web, league)
    web.submit("#logout")
    assert poll().status_code == 401


@pytest.mark.parametrize("then", ["a change", "a wait"])
def test_a_login_that_was_ended_elsewhere_is_sent_nothing(league, web, bob, clock, then):
    poll = open_page(web, league)
    Session.objects.all().delete()
    if then == "a change":
        play_daily(bob, 1)
    else:
        clock.shift(polling.TRUSTED_FOR)
    assert poll().status_code == 401


@pytest.mark.parametrize("seen", ["1-211-211-1", "", "-", "é-é", "9" * 5000 + "-x"])
def test_an_address_of_the_first_release_or_a_broken_one_gets_a_new_one(league, web, seen):
    page = web.get(f"/leagues/{league.pk}/changes/?seen={seen}")
    assert web.get(page.select_one("#live")["hx-get"]).status == 204


def test_polls_of_a_large_league_lag_and_then_catch_up(league, ada, bob, web, clock, monkeypatch):
    def poll():
        return web.get(web.page.select_one("#live")["hx-get"])

    monkeypatch.setattr(league_pages, "LARGE_LEAGUE", 1)
    monkeypatch.setattr(league_pages, "LARGE_LEAGUE_LAG", timedelta(minutes=5))
    web.get(league.get_absolute_url())
    play_daily(bob, 1)
    assert poll().says(".cards bdi") == "bob"
    play_daily(ada, 2)
    assert poll().says(".cards bdi") == "bob"
    clock.shift(league_pages.LARGE_LEAGUE_LAG)
    assert poll().says(".cards bdi") == "bob ada"
    assert poll().status == 204
