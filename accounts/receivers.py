from typing import Any

from django.contrib import messages
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import translation
from django.utils.translation import gettext as _

from accounts import confirmation, mail, services
from accounts.current_player import (
    DECLINE_FIELD,
    GUEST_COOKIE,
    NAMED_GUEST_FIELD,
    forget_player,
    guest_player,
    member_player,
)
from accounts.languages import is_page, language_of
from accounts.models import User


@receiver(user_logged_in)
def greet_in_own_language(request: HttpRequest, user: User, **kwargs: Any) -> None:
    forget_player(request)
    if is_page(request):
        translation.activate(language_of(member_player(user)))


@receiver(user_logged_in)
def merge_guest_on_login(request: HttpRequest, user: User, **kwargs: Any) -> None:
    if user.is_on_roster:
        return  # The computer may be shared, so its guest may be anyone.
    if GUEST_COOKIE not in request.COOKIES or DECLINE_FIELD in request.POST:
        return
    guest = guest_player(request)
    if guest.pk and request.POST.get(NAMED_GUEST_FIELD) not in (None, str(guest.pk)):
        left = _(
            "A guest played in this browser after that page was opened. Those games stay with the "
            "browser: to take them, log out and in again."
        )
        messages.info(request, left)
        return
    for notice in services.adopt_guest(guest=guest, user=user):
        messages.info(request, notice)


@receiver(user_logged_in)
def confirm_member_without_password(request: HttpRequest, user: User, **kwargs: Any) -> None:
    if not user.has_usable_password():
        confirmation.mark_confirmed(request)


@receiver(user_logged_in)
def restore_session_age(request: HttpRequest, **kwargs: Any) -> None:
    # A visitor who set out for the provider has a short session, however they log in afterwards.
    if request.session.session_key:
        request.session.set_expiry(None)


@receiver(user_logged_out)
def reset_guest_cookie_on_logout(request: HttpRequest, **kwargs: Any) -> None:
    forget_player(request)
    # If the cookie's guest still exists, their games were declined at login. The cookie is then
    # kept, so that the guest gets those games back.
    if guest_player(request).pk is None:
        del request.COOKIES[GUEST_COOKIE]


@receiver(user_logged_out)
def note_logout_for_provider(request: HttpRequest, **kwargs: Any) -> None:
    request.has_logged_out = True  # type: ignore[attr-defined]


@receiver(pre_delete, sender=User)
def erase_name(instance: User, **kwargs: Any) -> None:
    services.erase_name(user=instance)
    if not instance.is_on_roster:  # They get no mail, and are deleted by the hundred.
        mail.forget_mail_to(instance)
