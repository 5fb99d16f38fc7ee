from datetime import UTC, datetime, timedelta

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.core.management import call_command

from accounts import services as accounts
from accounts import sessions
from accounts.models import Player, User
from core import rate_limits
from core.models import Job
from game.models import Game, LiveRound, SeasonResult, StagedWord, WaitingResult, WordList
from game.services.groups.sets import word_sets
from game.services.words import importing
from game.services.words.import_preview import preview_import
from scripts import stored_rows
from tests.live import Room
from tests.support import (
    Web,
    make_guest,
    make_member,
    make_set,
    play_daily,
    play_set_word,
    run_jobs,
)

NEVER_USED = {"axes_accesslog", "axes_accessfailurelog", "axes_accessattemptexpiration"}
THE_SITES_OWN = {
    "auth_group",
    "auth_group_permissions",
    "auth_permission",
    "core_savedsettings",
    "django_content_type",
    "game_dailypuzzle",
    "game_word",
    "game_wordlist",
}


def tables(*, with_rows):
    models = apps.get_models(include_auto_created=True)
    return {each._meta.db_table for each in models if each._base_manager.exists() == with_rows}


def play_as_guest(web, address="/practice/"):
    web.get(address)
    web.guess("beast")
    return Game.objects.latest("pk").player


def test_cleanup_clears_what_has_expired_and_keeps_the_rest(ada, web, english, clock):
    web.post("/leagues/new/", name="Club")
    play_daily(ada, 3)
    importing.stage(preview_import(word_list=english, data="zebra", as_answers=True))
    returning, maker = Web(), Web()
    idle = play_as_guest(Web())
    play_as_guest(returning)
    link = maker.post("/challenges/new/", word="marta").select_one("[data-invite]")["href"]
    clock.shift(timedelta(days=401))
    play_as_guest(returning, link)
    players = set(Player.objects.all())

    call_command("cleanup")
    assert set(Player.objects.all()) == players - {idle}
    assert ada.games.get().guesses.count() == 3
    assert not Session.objects.exists()
    assert not StagedWord.objects.exists()
    assert SeasonResult.objects.earliest("season__month").points == 4


@pytest.fixture
def full_site(db, clock, settings):
    settings.ALLOWED_HOSTS = ["localhost"]
    stored_rows.fill()
    assert tables(with_rows=False) == NEVER_USED, "Give a new table a row in stored_rows.py."


def test_once_everyone_has_gone_only_the_sites_own_rows_are_left(full_site, clock):
    for user in User.objects.filter(roster_name=""):
        accounts.delete_account(user=user)
    Job.objects.update(state=Job.State.FAILED)
    clock.shift(timedelta(days=410))
    call_command("cleanup")
    assert tables(with_rows=True) == THE_SITES_OWN
    assert [each.slug for each in WordList.including_sets.all()] == ["es"]


def test_a_result_that_was_never_posted_goes_once_it_is_too_old(full_site, clock):
    waiting = WaitingResult.objects.count()
    call_command("cleanup")
    assert WaitingResult.objects.count() == waiting
    clock.shift(timedelta(days=4))
    call_command("cleanup")
    assert not WaitingResult.objects.exists()


def test_what_has_not_expired_is_kept(full_site, clock):
    clock.move_to(datetime(2026, 8, 2, 14, tzinfo=UTC), tick=False)  # Where its history ends.
    rate_limits.count_use("signups_per_address", "127.0.0.1")
    call_command("cleanup")
    assert tables(with_rows=False) == {
        *NEVER_USED,
        "game_waitingresult",
        "game_stagedword",
        "game_wordimport",
    }


def test_only_a_deleted_accounts_sessions_go(ada, web, monkeypatch):
    monkeypatch.setattr(sessions, "_BATCH", 2)
    visitor = sessions.SessionStore()
    visitor.create()
    Session.objects.create(
        pk="other-secret", session_data="e30:1:x", expire_date=visitor.get_expiry_date()
    )
    kept, bob = set(Session.objects.all()), make_member("bob")
    for _ in range(3):
        Web(bob)
    accounts.delete_account(user=bob.user)
    call_command("cleanup")
    assert set(Session.objects.all()) == kept


def test_a_sets_keyboard_stays_while_anything_uses_it(ada):
    made = {words: make_set(ada, words) for words in ("cat", "árbol", "кот", "γάτα")}
    lists = {words: each.words.get().word_list for words, each in made.items()}
    play_set_word(make_guest("Kim"), made["árbol"], "árbol")
    Web(ada).post("/live/new/", words=f"set:{made['кот'].pk}")
    for words in ("árbol", "кот", "γάτα"):
        word_sets.delete_set(user=ada.user, set_id=made[words].pk)
    call_command("cleanup")
    left = WordList.including_sets.all()
    assert [words for words, each in lists.items() if each not in left] == ["γάτα"]
    assert play_set_word(ada, make_set(ada, "γάτα"), "γάτα", "γάτα").game.is_won


def test_a_round_goes_only_if_it_closed_unplayed(web, clock):
    unplayed, played = Room(web, clock), Room(web, clock)
    unplayed.join("Kim")
    played.join("Sam")
    played.begin_word()
    for hours, left in ((3, {unplayed.pk, played.pk}), (25, {played.pk})):
        clock.shift(timedelta(hours=hours))
        run_jobs()
        call_command("cleanup")
        assert set(LiveRound.objects.values_list("pk", flat=True)) == left


def test_reports_and_results_stop_naming_an_idle_guest(ada, web, clock):
    word_set, room = make_set(ada), Room(web, clock)
    play_set_word(make_guest("Kim"), word_set, "cat", "cat")
    sam = room.join("Sam")
    room.begin_word()
    room.solve(sam)
    room.press("end")
    clock.shift(timedelta(days=2))
    assert "Sam" in web.get(f"{room.address}results/").says()
    word_set.refresh_from_db()
    call_command("cleanup", days=1)
    assert "Sam" not in web.get(f"{room.address}results/").says()
    assert ada.user.word_sets.get().revision > word_set.revision
