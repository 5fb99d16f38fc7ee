"""Each finished game's skill, luck and worst mistake, which are stored in the background."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from core import outbox
from game.analysis import judgements
from game.models import Game
from game.services.coach import reviews
from game.services.groups import league_pages
from game.services.play.boards import board_of

# A batch holds up other jobs for about half a second, and the pause leaves most of a core free.
_OLDER_BATCH = 20
_OLDER_PAUSE = timedelta(seconds=2)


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
    for game in games:
        try:
            _rate(game)
        except Exception:  # A job of its own tries again and reports, while the others go on.
            rate_game.add(game_id=game.pk)
    if len(games) == _OLDER_BATCH:
        last, later = games[-1].pk, timezone.now() + _OLDER_PAUSE
        rate_older_games.add(key=f"{rate_older_games.name}:{last}", run_at=later, before=last)


def _unrated() -> QuerySet[Game]:
    games = Game.objects.finished().outside_sets().filter(skill=None, guess_count__gt=0)
    return games.select_related("word_list")


def _rate(game: Game) -> None:
    review = reviews.review(board_of(game))
    if not review.list_has_answers and review.words_at_start == 1:
        return  # The list has been emptied, so there is nothing to rate the game against.
    worst = judgements.worst_mistake(review)
    mistake = worst and judgements.mistake_of(worst)
    with transaction.atomic():
        Player.objects.lock(game.player_id)
        own = Game.objects.filter(pk=game.pk, player=game.player_id)
        if not own.update(skill=review.skill, luck=review.luck, mistake=mistake or ""):
            rate_game.add(game_id=game.pk)  # It has gone, or has moved from a guest to a member.
        elif game.mode == Game.Mode.DAILY:
            league_pages.mark_changed(own.values_list("player__user", flat=True).first())
