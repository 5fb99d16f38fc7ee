"""Finding and deleting roster members. Each is in one league, and has no account outside it."""

from collections.abc import Sequence

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import Player, User
from game.models import League, Membership, SeasonResult, Seat
from game.rules.folding import alphabetical
from game.services.errors import NotFound
from game.services.groups import locks
from game.services.groups.live import seats
from game.services.groups.sets import set_play
from game.services.players import deleted_games


def members_of(*leagues: League | int) -> QuerySet[User]:
    return User.objects.filter(memberships__league__in=leagues).exclude(roster_name="")


def by_name(members: QuerySet[User]) -> list[User]:
    return sorted(members, key=lambda member: alphabetical(member.roster_name))


def find(league: League, member_id: int) -> User:
    found = members_of(league).filter(pk=member_id).first()
    if found is None:
        raise NotFound(_("That player is not on this roster any more."))
    return found


def lock_players(members: QuerySet[User]) -> list[Player]:
    players = Player.objects.filter(user__in=members).order_by("pk")
    return list(players.select_for_update(no_key=True))


def lock_for_deletion(members: QuerySet[User]) -> None:
    """Call this before locking their league, because players and their games are locked first."""
    if players := lock_players(members):
        locks.lock_shared_rows_of(*players)


def delete(members: Sequence[User]) -> None:
    """Delete these accounts. The caller has locked them, and begun a change of their league.

    This is `delete_account` for many at once, which stores the league's tables only once.
    """
    set_play.mark_reports_with(*Player.objects.filter(user__in=members))
    seats.delete_seats(Seat.objects.filter(player__user__in=members))
    Membership.objects.filter(user__in=members).delete()
    SeasonResult.objects.filter(user__in=members).update(user=None)
    deleted_games.delete_games_of(*members)
    User.objects.filter(pk__in=[member.pk for member in members]).delete()
