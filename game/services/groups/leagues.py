"""Private leagues: who is in one, and who may do what."""

from collections.abc import Mapping
from datetime import date

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.current_player import member_player
from accounts.models import Player, User
from accounts.services import require_own_account
from core.locks import lock_rows
from core.site_settings import site_settings
from game.models import LanguageChoice, League, Membership, SeasonResult, WordList
from game.models.challenges import is_token, new_token
from game.rules import calendar
from game.services.errors import LimitReached, NotFound, Refusal
from game.services.groups import locks, roster_members, seasons
from game.services.play import daily

MAX_MEMBERS = 1_000
MAX_LEAGUES_PER_MEMBER = 100


def leagues_of(user: User) -> QuerySet[League]:
    own = League.objects.filter(pk__in=user.memberships.values("league"))
    return own.select_related("word_list").order_by("name")


def membership_in(*, user: User, league_id: int, as_owner: bool = False) -> Membership:
    """Every league page starts here. Someone who is not a member gets NotFound."""
    found = user.memberships.select_related("league__word_list").filter(league=league_id).first()
    if found is None:
        raise NotFound(_("You are not in that league, or it has been deleted."))
    if as_owner and not found.is_owner:
        raise Refusal(_("Only the league's owner can do that."))
    seasons.store_final_tables(found.league)
    return found


def invited_league(token: str) -> League:
    found = League.objects.filter(invite_token=token).first() if is_token(token) else None
    if found is None:
        raise NotFound(_("That invitation no longer works. Ask for a new link."))
    return found


@transaction.atomic
def create_league(
    *,
    user: User,
    name: str,
    word_list: WordList,
    today: int,
    hard_mode_only: bool = False,
    drop_worst: int = 0,
    allows_own_language: bool = False,
) -> League:
    require_own_account(user)
    member_player(user).lock_for_update()
    # The owner's date may be in a month that has ended in the site's time zone. That month can gain
    # no members, so the league then starts with the next one.
    first_day = max(today, calendar.day_number(daily.site_month()))
    league = League.objects.create(
        name=name,
        word_list=word_list,
        first_day=first_day,
        open_month=calendar.month_of(first_day),
        hard_mode_only=hard_mode_only,
        drop_worst=drop_worst,
        allows_own_language=allows_own_language,
    )
    _add_member(league, user, is_owner=True)
    return league


@transaction.atomic
def join_league(*, user: User, token: str) -> League:
    require_own_account(user)
    member_player(user).lock_for_update()
    _begin_change(invited_league(token))
    league = invited_league(token)  # Asked again, since the link may just have been replaced.
    if not league.memberships.filter(user=user).exists():
        _add_member(league, user)
    return league


@transaction.atomic
def update_league(*, user: User, league_id: int, changes: Mapping[str, object]) -> date | None:
    """Change the name or rules. Return the month in which new rules start, if there are any."""
    league = lock_owned(user, league_id)
    changed = {name for name in changes if getattr(league, name) != changes[name]}
    ends_choices = league.allows_own_language and "allows_own_language" in changed
    first_month = None
    if ends_choices or changed & {"hard_mode_only", "drop_worst"}:
        first_month = seasons.freeze_rules_of_begun_seasons(league)
        if ends_choices:
            _return_to_one_list(league, first_month)
    League.objects.filter(pk=league_id).update(**changes)
    return first_month


@transaction.atomic
def replace_invitation(*, user: User, league_id: int) -> None:
    League.objects.filter(pk=lock_owned(user, league_id).pk).update(invite_token=new_token())


@transaction.atomic
def hand_over(*, user: User, league_id: int, member_id: int) -> User:
    league = lock_owned(user, league_id)
    heir = _member(league, member_id)
    if heir.user.is_on_roster:
        raise Refusal(_("%s is on the roster, so they cannot run the league.") % heir.user)
    if not heir.user.is_active:
        raise Refusal(_("%s’s account is deactivated, so they cannot run the league.") % heir.user)
    _make_owner(heir)
    return heir.user


@transaction.atomic
def remove_member(*, user: User, league_id: int, member_id: int) -> User:
    membership = _member(lock_owned(user, league_id), member_id)
    if membership.user.is_on_roster:
        raise Refusal(_("%s is on the roster, so remove them there.") % membership.user)
    _depart(membership)
    return membership.user


@transaction.atomic
def leave_league(*, user: User, league_id: int) -> None:
    require_own_account(user)
    if membership_in(user=user, league_id=league_id).is_owner:
        roster_members.lock_for_deletion(roster_members.members_of(league_id))
    _leave(user, league_id)


@transaction.atomic
def delete_league(*, user: User, league_id: int) -> None:
    league = membership_in(user=user, league_id=league_id, as_owner=True).league
    roster_members.lock_for_deletion(roster_members.members_of(league))
    _delete(lock_owned(user, league_id))


