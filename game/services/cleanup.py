"""Clearing what nobody needs any more."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import failed_logins, sessions
from accounts.models import Player
from core import outbox, rate_limits
from core.double_submits import forget_old_submissions
from game.models import Challenge, Game, League, LiveRound, LiveWord, Seat, WaitingResult, WordList
from game.services.errors import BadInput, NotFound
from game.services.groups import locks, seasons, standings
from game.services.groups.live import seats
from game.services.groups.sets import set_play
from game.services.play import daily
from game.services.players import deleted_games
from game.services.words import importing

GUEST_IDLE_DAYS = 400  # As long as a guest's cookie lasts.
_MOST_IDLE_DAYS = 36_500
_BATCH = 50  # Small, so that guesses are not kept waiting.
_UNPLAYED_ROUND_KEPT_FOR = timedelta(days=1)  # So that pages left open still say that it closed.


def clean_up(*, idle_days: int = GUEST_IDLE_DAYS) -> int:
    """Do all the upkeep, and return how many idle guests were deleted."""
    if not 1 <= idle_days <= _MOST_IDLE_DAYS:
        raise BadInput(_("The number of days must be from 1 to %d.") % _MOST_IDLE_DAYS)
    sessions.forget_ended_sessions()
    failed_logins.forget_expired()
    rate_limits.forget_past_hours()
    forget_old_submissions()
    outbox.forget_old_jobs()
    importing.discard_spent()
    standings.drop_lapsed()
    # Their job has failed for good, and they are too old for a later one to post.
    WaitingResult.objects.filter(day__lt=daily.oldest_open_day() - 1).delete()
    deleted_games.delete_left_over_games()
    _delete_unplayed_rounds()
    for league in League.objects.all():
        with suppress(NotFound):  # It has been deleted meanwhile.
            seasons.store_final_tables(league)
    guests = _delete_idle_guests(idle_days)
    _delete_unused_keyboard_lists()  # Last, since the steps above may leave some unused.
    return guests


def _delete_unplayed_rounds() -> None:
    """No page lists a round that closed before its first word, so its host cannot delete it."""
    long_ago = timezone.now() - _UNPLAYED_ROUND_KEPT_FOR
    for live_round in LiveRound.objects.filter(code=None, number=0, active_at__lt=long_ago):
        live_round.delete()


@transaction.atomic
def _delete_unused_keyboard_lists() -> None:
    """Sets with the same letters share a list, so it outlasts any one of them."""
    unused = WordList.including_sets.filter(
        ~Exists(Challenge.objects.filter(word_list=OuterRef("pk"))),
        ~Exists(LiveWord.objects.filter(word_list=OuterRef("pk"))),
        ~Exists(Game.objects.filter(word_list=OuterRef("pk"))),
        is_for_sets=True,
    )
    # A locked one is being given to a set. One that was given just before the lock is kept too,
    # because the deletion asks again.
    free = list(unused.select_for_update(skip_locked=True).values_list("pk", flat=True))
    unused.filter(pk__in=free).delete()


def _delete_idle_guests(idle_days: int) -> int:
    since = timezone.now() - timedelta(days=idle_days)
    games = Game.objects.filter(Q(started_at__gte=since) | Q(finished_at__gte=since))
    challenges = Challenge.objects.filter(
        Q(created_at__gte=since) | Q(games__started_at__gte=since)
    )
    idle = Player.objects.filter(
        ~Exists(games.filter(player=OuterRef("pk"))),
        ~Exists(challenges.filter(maker=OuterRef("pk"))),
        ~Exists(Seat.objects.filter(player=OuterRef("pk"), joined_at__gte=since)),
        user=None,
        created_at__lt=since,
    )
    ids = list(idle.values_list("pk", flat=True))
    for start in range(0, len(ids), _BATCH):
        with transaction.atomic():
            batch = idle.filter(pk__in=ids[start : start + _BATCH])
            locks.lock_shared_rows_of(*batch.order_by("pk").select_for_update(no_key=True))
            guests = list(batch)  # Asked again, so a guest who has just played is kept.
            set_play.mark_reports_with(*guests)
            seats.delete_seats(Seat.objects.filter(player__in=guests))
            Player.objects.filter(pk__in=[guest.pk for guest in guests]).delete()
    return len(ids)
