from functools import partial

import pytest

from core.errors import Refusal
from game.models import Chat
from game.services.groups import leagues
from game.services.groups.chat import connections
from tests.support import Web, make_member
from tests.webhooks import SECRET


def open_page(web, league):
    return web.get(f"/leagues/{league.pk}/chat/")


def test_an_owner_pastes_an_address_and_watches_the_test_arrive(league, web, webhook, wait):
    web.client.cookies["zone"] = "Asia/Tokyo"
    open_page(web, league)
    page = web.edit("main form", address=f" {webhook.address}\n", posts_recap=None, service="slack")
    assert page.says("#chat-status") == "Slack localhost/… A test is on its way… Check again"
    poll = page.select_one("#live")["hx-get"]
    assert (webhook.paths, web.get(poll).status) == ([], 204)
    wait(seconds=3)
    assert webhook.texts == [
        "This is a test from Wordhall. The league &lt;i&gt;Club&lt;/i&gt; can post here."
        f"\n\nhttp://testserver/leagues/{league.pk}/"
    ]
    assert "It works" in web.get(poll).says("#live:not([hx-get])")
    choices = Chat.objects.values_list(*Chat.CHOICES).get()
    assert choices == (True, False, True, 9, "Asia/Tokyo", "en")


def test_no_page_or_download_holds_the_address(chat, league, web, webhook):
    open_page(web, league)
    refused = web.edit("main > form", address=webhook.address.replace("https", "http"))
    assert "starts with https://" in refused.says(".errorlist")
    others = ["/download/everything.json", league.get_absolute_url(), f"/leagues/{league.pk}/chat/"]
    assert not any(SECRET in page.source for page in [refused, *map(web.get, others)])


def test_members_and_invited_people_are_told_what_is_posted(chat, league, bob, guest):
    told = "posts each result, a morning recap and each season’s winner to Mattermost."
    assert told in Web(bob).get(league.get_absolute_url()).says("#named-in-chat")
    assert told in guest.get(league.invitation_url).says("#invited")
    assert told in Web(make_member("cyd")).get(league.invitation_url).says()


def test_only_the_owner_manages_it(chat, league, bob, webhook):
    for player, status in [(bob, 403), (make_member("eve"), 404)]:
        web = Web(player)
        assert open_page(web, league).status == status
        assert web.get(f"/leagues/{league.pk}/chat/status/").status == status
        assert web.post(f"/leagues/{league.pk}/chat/", do="disconnect").status == status
    assert Chat.objects.exists()


def test_each_change_checks_the_owner_again(chat, league, bob, webhook):
    for change in (
        partial(connections.connect, address=webhook.address, league_url=""),
        partial(connections.change_choices, choices={"hour": 7}),
        connections.send_test,
        connections.disconnect,
    ):
        with pytest.raises(Refusal, match="Only the league's owner"):
            change(user=bob.user, league_id=league.pk)


def test_a_form_sent_late_changes_only_what_was_changed(chat, league, web, ada, webhook):
    open_page(web, league)
    other = Web(ada)
    open_page(other, league)
    other.edit("main > form", hour=7)
    web.edit("main > form", posts_results=None, address=f"{webhook.address}2")
    assert Chat.objects.values_list("hour", "posts_results", "address").get() == (
        7,
        False,
        f"{webhook.address}2",
    )


def test_stopping_erases_the_address_and_a_late_test_says_so(chat, league, web, webhook, wait):
    stale = open_page(web, league)
    web.submit("#disconnect", do="disconnect")
    web.page = stale
    page = web.edit("main > form", do="test")
    assert "no longer has a chat" in page.says(".messages")
    wait(2, days=1)
    assert (webhook.paths, Chat.objects.count()) == ([], 0)


def test_an_old_tab_does_not_erase_a_newer_address(chat, league, web, webhook, save):
    stale = open_page(web, league)
    save(address=f"{webhook.address}2")
    web.page = stale
    assert "saved meanwhile" in web.submit("#disconnect", do="disconnect").says(".messages")
    assert Chat.objects.exists()


def test_tests_are_limited(chat, save, settings):
    settings.HOURLY_LIMITS = settings.HOURLY_LIMITS | {"chat_tests_per_member": 1}
    assert "Too many" in save(do="test").says(".messages")


def test_a_league_is_deleted_with_its_chat(chat, league, ada, webhook, wait):
    leagues.delete_league(user=ada.user, league_id=league.pk)
    wait(days=1)
    assert (webhook.paths, Chat.objects.count()) == ([], 0)