def heir_of(membership: Membership) -> Membership | None:
    """Who would own the league if this member left: the first to join who is able to run it."""
    others = membership.league.memberships.exclude(user=membership.user_id)
    return (
        others.filter(user__is_active=True, user__roster_name="")
        .select_related("user")
        .order_by("joined_at", "pk")
        .first()
    )


@transaction.atomic
def pass_on_leagues_of(user: User) -> None:
    """For a deactivated member, whose leagues would otherwise have nobody to run them."""
    for membership in user.memberships.filter(is_owner=True).order_by("league"):
        _begin_change(membership.league)
        if heir := heir_of(membership):
            _make_owner(heir)


@transaction.atomic
def leave_all(user: User) -> None:
    """For an account that is being deleted. Ended seasons keep its line, without the name."""
    players = list(Player.objects.filter(user=user).select_for_update(no_key=True))
    if owned := user.memberships.filter(is_owner=True).values_list("league", flat=True):
        players += roster_members.lock_players(roster_members.members_of(*owned))
    locks.lock_shared_rows_of(*players)
    seasons.store_tables_of(user.pk)
    for league_id in list(user.memberships.order_by("league").values_list("league", flat=True)):
        _leave(user, league_id)
    SeasonResult.objects.filter(user=user).update(user=None)


def owner_of(league: League) -> User | None:
    return User.objects.filter(memberships__league=league, memberships__is_owner=True).first()


def first_day_of(membership: Membership) -> int:
    """The first puzzle that counts for a member. The whole month in which they joined counts."""
    joined = calendar.day_at(membership.joined_at, site_settings().time_zone)
    return max(membership.league.first_day, calendar.day_number(calendar.month_of(joined)))


def lock_owned(user: User, league_id: int) -> League:
    """Begin a change that only the league's owner may make. Call this in a transaction."""
    _begin_change(membership_in(user=user, league_id=league_id).league)
    # Asked again under the lock, since the league may just have been handed over.
    return membership_in(user=user, league_id=league_id, as_owner=True).league


def lock_joined(user: User, league_id: int) -> Membership:
    """Begin a change that any member may make. Call this in a transaction."""
    _begin_change(membership_in(user=user, league_id=league_id).league)
    return membership_in(user=user, league_id=league_id)  # They may just have been removed.


def _begin_change(league: League) -> None:
    """Lock the league, tell open pages to refresh, and store the tables of ended seasons."""
    seasons.lock_league(league)
    League.objects.filter(pk=league.pk).update(revision=F("revision") + 1)
    seasons.store_ended_tables(league)


def _return_to_one_list(league: League, month: date) -> None:
    league.language_choices.filter(month__gte=month).delete()
    LanguageChoice.objects.bulk_create(
        LanguageChoice(league=league, user_id=user_id, word_list=league.word_list, month=month)
        for user_id in set(league.language_choices.values_list("user", flat=True))
    )


def _member(league: League, user_id: int) -> Membership:
    found = league.memberships.filter(user=user_id).select_related("user").first()
    if found is None:
        raise NotFound(_("That player is not in this league."))
    return found


def _add_member(league: League, user: User, *, is_owner: bool = False) -> None:
    if league.memberships.count() >= MAX_MEMBERS:
        raise LimitReached(
            ngettext(
                "This league is full: it has %d member.",
                "This league is full: it has %d members.",
                MAX_MEMBERS,
            )
            % MAX_MEMBERS
        )
    if user.memberships.count() >= MAX_LEAGUES_PER_MEMBER:
        raise LimitReached(
            ngettext(
                "You are in %d league, which is the limit. Leave it first.",
                "You are in %d leagues, which is the limit. Leave one first.",
                MAX_LEAGUES_PER_MEMBER,
            )
            % MAX_LEAGUES_PER_MEMBER
        )
    league.memberships.create(user=user, is_owner=is_owner)


def _make_owner(heir: Membership) -> None:
    heir.league.memberships.update(is_owner=False)
    heir.league.memberships.filter(pk=heir.pk).update(is_owner=True)


def _leave(user: User, league_id: int) -> None:
    league = membership_in(user=user, league_id=league_id).league
    _begin_change(league)
    _depart(_member(league, user.pk))


def _depart(membership: Membership) -> None:
    membership.delete()
    # Their sets' reports must no longer list the league's members.
    own_sets = membership.league.word_sets.filter(maker=membership.user_id)
    own_sets.filter(pk__in=lock_rows(own_sets)).mark_changed()
    membership.league.word_sets.remove(*own_sets)
    if not membership.is_owner:
        return
    if heir := heir_of(membership):
        _make_owner(heir)
    else:
        _delete(membership.league)


def _delete(league: League) -> None:
    roster_members.delete(list(roster_members.members_of(league)))
    league.delete()
