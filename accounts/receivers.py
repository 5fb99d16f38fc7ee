from typing import Any

from django.contrib import messages
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.http import HttpRequest

from accounts import services
from accounts.models import User
from accounts.visitors import DECLINE_FIELD, GUEST_COOKIE, guest_player


@receiver(user_logged_in)
def bring_guest_along(request: HttpRequest, user: User, **kwargs: Any) -> None:
    if GUEST_COOKIE in request.COOKIES and DECLINE_FIELD not in request.POST:
        for notice in services.adopt_guest(guest=guest_player(request), user=user):
            messages.info(request, notice)


@receiver(user_logged_out)
def become_a_new_guest(request: HttpRequest, **kwargs: Any) -> None:
    if guest_player(request).pk is None:  # A guest whose games were declined gets them back.
        del request.COOKIES[GUEST_COOKIE]


@receiver(pre_delete, sender=User)
def erase_name(instance: User, **kwargs: Any) -> None:
    services.erase_name(user=instance)
