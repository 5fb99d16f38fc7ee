"""An open report follows whatever it shows."""

import pytest

from accounts.services import delete_account
from game.services.groups import leagues, rosters
from game.services.groups.sets import word_sets
from tests.support import Page, make_guest, make_member, make_set, play_set_word


@pytest.fixture
def poll(web):
    """Poll as the page that was last opened does, and keep any new one."""

    def send():
        address = web.page.select_one("#live")["hx-get"]
        reply = Page(web.client.get(address, headers={"HX-Request": "true"}))
        if reply.status == 200:
            web.page = reply
        return reply

    return send


def test_an_unchanged_poll_is_one_read(web, ada, league, poll, django_assert_num_queries):
    web.get(make_set(ada, leagues=[league]).get_absolute_url())
    with django_assert_num_queries(1):
        assert poll().status == 204


def test_it_follows_games(web, ada, poll):
    word_set, cy = make_set(ada, "cat"), make_guest("Cy")
    web.get(word_set.get_absolute_url())
    play_set_word(cy, word_set, "cat", "kat")
    assert poll().table("#grid-1") == [["Cy (guest)", "–", "…"]]
    play_set_word(cy, word_set, "cat", "cat")
    assert poll().table("#grid-1") == [["Cy (guest)", "1/1", "2"]]
    assert poll().status == 204


def test_it_follows_the_members_of_a_league(web, ada, bob, league, poll):
    web.get(make_set(ada, leagues=[league]).get_absolute_url())
    cy = make_member("cy").user
    leagues.join_league(user=cy, token=league.invite_token)
    assert poll().says("#grid-1 tbody th") == "bob cy"
    cy.username = "al"
    cy.save()
    assert poll().says("#grid-1 tbody th") == "al bob"
    leagues.leave_league(user=bob.user, league_id=league.pk)
    assert poll().says("#grid-1 tbody th") == "al"
    leagues.delete_league(user=ada.user, league_id=league.pk)
    assert "Assigned to" not in poll().says("#live")
    assert not web.page.select("#players")


def test_it_follows_a_roster(web, ada, league, poll):
    web.get(make_set(ada, leagues=[league]).get_absolute_url())
    owner = {"user": ada.user, "league_id": league.pk}
    (sam,), _left_out = rosters.add_members(text="Sam", **owner)
    assert poll().says("#grid-1 tbody th") == "bob Sam"
    rosters.rename_member(member_id=sam.pk, name="Sam B", **owner)
    assert poll().says("#grid-1 tbody th") == "bob Sam B"
    rosters.delete_roster(**owner)
    assert poll().says("#grid-1 tbody th") == "bob"


def test_it_follows_a_member_who_came_by_the_link(web, bob, played_set, poll):
    web.get(played_set.get_absolute_url())
    bob.user.username = "rob"
    bob.user.save(update_fields=["username"])
    assert poll().says("#grid-1 tbody th a > bdi") == "Cy rob"
    delete_account(user=bob.user)
    assert poll().says("#grid-1 tbody th a > bdi") == "Cy"


def test_it_follows_the_set_to_its_end(web, ada, played_set, poll):
    web.get(played_set.get_absolute_url())
    word_sets.edit_set(user=ada.user, set_id=played_set.pk, changes={"is_closed": True})
    assert poll().says("#reopen") == "Open it again"
    word_sets.delete_set(user=ada.user, set_id=played_set.pk)
    assert poll().status == 404


def test_a_projected_page_stays_hidden_when_another_tab_shows_the_words(web, played_set, poll):
    web.get(played_set.get_absolute_url())
    projected = web.submit("#words-switch")
    assert "BELIEVE" in web.submit("#words-switch").source
    web.page = projected
    for name in ("Di", "Ed"):
        play_set_word(make_guest(name), played_set, "cat", "cat")
        assert name in poll().says("#grid-1")
        assert "BELIEVE" not in web.page.source
    assert "BELIEVE" in web.submit("#words-switch").source
    assert web.address == played_set.get_absolute_url()
