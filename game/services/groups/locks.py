"""Locks on the rows that players share. docs/architecture.md gives the order for taking them."""

from django.db.models import Q, QuerySet

from accounts.models import Player
from core.locks import lock_rows
from game.models import Challenge, Game, LiveWord
from game.services.groups import league_pages


def lock_challenges(challenges: QuerySet[Challenge]) -> None:
    """Call this before deleting challenges, which changes the games that were played on them."""
    lock_rows(Game.objects.filter(challenge__in=lock_rows(challenges)))


def lock_shared_rows_of(*players: Player) -> None:
    """Call this before moving or deleting all that these players own. Hold their own locks."""
    made = lock_rows(Challenge.objects.filter(maker__in=players))
    hosted = LiveWord.objects.filter(live_round__host__player__in=players)
    # Only the games of challenges and live rounds are changed without their player's lock.
    played = Q(player__in=players) & ~Q(challenge=None, live_word=None)
    hosted_ids = list(hosted.values_list("pk", flat=True))
    lock_rows(Game.objects.filter(played | Q(challenge__in=made) | Q(live_word__in=hosted_ids)))
    for player in players:
        if player.user_id:
            league_pages.mark_changed_with_past_leagues(player.user_id)
