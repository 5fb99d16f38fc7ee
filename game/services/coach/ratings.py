"""Each finished game's skill, luck and worst mistake, which are stored in the background."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from core import outbox
from game.analysis import judgements
from game.models import Game
from game.services.coach import reviews
from game.services.groups import league_pages
from game.services.play.boards import board_of

# At this pace, older games take about a fifth of one core.
_OLDER_BATCH = 50
_OLDER_PAUSE = timedelta(seconds=5)


def queue(game: Game) -> None:
    if game.awaits_rating:
        rate_game.add(game_id=game.pk)


@outbox.job("rate_game", _("A game’s skill and luck"), can_wait=True)
def rate_game(game_id: int) -> None:
    for game in _unrated().filter(pk=game_id):
        _rate(game)


@outbox.job("rate_older_games", _("The skill and luck of older games"), can_wait=True)
def rate_older_games(before: int) -> None:
    """Work back through the games that ended before ratings were kept. A migration starts this."""
    games = list(_unrated().filter(pk__lt=before).order_by("-pk")[:_OLDER_BATCH])
    if len(games) == _OLDER_BATCH:
        # Added first, so that a game which cannot be rated does not hold up the earlier ones.
        last, later = games[-1].pk, timezone.now() + _OLDER_PAUSE
        rate_older_games.add(key=f"{rate_older_games.name}:{last}", run_at=later, before=last)
    for game in games:
        _rate(game)


def _unrated() -> QuerySet[Game]:
    games = Game.objects.finished().outside_sets().filter(skill=None, guess_count__gt=0)
    return games.select_related("word_list", "player")


def _rate(game: Game) -> None:
    review = reviews.review(board_of(game))
    worst = judgements.worst_mistake(review)
    mistake = worst and judgements.mistake_of(worst)
    with transaction.atomic():
        stored = Game.objects.filter(pk=game.pk)
        is_there = stored.update(skill=review.skill, luck=review.luck, mistake=mistake or "")
        if is_there and game.mode == Game.Mode.DAILY:
            # The game may have moved from a guest to a member while it was being rated.
            league_pages.mark_changed(stored.values_list("player__user", flat=True).first())
