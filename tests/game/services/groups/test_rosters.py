from datetime import timedelta
from functools import partial

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import services as accounts
from accounts.errors import NeedsOwnAccount
from accounts.models import Player, User
from core.errors import NotFound, Refusal, TooManyRequests
from game.models import Game, League, WordSet
from game.rules import calendar
from game.services.groups import leagues, roster_members, rosters, seasons
from game.services.players import deleted_games
from tests.rosters import make_class
from tests.support import TODAY, make_member, make_set, play_daily, play_set_word


@pytest.fixture
def league(ada):
    league, *members = make_class(ada, "Sam", "Kim")
    for member in members:
        play_daily(member.player, 3)
    return league


@pytest.fixture
def sam(league):
    return User.objects.get(roster_name="Sam")


@pytest.fixture
def bob(league):
    """An ordinary member, who joined after the roster was made."""
    user = make_member("bob").user
    leagues.join_league(user=user, token=league.invite_token)
    return user


def everyone():
    return sorted(map(str, Player.objects.all()))


def test_adding_many_takes_few_queries(ada, league):
    text = "\n".join(f"Pupil {number}" for number in range(300))
    with CaptureQueriesContext(connection) as queries:
        added, left_out = rosters.add_members(user=ada.user, league_id=league.pk, text=text)
    assert (len(added), left_out, len(queries) < 50) == (300, [], True)


@pytest.mark.parametrize(("module", "limit"), [(rosters, "MAX_ROSTER"), (leagues, "MAX_MEMBERS")])
def test_names_beyond_a_limit_are_left_out(ada, league, monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 3 if module is rosters else 4)
    added, left_out = rosters.add_members(user=ada.user, league_id=league.pk, text="Ann\nBen")
    assert (list(map(str, added)), left_out) == (["Ann"], [("Ben", "The roster is full.")])


def test_an_owner_can_make_only_so_many_accounts_in_an_hour(ada, league, settings):
    settings.HOURLY_LIMITS = settings.HOURLY_LIMITS | {"roster_members_per_owner": 3}
    with pytest.raises(TooManyRequests):
        rosters.add_members(user=ada.user, league_id=league.pk, text="Ann\nBen")
    assert rosters.add_members(user=ada.user, league_id=league.pk, text="Ann")[0]


def test_a_roster_member_cannot_make_join_leave_or_own_a_league(ada, league, sam, english):
    other, _sam = make_class(ada, "Sam")
    for attempt in (
        partial(leagues.create_league, name="Mine", word_list=english, today=TODAY),
        partial(leagues.join_league, token=other.invite_token),
        partial(leagues.leave_league, league_id=league.pk),
    ):
        with pytest.raises(NeedsOwnAccount):
            attempt(user=sam)
    for action in (leagues.hand_over, leagues.remove_member):
        with pytest.raises(Refusal, match="Sam is on the roster"):
            action(user=ada.user, league_id=league.pk, member_id=sam.pk)
    assert list(sam.memberships.values_list("league", "is_owner")) == [(league.pk, False)]


@pytest.mark.parametrize(
    "action", [partial(rosters.rename_member, name="X"), rosters.renew_card, rosters.remove_member]
)
def test_only_the_owner_has_power_and_only_over_their_own_roster(ada, league, sam, bob, action):
    _other, stranger = make_class(bob.player, "Sam")
    before = list(User.objects.order_by("pk").values())
    for member in (bob, ada.user, stranger):
        with pytest.raises(NotFound):
            action(user=ada.user, league_id=league.pk, member_id=member.pk)
    for user in (bob, sam):
        with pytest.raises(Refusal, match="Only the league's owner"):
            action(user=user, league_id=league.pk, member_id=sam.pk)
    assert list(User.objects.order_by("pk").values()) == before


@pytest.mark.parametrize(
    "action",
    [partial(rosters.add_members, text="Lee"), rosters.replace_link, rosters.delete_roster],
)
def test_only_the_owner_changes_the_roster_as_a_whole(league, bob, action):
    with pytest.raises(Refusal, match="Only the league's owner"):
        action(user=bob, league_id=league.pk)


def test_removing_a_member_deletes_their_games_and_leaves_a_nameless_line(ada, league, sam, clock):
    clock.shift(timedelta(days=5))
    rosters.remove_member(user=ada.user, league_id=league.pk, member_id=sam.pk)
    assert (everyone(), Game.objects.count()) == (["Kim", "ada"], 1)
    league.refresh_from_db()
    july = seasons.table(league=league, month=calendar.month_of(TODAY), today=TODAY + 5)
    assert [(line.name, line.points > 0) for line in july.lines] == [
        ("Kim", True),
        ("A former member", True),
        ("ada", False),
    ]


@pytest.mark.parametrize("batch", [1, 500])
def test_deleting_a_roster_keeps_the_league_and_its_ordinary_members(
    ada, league, bob, batch, monkeypatch, django_capture_on_commit_callbacks
):
    monkeypatch.setattr(deleted_games, "_GAMES_BATCH", batch)
    kept = play_daily(bob.player, 2).game
    with django_capture_on_commit_callbacks(execute=True):
        rosters.delete_roster(user=ada.user, league_id=league.pk)
    assert (everyone(), list(Game.objects.all())) == (["ada", "bob"], [kept])
    assert League.objects.get().roster_token is None


def test_removing_a_pupil_reaches_the_report_of_a_set_played_by_its_link(ada, league, sam):
    played, _other = (make_set(ada, name=name) for name in ("Played", "Other"))
    play_set_word(sam.player, played, "cat", "cat")
    WordSet.objects.update(revision=0)
    rosters.remove_member(user=ada.user, league_id=league.pk, member_id=sam.pk)
    assert dict(WordSet.objects.values_list("name", "revision")) == {"Played": 1, "Other": 0}


def test_deleting_a_league_deletes_its_roster_alone(ada, league, bob):
    make_class(ada, "Ann")
    leagues.delete_league(user=ada.user, league_id=league.pk)
    assert (everyone(), Game.objects.count()) == (["Ann", "ada", "bob"], 0)


WAYS_TO_GO = [
    lambda user, league: leagues.leave_league(user=user, league_id=league.pk),
    lambda user, league: accounts.delete_account(user=user),
    lambda user, league: user.delete(),
]


@pytest.mark.parametrize("go", WAYS_TO_GO)
def test_a_roster_passes_with_its_league_to_an_ordinary_member(ada, league, bob, go):
    go(ada.user, league)
    assert league.memberships.get(is_owner=True).user == bob
    assert roster_members.members_of(league).count() == 2


@pytest.mark.parametrize("go", WAYS_TO_GO)
def test_a_roster_goes_with_a_league_that_nobody_can_take(ada, league, go):
    go(ada.user, league)
    assert set(everyone()) <= {"ada"}
    assert (League.objects.count(), Game.objects.count()) == (0, 0)


def test_a_deactivated_owner_keeps_a_league_that_has_only_a_roster(ada, league):
    accounts.update_member(user=ada.user, changes={"is_active": False})
    assert league.memberships.get(is_owner=True).user == ada.user
