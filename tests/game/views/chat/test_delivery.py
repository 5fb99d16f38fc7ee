"""Against a stand-in that refuses, throttles and hangs."""

from datetime import timedelta

import certifi
import pytest
from django.utils import timezone
from django.utils.http import http_date

from core import outbox
from core.models import Job
from game.models import Chat
from game.services.groups.chat import connections, delivery
from game.services.groups.chat.payloads import Message
from tests.support import Web, play_daily
from tests.webhooks import HANG, SECRET


@pytest.fixture(autouse=True)
def _the_address_stays_secret(caplog, chat):
    yield
    logged = " ".join(caplog.handler.format(record) for record in caplog.get_records("call"))
    assert SECRET not in logged + str(list(Job.objects.values()))


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (404, "no longer exists"),
        (410, "no longer exists"),
        (403, "refused the message"),
        ((307, {"Location": "/elsewhere"}), "redirects are not followed"),
    ],
)
def test_a_dead_address_is_switched_off_and_the_owner_is_told(
    league, webhook, ada, bob, web, wait, save, reply, reason
):
    webhook.replies = [reply]
    for player in (bob, ada):
        play_daily(player, 1)
        wait(3, seconds=11)
    assert webhook.paths == [f"/hooks/{SECRET}"]
    assert reason in web.get(league.get_absolute_url()).says("#chat-off")
    assert not Web(bob).get(league.get_absolute_url()).select("#chat-off")
    assert not Job.objects.filter(state="failed").exists()
    save(do="test")
    wait(seconds=3)
    assert "It works" in web.get(f"/leagues/{league.pk}/chat/").says("#chat-status")


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_holds_back_every_message(webhook, ada, bob, save, wait, as_date):
    until = http_date((timezone.now() + timedelta(seconds=131)).timestamp())
    webhook.replies = [(429, {"Retry-After": until if as_date else "120.5"})]
    play_daily(bob, 1)
    wait(seconds=11)
    play_daily(ada, 1)
    assert "The next try is at 14:0" in save(do="test").says("#live[hx-get]")
    wait(10, seconds=10)
    assert len(webhook.paths) == 1
    wait(4, seconds=10)
    assert sorted(text.count("1/6") for text in webhook.texts) == [0, 2]


@pytest.mark.parametrize("reply", [HANG, 503, (429, {"Retry-After": "soon"})])
def test_a_passing_fault_loses_nothing(webhook, bob, wait, monkeypatch, reply):
    webhook.replies = [reply]
    play_daily(bob, 1)
    with monkeypatch.context() as patch:
        patch.setattr(delivery, "TIMEOUT_SECONDS", 2)
        wait(seconds=11)
    assert (webhook, Chat.objects.get().failures) == ([], 1)
    wait(seconds=6)
    assert (len(webhook), Chat.objects.get().problem) == (1, "")


def test_a_fault_that_lasts_for_hours_switches_it_off(webhook, bob, wait):
    webhook.replies = [500] * 20
    play_daily(bob, 1)
    wait(10, hours=1)
    assert len(webhook.paths) == len(outbox.RETRY_DELAYS) + 1
    assert Chat.objects.values_list("is_on", "problem").get() == (False, "failing")


@pytest.mark.parametrize("has_new_address", [False, True])
def test_waiting_results_follow_a_test_that_works(webhook, bob, wait, save, has_new_address):
    webhook.replies = [500] * 6
    play_daily(bob, 1)
    wait(6, minutes=16)
    save(do="test", address=f"{webhook.address}2" if has_new_address else "")
    wait(3, minutes=1)
    assert [text[:4] for text in webhook.texts] == ["This", "bob:"]
    assert webhook.paths[-1].endswith("2") == has_new_address


def test_a_certificate_that_is_not_trusted_gets_nothing(webhook, bob, wait, monkeypatch):
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", certifi.where())
    play_daily(bob, 1)
    wait(seconds=11)
    assert (webhook.paths, Chat.objects.get().problem) == ([], "untrusted")


def test_a_host_that_is_no_longer_listed_gets_nothing(webhook, bob, wait, settings):
    settings.WEBHOOK_HOSTS = []
    play_daily(bob, 1)
    wait(seconds=11)
    assert (webhook.paths, Chat.objects.get().problem) == ([], "not-allowed")


def test_a_second_worker_waits_while_one_is_sending(chat, webhook, bob, wait):
    play_daily(bob, 1)
    with delivery.turn(chat):
        wait(seconds=11)
        assert webhook == []
    wait(seconds=3)
    assert len(webhook) == 1


@pytest.mark.parametrize("as_date", [False, True])
def test_no_pause_is_longer_than_a_day(webhook, bob, wait, as_date):
    month = timedelta(days=30)
    until = http_date((timezone.now() + month).timestamp())
    webhook.replies = [(429, {"Retry-After": until if as_date else str(month.total_seconds())})]
    play_daily(bob, 1)
    wait(seconds=11)
    assert timedelta(hours=23) < Chat.objects.get().next_send_at - timezone.now() <= timedelta(1)


def test_an_old_address_that_is_dead_does_not_switch_off_a_new_one(chat, league, ada, webhook):
    webhook.replies = [404]
    connections.connect(
        user=ada.user, league_id=league.pk, address=f"{webhook.address}2", league_url=""
    )
    with pytest.raises(outbox.TryLater):
        delivery.send(chat, Message([["Hello"]]))  # As it was read before the change.
    assert Chat.objects.values_list("is_on", "problem").get() == (True, "")
