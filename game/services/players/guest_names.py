"""The name that a guest gives to the makers of the sets and challenges that they play."""

from django.db import transaction

from accounts.models import Player
from game.services.groups.sets import set_play


@transaction.atomic
def name_guest(*, guest: Player, name: str) -> None:
    stored = guest.lock_for_update()
    stored.guest_name = name
    stored.save(update_fields=["guest_name"])
    set_play.mark_reports_with(stored)
