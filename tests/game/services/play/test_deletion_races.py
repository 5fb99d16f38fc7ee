"""Things that go while a request uses them. A 500 or a deadlock raises in its thread."""

import threading
import time
from contextlib import suppress
from datetime import timedelta
from functools import partial

import pytest
from django.db import connection

from accounts import services as accounts
from accounts.models import AccountGone, GuestGone, Player, User
from core.errors import Refusal
from game import services
from game.models import Challenge, Game, League, Membership
from game.services import cleanup
from game.services.coach import ratings
from game.services.groups import challenges, leagues
from game.services.groups.sets import word_sets
from game.services.play import moves, new_games
from game.services.players import deleted_games
from tests.support import TODAY, Web, make_member, make_set, play, play_daily, seeded, set_daily
from tests.threads import together

pytestmark = pytest.mark.django_db(transaction=True)
ROUNDS = range(4)


def race(round_, *acts):
    """Run these together, pausing after each query so that they interleave differently by round."""

    def run(numbered):
        place, act = numbered

        def pause(execute, *query):
            result = execute(*query)
            time.sleep(0.001 * ((place + round_) % len(ROUNDS)))
            return result

        with connection.execute_wrapper(pause), suppress(Refusal):
            act()

    together(run, list(enumerate(acts)))


def league_of(english, owner, *others):
    league = leagues.create_league(user=owner.user, name="x", word_list=english, today=TODAY)
    for player in others:
        leagues.join_league(user=player.user, token=league.invite_token)
    return league


def challenge_by(player):
    return challenges.create_challenge(player=player, word="crane", address="")


def deleting(player):
    return partial(accounts.delete_account, user=User.objects.get(pk=player.user_id))


def test_an_account_is_deleted_whole_while_it_plays(english):
    set_daily(english, "solar")
    for n in ROUNDS:
        player = make_member(f"p{n}")
        league_of(english, player)
        game = seeded(player, "bland", "beast").game
        race(
            n,
            deleting(player),
            partial(play, game, "brain", "bland"),
            partial(play_daily, player, 2),
            partial(seeded, player, "bland", "bland"),
            partial(challenge_by, player),
            partial(league_of, english, player),
            partial(accounts.save_preferences, player=player, choices={"hard_mode": True}),
            player.user.save,
        )
        assert not any(each.objects.exists() for each in (User, Player, Game, League, Challenge))


def test_an_account_is_deleted_during_its_first_move(english):
    for n in ROUNDS:
        user = User.objects.create(username=f"p{n}")
        player = Player(user_id=user.pk)
        race(n, deleting(player), partial(seeded, player, "bland", "bland"))
        assert not any(each.objects.exists() for each in (User, Player, Game))


def test_a_deletion_that_fails_leaves_the_account_whole(ada, english, monkeypatch):
    league_of(english, ada)
    play_daily(ada, 2)
    monkeypatch.setattr(accounts, "erase_name", None)
    with pytest.raises(TypeError):
        deleting(ada)()
    assert (ada.games.count(), ada.user.memberships.count()) == (1, 1)


def test_members_who_play_each_others_challenges_are_deleted_together(english):
    for n in ROUNDS:
        one, two, three = (make_member(f"{name}{n}") for name in "abc")
        league = league_of(english, one, two, three)
        first, second = challenge_by(one), challenge_by(two)
        for player, challenge in ((one, second), (two, first), (three, first)):
            game = new_games.start_challenge(player=player, challenge=challenge)
        race(n, deleting(one), deleting(two), partial(play, game, "crane"))
        assert league.memberships.get(is_owner=True).user == three.user
        assert three.games.get().is_won


