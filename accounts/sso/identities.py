"""The account of a provider's user: finding it, making it, and linking one that exists."""

import re
import unicodedata
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts import services, signals
from accounts.models import Identity, Player, User
from accounts.sso.provider import Person
from core import rate_limits
from core.errors import Conflict, Refusal
from core.site_settings import site_settings

_LONGEST_NAME = 50  # Leaves room for a number.
_TRIES = 3


class Arrival(NamedTuple):
    user: User
    is_new: bool
    notices: list[str]


def find_or_create(*, person: Person, address: str) -> Arrival:
    """`address` is the visitor's IP address."""
    for _try in range(_TRIES):
        if identity := _identities().filter(subject=person.subject).select_related("user").first():
            if not identity.user.is_active:
                raise Refusal(_("Your account on this site has been deactivated."))
            _identities().filter(pk=identity.pk).exclude(label=person.label).update(
                label=person.label
            )
            return Arrival(identity.user, is_new=False, notices=[])
        # Another login may have taken the name, or made this very account, a moment ago.
        with suppress(IntegrityError, ValidationError):
            return _create(person, address)
    raise Conflict(_("Your account could not be made just now. Try again."))


def link(*, user: User, person: Person) -> None:
    services.require_own_account(user)
    with transaction.atomic():
        Player(user_id=user.pk).lock_for_update()
        if _identities().filter(user=user).exclude(subject=person.subject).exists():
            raise Conflict(_("Your account is linked to another login there. Unlink that first."))
        identity, _is_new = Identity.objects.get_or_create(
            {"user": user, "label": person.label},
            issuer=settings.OIDC_ISSUER,
            subject=person.subject,
        )
    if identity.user_id != user.pk:
        taken = _(
            "That login already has an account here, named %s. To link it to this one, log in "
            "with it and delete or unlink that account first."
        )
        raise Conflict(taken % identity.user)


def can_unlink(user: User) -> bool:
    return user.has_usable_password() and user.may_use_password


def unlink(*, user: User) -> None:
    if not can_unlink(user):
        raise Refusal(_("It stays linked, since you would have no other way to log in."))
    _identities().filter(user=user).delete()


def unlinked_members() -> QuerySet[User]:
    """Those who could no longer log in if passwords were turned off."""
    ordinary = User.objects.filter(is_active=True, is_staff=False, roster_name="")
    return ordinary.exclude(identities__issuer=settings.OIDC_ISSUER)


def _identities() -> QuerySet[Identity]:
    return Identity.objects.filter(issuer=settings.OIDC_ISSUER)


@transaction.atomic
def _create(person: Person, address: str) -> Arrival:
    chosen = site_settings()
    if not (chosen.signups_open or chosen.sso_signups):
        closed = _(
            "This site is not taking new members. If you have an account here, link %s to it: log "
            "in with your password, or ask an admin for a link that logs you in."
        )
        raise Refusal(closed % chosen.sso_name)
    rate_limits.count_use("signups_per_address", address)
    user = services.create_member(username=_free_name(person), email=_free_email(person))
    user.identities.create(issuer=settings.OIDC_ISSUER, subject=person.subject, label=person.label)
    replies = signals.joined_by_sso.send(User, user=user)
    return Arrival(user, is_new=True, notices=[notice for _receiver, notice in replies if notice])


def _is_taken(name: str) -> bool:
    return (User.objects.named(name) | User.objects.with_email(name)).exists()


def _free_name(person: Person) -> str:
    nameless = pgettext("a username for someone who has given none", "Player")
    wanted = next(filter(None, map(_as_username, person.names)), nameless)
    names = (wanted if number == 1 else f"{wanted} {number}" for number in count(1))
    return next(name for name in names if not _is_taken(name))


def _as_username(name: str) -> str:
    # Other players see it, so an email address loses its domain.
    name = unicodedata.normalize("NFKC", name).partition("@")[0].replace("’", "'")
    # A username cannot hold combining marks, and without them a Hindi or Thai name is misspelt.
    if any(unicodedata.category(character).startswith("M") for character in name):
        return ""
    return " ".join(re.sub(r"[^\w.+' -]", "", name).split())[:_LONGEST_NAME].strip()


def _free_email(person: Person) -> str:
    with suppress(ValidationError):
        User._meta.get_field("email").run_validators(person.email)
        return "" if _is_taken(person.email) else person.email
    return ""
