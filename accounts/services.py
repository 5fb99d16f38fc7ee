"""Changes to accounts, shared by the pages and the API."""

from collections.abc import Mapping
from typing import Any

from axes.models import AccessAttempt
from django.contrib.admin.models import LogEntry
from django.contrib.auth.password_validation import validate_password
from django.contrib.auth.tokens import default_token_generator
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from accounts import signals
from accounts.errors import NeedsOwnAccount, NoPasswords, OnlyAdmin, SignupsClosed
from accounts.models import Player, User, name_key
from core import rate_limits
from core.site_settings import site_settings


def require_open_signups() -> None:
    if not site_settings().signups_open:
        raise SignupsClosed
    if not site_settings().password_login:
        raise NoPasswords


def require_own_account(user: User) -> None:
    """Refuse a roster member, whose account is run by their league's owner."""
    if user.is_on_roster:
        raise NeedsOwnAccount


def create_member(
    *,
    username: str,
    email: str = "",
    password: str | None = None,
    country: str = "",
    receive_updates: bool = False,
) -> User:
    """Make an account, which needs only a name. A ValidationError names the fields at fault."""
    user = User(username=username, email=email, country=country, receive_updates=receive_updates)
    user.full_clean(exclude=["password"])
    if password is not None:
        try:
            validate_password(password, user)
        except ValidationError as error:
            raise ValidationError({"password": error}) from error
    user.set_password(password)  # None sets an unusable password.
    _save_member(user)
    return user


def sign_up(*, address: str, **details: Any) -> User:
    """Make an account for a visitor at this IP address. `details` are those of `create_member`."""
    require_open_signups()
    rate_limits.count_use("signups_per_address", address)
    return create_member(**details)


def update_member(*, user: User, changes: Mapping[str, object]) -> None:
    require_own_account(user)
    for name, value in changes.items():
        setattr(user, name, value)
    _save_member(user, update_fields=list(changes))


def _save_member(user: User, update_fields: list[str] | None = None) -> None:
    try:
        with transaction.atomic():
            user.save(update_fields=update_fields)
    except IntegrityError:
        user.clean()  # Raises a ValidationError if someone has just taken the username or email.
        raise


def require_another_admin(*, leaving: User) -> None:
    if User.objects.includes_every_admin([leaving]):
        raise OnlyAdmin


def make_staff_if_in_group(*, user: User) -> bool:
    """Make a user who is in a group staff, since a group's permissions work only in the admin.

    Return whether the user was changed.
    """
    if user.is_staff or not user.groups.exists():
        return False
    update_member(user=user, changes={"is_staff": True})
    return True


def end_staff_if_in_no_group(*, user: User) -> bool:
    """The reverse, unless the user has other business in the admin."""
    others = user.user_permissions.exclude(codename="make_rosters")
    if not user.is_staff or user.is_superuser or user.groups.exists() or others.exists():
        return False
    update_member(user=user, changes={"is_staff": False})
    return True


def reset_link_path(user: User) -> str:
    uid, token = (
        urlsafe_base64_encode(str(user.pk).encode()),
        default_token_generator.make_token(user),
    )
    return reverse("password_reset_confirm", args=[uid, token])


@transaction.atomic
def delete_account(*, user: User) -> None:
    require_another_admin(leaving=user)
    # A move in progress ends first, and later ones are refused. A member who has never played is
    # given a player for this, which a first move would have to wait for too.
    Player(user_id=user.pk).lock_for_update()
    signals.account_closing.send(User, user=user)
    user.delete()


def erase_name(*, user: User) -> None:
    """Take a member's name and email out of the records that outlive the account."""
    about = {"content_type": ContentType.objects.get_for_model(User), "object_id": str(user.pk)}
    LogEntry.objects.filter(**about).update(object_repr=f"Deleted member {user.pk}")
    AccessAttempt.objects.filter(username__in=[user.username_key, name_key(user.email)]).delete()


@transaction.atomic
def adopt_guest(*, guest: Player, user: User) -> list[str]:
    """Move a guest's games, and the preferences that the guest changed, to the account."""
    if not Player.objects.select_for_update().filter(pk=guest.pk).first():
        return []
    member = Player(user_id=user.pk).lock_for_update()
    for name in guest.chosen_preferences:
        # A member may be unable to read a guest's language, or the warning that it would move.
        if not (name == "language" and member.language):
            setattr(member, name, getattr(guest, name))
    member.save(update_fields=Player.PREFERENCES)
    replies = signals.guest_logged_in.send(Player, guest=guest, member=member)
    guest.delete()
    return [notice for _receiver, notice in replies if notice]


@transaction.atomic
def save_preferences(*, player: Player, choices: Mapping[str, object]) -> None:
    if player.user and choices.get("is_listed"):
        require_own_account(player.user)
    stored = player.lock_for_update()
    changed = [name for name, value in choices.items() if getattr(stored, name) != value]
    for name, value in choices.items():
        setattr(stored, name, value)
        setattr(player, name, value)
    stored.save(update_fields=changed)
    signals.preferences_changed.send(Player, player=stored, changed=changed)
