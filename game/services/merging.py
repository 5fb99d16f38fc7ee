"""Moving what a guest has played into an account."""

from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.models import Player
from game.models import Game, ImportedRecord, League, Report
from game.services import seasons, standings


def move_guest_games(*, guest: Player, member: Player) -> str:
    """Run inside the transaction that then deletes the guest. Return what they should be told."""
    assert member.user_id is not None
    # A season that has closed must not gain the guest's games.
    for league in League.objects.filter(memberships__user=member.user_id).order_by("pk"):
        seasons.store_final_tables(league)
    guest_games, member_games = Game.objects.owned_by(guest), Game.objects.owned_by(member)
    member_games.filter(_same_puzzle_as(guest), guesses=None, hints=[]).delete()
    kept = _keep_as_practice(guest, _same_puzzle_as(member))
    guest_games.filter(puzzle__insiders=member.user_id).update(points=None)
    guest_games.update(player=member)

    guest.challenges.update(maker=member)
    _keep_as_practice(member, Q(challenge__maker=member))
    for report in guest.reports.all():
        Report.objects.get_or_create(
            player=member,
            word_list_id=report.word_list_id,
            word=report.word,
            kind=report.kind,
            defaults={"puzzle_id": report.puzzle_id},
        )
    if not ImportedRecord.objects.filter(player=member).exists():
        ImportedRecord.objects.filter(player=guest).update(player=member)
    standings.refresh(user_id=member.user_id)
    return _("Your account's own game counts. The one played here is now practice.") if kept else ""


def _same_puzzle_as(other: Player) -> Q:
    games = Game.objects.owned_by(other)
    return Q(puzzle__in=games.values("puzzle")) | Q(challenge__in=games.values("challenge"))


def _keep_as_practice(player: Player, which: Q) -> int:
    return (
        Game.objects.owned_by(player)
        .filter(which)
        .update(
            mode=Game.Mode.PRACTICE,
            is_second_go=True,
            puzzle=None,
            challenge=None,
            is_on_time=False,
            points=None,
        )
    )
