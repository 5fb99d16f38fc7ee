"""Deleting the games of an account that goes."""

from django.db import transaction

from accounts.models import Player, User
from game.models import Game

_GAMES_BATCH = 500
_LEFT_OVER = "deleted-"  # A real guest's key is hexadecimal.


def delete_games_of(*users: User) -> None:
    """Call this in the transaction that deletes the accounts.

    Deleting a bot's many games there would keep everyone waiting. So they pass to a player whom
    nobody can be, and go in batches afterwards. `clean_up` finishes that if it is cut short.
    """
    if not Game.objects.filter(player__user__in=users)[_GAMES_BATCH:].exists():
        return
    for user in users:  # One each, since a player has only one game of a puzzle.
        nobody = Player.objects.create(guest_key=f"{_LEFT_OVER}{user.pk}")
        Game.objects.filter(player__user=user).update(
            player=nobody, challenge=None, live_word=None, points=None
        )
    transaction.on_commit(delete_left_over_games, robust=True)


def delete_left_over_games() -> None:
    for nobody in Player.objects.filter(guest_key__startswith=_LEFT_OVER):
        while batch := list(nobody.games.values_list("pk", flat=True)[:_GAMES_BATCH]):
            Game.objects.filter(pk__in=batch).delete()
        nobody.delete()
