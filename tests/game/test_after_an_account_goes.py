"""What a deleted account leaves to those who played with it."""

import pytest
from django.apps import apps
from django.core.management import call_command

from accounts import mail
from accounts import services as accounts
from accounts.models import Player, User
from core.models import Job
from game.models import Game
from game.services.groups import leagues, rosters
from tests.live import Room
from tests.support import TODAY, Web, make_member, make_set, play_daily, play_set_word, run_jobs

OWN_PAGES = (
    "/",
    "/stats/",
    "/archive/",
    "/sets/",
    "/live/",
    "/leagues/",
    "/leaderboard/",
    "/download/everything.json",
    "/download/games.csv",
)


def tables_that_hold(text):
    models = apps.get_models(include_auto_created=True)
    rows = {model._meta.db_table: model._base_manager.values_list() for model in models}
    return {table for table, values in rows.items() if text in repr(list(values)).lower()}


@pytest.mark.parametrize("has_heir", [True, False])
def test_a_teacher_leaves_in_the_middle_of_a_live_round(english, clock, has_heir):
    teacher, bob = make_member("Quillfeather"), make_member("bob")
    user = teacher.user
    user.identities.create(issuer="https://login.example.org", subject="1", label=user.email)
    league = leagues.create_league(user=user, name="Class", word_list=english, today=TODAY)
    if has_heir:
        leagues.join_league(user=bob.user, token=league.invite_token)
    (pupil,), _left_out = rosters.add_members(user=user, league_id=league.pk, text="Zoë")
    zoe = Player(user=pupil).ensure_saved()
    word_set = make_set(teacher, "crane", name="Quillfeather’s words", leagues=[league])
    room = Room(Web(teacher), clock, words=f"set:{word_set.pk}")
    players = [teacher, bob, zoe]
    for player in players:
        play_daily(player, 2)
        play_set_word(player, word_set, "crane", "beast")
    browsers = [*(room.join(player=player) for player in players), room.join("Kim")]
    room.begin_word()
    for web in browsers:
        web.get(room.address)
        web.guess("beast")
    assert Game.objects.exclude(live_word=None).count() == 4

    accounts.delete_account(user=user)
    run_jobs()
    call_command("cleanup")

    assert tables_that_hold("quillfeather") == set()
    assert User.objects.filter(pk=pupil.pk).exists() == has_heir
    for web in browsers[1:] if has_heir else (browsers[1], browsers[3]):
        games = web.client.get("/download/everything.json").json()["games"]
        assert games[-1]["result"] == "lost"  # Nobody is left to end its word.
        boards = [f"/game/{game['id']}/" for game in games]
        assert [page for page in (*OWN_PAGES, *boards) if web.get(page).status != 200] == []
        assert web.get(room.address).status == web.get(word_set.play_url).status == 404
    web = browsers[1]
    web.get(bob.games.in_progress().get().get_absolute_url())
    assert web.guess("crane").select_one("[data-answer]")
    if has_heir:
        assert "Zoë" in web.get(f"{league.get_absolute_url()}roster/").says()


@pytest.mark.parametrize("state", [Job.State.WAITING, Job.State.FAILED])
def test_unsent_mail_goes_with_its_account(ada, state):
    bob = make_member("bob")
    for player in (ada, bob):
        mail.request_reset_mail(user=player.user, site_url="http://testserver/")
    Job.objects.update(state=state)
    accounts.delete_account(user=ada.user)
    assert [job.arguments["user_id"] for job in Job.objects.filter(kind="reset_mail")] == [
        bob.user_id
    ]