def test_a_guest_starts_a_game_during_login(ada, english):
    for n in ROUNDS:
        guest = Player.objects.create(guest_key=f"guest{n}")
        race(
            n,
            partial(accounts.adopt_guest, guest=Player.objects.get(pk=guest.pk), user=ada.user),
            partial(services.start_practice, player=guest, word_list=english),
            partial(services.start_daily, player=guest, word_list=english, day=n + 1),
            partial(play_daily, ada, 1, day=n + 1),
        )
        assert list(Player.objects.all()) == [ada]
        assert ada.games.filter(mode="daily", day=n + 1).count() == 1


@pytest.mark.parametrize("days_later", [0, 40])
def test_a_league_is_used_as_it_is_deleted(ada, english, clock, days_later):
    members = [make_member(f"p{n}") for n in ROUNDS]
    made = [league_of(english, ada, member) for member in members]
    clock.shift(timedelta(days=days_later))
    for n, league in enumerate(made):
        newcomer, web = make_member(f"new{n}"), Web(members[n])
        race(
            n,
            partial(leagues.delete_league, user=ada.user, league_id=league.pk),
            partial(leagues.join_league, user=newcomer.user, token=league.invite_token),
            partial(leagues.leave_league, user=members[n].user, league_id=league.pk),
            partial(web.get, league.get_absolute_url()),
        )
        assert web.page.status in (200, 404)
    assert not Membership.objects.exists()


def test_a_challenge_is_started_as_it_is_deleted(ada):
    players = [make_member(name) for name in ("bob", "cyd")]
    for n in ROUNDS:
        challenge = challenge_by(ada)
        race(
            n,
            partial(challenges.delete_challenge, player=ada, challenge=challenge),
            *(partial(new_games.start_challenge, player=p, challenge=challenge) for p in players),
        )
        assert not Challenge.objects.exists()


def test_hard_mode_and_the_name_change_during_a_last_guess(english):
    set_daily(english, "solar")
    for n in ROUNDS:
        player = make_member(f"p{n}")
        league_of(english, player)
        accounts.save_preferences(player=player, choices={"hard_mode": True})
        game = services.start_daily(player=player, word_list=english)
        race(
            n,
            partial(play, game, "solar"),
            partial(accounts.save_preferences, player=player, choices={"hard_mode": False}),
            partial(moves.follow_hard_mode_preference, player=player),
            partial(moves.leave_hard_mode, player=player, game_id=game.pk),
            partial(
                accounts.update_member,
                user=player.user,
                changes={"username": f"q{n}", "country": "DE"},
            ),
        )
        assert player.games.get().is_won


def test_a_player_who_has_gone_is_told_why(ada, english):
    guest = Player.objects.create(guest_key="guest")
    Player.objects.filter(pk=guest.pk).delete()
    deleting(ada)()
    with pytest.raises(GuestGone, match="moved to your account"):
        services.start_daily(player=guest, word_list=english)
    with pytest.raises(AccountGone, match="just been deleted"):
        services.start_daily(player=ada, word_list=english)


def test_an_account_is_deleted_while_its_game_is_rated(english, monkeypatch):
    player = make_member("ada")
    league_of(english, make_member("bob"), player)
    game, holds_leagues = play_daily(player, 2).game, threading.Event()
    delete_games = deleted_games.delete_games_of

    def delete_games_late(user):
        holds_leagues.set()
        time.sleep(0.5)
        delete_games(user)

    def rate():
        assert holds_leagues.wait(30)
        ratings.rate_game.run(game_id=game.pk)

    monkeypatch.setattr(deleted_games, "delete_games_of", delete_games_late)
    race(0, deleting(player), rate)
    assert not Game.objects.exists()


def test_a_set_is_made_while_cleanup_takes_its_unused_keyboard(ada):
    def clean_for_a_while():
        for _ in range(30):
            cleanup._delete_unused_keyboard_lists()

    word_set = make_set(ada)
    for round_ in ROUNDS:
        word_sets.delete_set(user=ada.user, set_id=word_set.pk)
        race(round_, partial(make_set, ada), clean_for_a_while)
        word_set = ada.user.word_sets.get()
        assert word_set.words.first().word_list.is_for_sets
