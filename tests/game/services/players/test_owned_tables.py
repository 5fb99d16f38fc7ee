"""Every table that a player or member owns is merged, downloaded and deleted.

The tables are found from the models. A new one fails here until `fill` gives it a row.
"""

from datetime import timedelta

import pytest
from django.apps import apps
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import Group, Permission
from django.db import connection
from django.db.models import CASCADE
from django.test.utils import CaptureQueriesContext

from accounts import services as accounts
from accounts.cards import card_signature
from accounts.models import Player, User
from game.models import Chat, LiveRound, Report
from game.rules.stats_json import OriginalRecord
from game.services.groups import challenges, leagues, rosters, seasons
from game.services.groups.live import rounds, seats
from game.services.players import imported_stats
from game.services.words import reports
from tests.support import TODAY, Web, make_member, make_set, play_daily, play_set_word, set_daily

NOT_DOWNLOADED = {
    "game_standing": "worked out from the games",
    "game_successrate": "worked out from the games",
    "game_waitingresult": "a game that is about to be posted",
    "game_dailypuzzle_insiders": "the site's record of its editors",
    "django_admin_log": "the site's record of its editors",
    "accounts_user_groups": "what the site allows its staff",
    "accounts_user_user_permissions": "what the site allows its staff",
}


def owned_by(owner, path=""):
    """Each model that points to the owner, or goes with one that does, and its way there."""
    for model in apps.get_models(include_auto_created=True):
        for field in model._meta.concrete_fields:
            is_cascade = field.related_model is owner and field.remote_field.on_delete is CASCADE
            if is_cascade or (field.related_model is owner and not path):
                lookup = f"{field.name}__{path}".rstrip("_")
                yield model, lookup
                if is_cascade and model is not owner:
                    yield from owned_by(model, lookup)


def rows_of(owner):
    return {
        (model._meta.db_table, lookup): set(model._base_manager.filter(**{lookup: owner}))
        for model, lookup in owned_by(type(owner))
    }


def fill(player, word_list):
    game = play_daily(player, 3).game
    details = {"player": player, "address": ""}
    challenges.create_challenge(word="marta", **details)
    reports.report_poor_answer(
        game_id=game.pk, reason="obscure", comment="Who knows it?", **details
    )
    figures = OriginalRecord([0, 0, 1, 0, 0, 0], 0, 1, 1, None)
    record = imported_stats.draft_record(
        player=player, word_list=word_list, figures=figures, today=TODAY
    )
    imported_stats.save_record(player=player, record=record)
    room = LiveRound.objects.first() or rounds.create_round(
        host=make_member("host").user, source=word_list
    )
    seats.take_seat(player=player, live_round=room, name="Sam")


@pytest.fixture
def member(ada, english, clock):
    user = ada.user
    fill(ada, english)
    league = leagues.create_league(user=user, name="Club", word_list=english, today=TODAY)
    leagues.join_league(user=make_member("bob").user, token=league.invite_token)
    league.language_choices.create(user=user, word_list=english, month=league.open_month)
    league.kept_out_of_chat.add(user)
    Chat.objects.create(league=league).waiting_results.create(
        membership=user.memberships.get(), word_list=english, day=TODAY
    )
    room = rounds.create_round(host=user, source=make_set(ada, leagues=[league]))
    seats.take_seat(player=ada, live_round=room)
    set_daily(english, "crane", TODAY + 9).insiders.add(user)
    user.identities.create(issuer="https://login.example.org", subject="1")
    user.groups.add(Group.objects.get())
    user.user_permissions.add(Permission.objects.first())
    LogEntry.objects.log_actions(user.pk, [english], CHANGE)
    clock.shift(timedelta(days=5))
    seasons.store_final_tables(league)
    assert [table for table, rows in rows_of(user).items() if not rows] == []
    return user


def test_every_row_of_a_guest_moves_to_the_account(ada, english):
    guest = Player.objects.create(guest_key="guest")
    fill(guest, english)
    before = rows_of(guest)
    assert [table for table, rows in before.items() if not rows] == []
    accounts.adopt_guest(guest=guest, user=ada.user)
    assert rows_of(ada) == before
    assert Report.objects.values_list("reason", "comment").get() == ("obscure", "Who knows it?")


def test_a_guest_whose_every_row_clashes_with_the_accounts_still_logs_in(ada, english):
    guest = Player.objects.create(guest_key="guest")
    for player in (guest, ada):
        fill(player, english)
    own = rows_of(ada)
    accounts.adopt_guest(guest=guest, user=ada.user)
    assert all(rows >= own[table] for table, rows in rows_of(ada).items())
    assert Player.objects.exclude(user__username="host").get() == ada


def test_the_download_reads_every_table_of_a_member(member):
    web = Web(member.player)
    with CaptureQueriesContext(connection) as queries:
        assert web.get("/download/everything.json").status == 200
    read = " ".join(query["sql"].replace('"', "") for query in queries)
    unread = {table for table, _lookup in rows_of(member) if f"FROM {table} " not in read}
    assert unread == NOT_DOWNLOADED.keys()


def test_the_download_has_what_an_owner_chose_and_none_of_their_secrets(member):
    league, word_set = member.memberships.get().league, member.word_sets.get()
    (pupil,), _left_out = rosters.add_members(user=member, league_id=league.pk, text="Zoë")
    Chat.objects.update(service="slack", address="https://hooks.example.org/secret", hour=7)
    play_set_word(member.player, word_set, "cat", "cat")
    reply = Web(member.player).client.get("/download/everything.json")
    found = reply.json()

    (owned,) = found["leagues_owned"]
    assert (owned["name"], owned["list"], owned["roster"]) == ("Club", "en-5", ["Zoë"])
    assert (owned["chat"]["service"], owned["chat"]["hour"]) == ("slack", 7)
    assert found["word_sets"][0]["leagues"] == ["Club"]
    assert found["set_games"] == [
        {"id": found["games"][-1]["id"], "attempt": 1, "word_set": "Week 3", "live_round": None}
    ]
    league.refresh_from_db()
    secrets = ("hooks.example.org", league.invite_token, league.roster_token, member.password)
    text = reply.content.decode()
    assert [each for each in (*secrets, card_signature(pupil)) if each in text] == []

    bob = Web(Player.objects.get(user__username="bob"))
    assert bob.client.get("/download/everything.json").json()["leagues_owned"] == []


def test_deleting_an_account_leaves_only_a_seasons_line(member):
    before = rows_of(member)
    accounts.delete_account(user=member)
    left = {
        table: [
            getattr(kept, lookup)
            for row in rows
            for kept in type(row)._base_manager.filter(pk=row.pk)
        ]
        for (table, lookup), rows in before.items()
    }
    assert {table: owners for table, owners in left.items() if owners} == {
        "game_seasonresult": [None]
    }
    assert {user.username for user in User.objects.all()} == {"bob", "host"}
