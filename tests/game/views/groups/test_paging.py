"""A league's long lists, and what its members share of them."""

from datetime import timedelta

import pytest

from game import services
from game.models import Game
from game.services.groups import league_days, leagues, seasons
from tests.game.views.groups.test_leagues import poll, table
from tests.support import TODAY, Web, make_member, play, play_daily


@pytest.fixture
def crowd(league, monkeypatch):
    """With Ada and Bob, who are yet to play, seven members on pages of two. p1 is the best."""
    monkeypatch.setattr("game.views.groups.member_lists.PAGE_SIZE", 2)
    players = [make_member(f"p{n}") for n in range(1, 6)]
    for guesses, player in enumerate(players, start=1):
        leagues.join_league(user=player.user, token=league.invite_token)
        play_daily(player, guesses)
    return players


def follow(web, link):
    return web.get(web.address.partition("?")[0] + web.page.select_one(link)["href"])


def test_every_page_of_boards_has_the_viewers_own(league, crowd):
    web = Web(crowd[2])
    assert web.get(league.get_absolute_url()).says(".cards bdi") == "p1 p2 p3"
    assert len(web.page.select(".cards .own .small-row")) == 3
    assert follow(web, "#boards-next").says(".cards bdi") == "p3 p4"
    assert follow(web, "#boards-next").says(".cards bdi") == "p3 p5"
    assert not web.page.select("#boards-next")


@pytest.mark.parametrize("month", ["", "2026-07/"])
def test_every_page_of_a_table_has_the_viewers_own_line(league, crowd, web, bob, month):
    address = league.get_absolute_url() + month
    assert web.get(address).says("#table tbody th") == "p1 p2 ada"
    assert follow(web, "#table-next").says("#table tbody th") == "p3 p4 ada"
    assert web.page.says("#table .own th") == "ada"
    assert Web(bob).get(address + "?table=3").says("#table .own th") == "bob"


def test_the_names_yet_to_play_are_paged(league, crowd, bob, clock):
    clock.shift(timedelta(days=1))
    web = Web(bob)
    web.get(league.get_absolute_url())
    assert follow(web, "#waiting-next").says("#waiting") == "Yet to play: bob, p1, p2"


def test_polls_and_links_keep_the_pages(league, crowd, web, bob):
    web.get(league.get_absolute_url() + "?boards=2&table=2")
    play_daily(bob, 1)
    page = poll(web)
    assert (page.says(".cards bdi"), page.says("#table tbody th")) == ("p2 p3", "p2 p3 ada")
    assert page.select_one("#boards-next")["href"] == "?boards=3&table=2#boards"


@pytest.mark.parametrize(
    ("number", "names"), [("99", "p5"), ("0", "p1 p2"), ("x", "p1 p2"), ("9" * 5000, "p1 p2")]
)
def test_a_page_that_does_not_exist_gives_one_that_does(league, crowd, web, number, names):
    assert web.get(f"{league.get_absolute_url()}?boards={number}").says(".cards bdi") == names


def test_the_csv_has_everyone(league, crowd, web):
    assert len(web.get(f"/leagues/{league.pk}/2026-07.csv").source.splitlines()) == 8


def test_words_rendered_for_one_member_reach_only_those_who_may_see_them(
    league, crowd, ada, bob, english
):
    play(services.start_daily(player=bob, word_list=english), "beast")
    withdrawn = services.start_daily(player=ada, word_list=english)
    Game.objects.filter(pk=withdrawn.pk).update(answer="crane")
    play(withdrawn, "crane")
    cyd = make_member("cyd")
    leagues.join_league(user=cyd.user, token=league.invite_token)
    allowed = {crowd[0]: {"SOLAR", "CRYPT"}, ada: {"CRANE"}, bob: set(), cyd: set()}
    for player, words in allowed.items():
        for path in ("", "changes/"):
            pages = [
                Web(player).get(f"/leagues/{league.pk}/{path}?boards={n}") for n in range(1, 5)
            ]
            source = " ".join(page.source + page.text for page in pages).upper()
            assert {w for w in ("SOLAR", "CRYPT", "CRANE", "BEAST") if w in source} == words


def test_a_change_is_worked_out_once_for_each_language(league, crowd, bob, monkeypatch):
    calls = []

    def count(module, name):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda **given: calls.append(name) or real(**given))

    browsers = [Web(player) for player in crowd]
    for web in browsers:
        web.get(league.get_absolute_url())
    count(seasons, "table")
    count(league_days, "members_day")
    play_daily(bob, 1)
    assert all("bob 1/6" in poll(web).says(".cards") for web in browsers)
    assert calls == ["table", "members_day"]
    browsers[0].get(league.get_absolute_url(), headers={"Accept-Language": "de"})
    assert len(calls) == 4


def test_a_season_that_has_begun_further_east_is_not_shared(league, web, bob, clock):
    clock.shift(timedelta(days=1))
    east = Web(bob)
    east.client.cookies["zone"] = "Pacific/Auckland"
    assert east.get(f"/leagues/{league.pk}/2026-08/").status == 200
    assert web.get(f"/leagues/{league.pk}/2026-08/").status == 404


def test_an_ended_season_follows_someone_who_has_left(league, web, bob, clock):
    clock.shift(timedelta(hours=36))
    leagues.leave_league(user=bob.user, league_id=league.pk)
    assert table(web, league, "2026-07/") == ["1 ada 0", "1 bob 0"]
    play_daily(bob, 1, day=TODAY + 1)
    assert table(web, league, "2026-07/")[0] == "1 bob 6  6"
    clock.shift(timedelta(days=3))
    assert table(web, league, "2026-07/")[0] == "1 bob 6  6"
    bob.user.delete()
    assert table(web, league, "2026-07/")[0] == "1 A former member 6  6"
