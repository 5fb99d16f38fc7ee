import unicodedata
from collections.abc import Collection
from typing import Any, ClassVar

from django.conf import settings
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import AbstractUser
from django.contrib.auth.models import UserManager as BaseUserManager
from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import connection, models, transaction
from django.db.models import Q
from django.db.models.functions import Coalesce, Lower, NullIf
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_countries.fields import CountryField

from core import raw
from core.errors import NotLoggedIn
from core.locks import lock_rows
from core.site_settings import site_settings


class AccountGone(NotLoggedIn):
    def __init__(self) -> None:
        super().__init__(_("This account has just been deleted, so nothing was changed."))


class GuestGone(NotLoggedIn):
    def __init__(self) -> None:
        super().__init__(_("Your games have just moved to your account. Reload the page to go on."))


def name_key(name: str) -> str:
    """Return the form in which two names count as the same."""
    return unicodedata.normalize("NFKC", name).strip().casefold()


def display_name_of(user: str) -> Coalesce:
    """`User.display_name` for a query. `user` is the path to the user, such as "player__user"."""
    return Coalesce(NullIf(f"{user}__roster_name", models.Value("")), f"{user}__username")


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        """Find a member by username, else by email, in any letter case."""
        name = username or ""
        found = self.named(name).first() or self.with_email(name).first()
        if found is None:
            raise self.model.DoesNotExist
        return found

    def create_superuser(
        self, username: str, email: str | None = None, password: str | None = None, **fields: Any
    ) -> "User":
        if email and self.with_email(email).exists():
            raise ValidationError(
                _(
                    "That email already has an account. Give this admin another; it can then "
                    "make that account an admin too, under Users."
                )
            )
        return super().create_superuser(username, email, password, **fields)

    def admins(self) -> models.QuerySet["User"]:
        return self.filter(is_active=True, is_staff=True, is_superuser=True)

    def includes_every_admin(self, leaving: Collection["User"]) -> bool:
        """Whether these users include all of the site's admins. False if it has none."""
        admins = self.admins()
        return admins.exists() and not admins.exclude(pk__in=[u.pk for u in leaving]).exists()

    def find_active(self, pk: int) -> "User | None":
        query = "SELECT u.* FROM accounts_user u WHERE u.id = %s AND u.is_active"
        return raw.first(self.raw(query, [pk]))

    def named(self, username: str) -> models.QuerySet["User"]:
        return self.filter(username_key=name_key(username))

    def with_email(self, email: str) -> models.QuerySet["User"]:
        # Written to match the unique index, which `iexact` would not use.
        lowered = self.exclude(email="").alias(lower_email=Lower("email"))
        return lowered.filter(lower_email=Lower(models.Value(email.strip())))


class User(AbstractUser):
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]

    username = models.CharField(
        _("username"),
        max_length=60,
        unique=True,
        validators=[
            RegexValidator(
                r"^[\w.@+'-]+( [\w.@+'-]+)*\Z",
                _("Use only letters, digits, single spaces and . @ + - _ '"),
            )
        ],
    )
    # A case-folded copy, so that Émile and émile cannot both sign up. An index on lower() would not
    # do, because SQLite's lower() knows only ASCII.
    username_key = models.TextField(unique=True, editable=False)
    email = models.EmailField(_("email"), blank=True)
    country = CountryField(_("country"), blank=True)
    receive_updates = models.BooleanField(_("news by email"), default=False)
    # An API token holds this number, and stops working when it rises.
    token_version = models.PositiveIntegerField(default=0, editable=False)
    # Set only for someone whom a league's owner has put on its roster. Two rosters may share a
    # name, so such a member's username is made up, and is never shown.
    roster_name = models.CharField(pgettext_lazy("a person's", "name"), max_length=60, blank=True)

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        verbose_name = _("user")
        verbose_name_plural = _("users")
        constraints = [
            models.UniqueConstraint(Lower("email"), condition=~Q(email=""), name="unique_email"),
            # The league's owner can log in as a roster member, who must therefore hold no power.
            models.CheckConstraint(
                condition=Q(roster_name="")
                | Q(
                    email="",
                    is_staff=False,
                    is_superuser=False,
                    password__startswith=UNUSABLE_PASSWORD_PREFIX,
                ),
                name="roster_member_has_only_a_card",
            ),
        ]
        permissions = [("make_rosters", "Can make rosters while sign-ups are closed")]

    def __str__(self) -> str:
        return self.display_name

    @property
    def is_on_roster(self) -> bool:
        return bool(self.roster_name)

    @property
    def may_use_password(self) -> bool:
        """Staff always may, so that a provider that is down cannot lock the admin out."""
        return self.is_staff or site_settings().password_login

    @property
    def identity(self) -> "Identity | None":
        """Who the member is at the site's present provider."""
        issuer = settings.OIDC_ISSUER
        return self.identities.filter(issuer=issuer).first() if issuer else None

    @property
    def is_linked(self) -> bool:
        return self.identity is not None

    @property
    def display_name(self) -> str:
        """The name that people see."""
        return self.roster_name or self.username

    def save(self, **kwargs: Any) -> None:
        self.username_key = name_key(self.username)
        if "username" in (kwargs.get("update_fields") or ()):
            kwargs["update_fields"] = {*kwargs["update_fields"], "username_key"}
        with transaction.atomic():
            if not self._state.adding:
                self._lock_or_refuse()
            super().save(**kwargs)

    def _lock_or_refuse(self) -> None:
        # The player is locked first, as everywhere, since receivers go on to change standings.
        lock_rows(Player.objects.filter(user=self))
        # Otherwise Django would store a deleted account again.
        if not lock_rows(User.objects.filter(pk=self.pk)):
            raise AccountGone

    def clean(self) -> None:
        """Refuse a username or email that is another member's username or email."""
        super().clean()
        messages = {
            "username": _("That username is taken."),
            "email": _("That email already has an account."),
        }
        taken = {
            field: ValidationError(message, code="unique")
            for field, message in messages.items()
            if (value := getattr(self, field))
            and (User.objects.named(value) | User.objects.with_email(value))
            .exclude(pk=self.pk)
            .exists()
        }
        if taken:
            raise ValidationError(taken)

    def validate_constraints(self, exclude: Collection[str] | None = None) -> None:
        # `clean` checks the email. In a race Django's own check would show the constraint's name.
        super().validate_constraints({*(exclude or ()), "email"})

    def get_full_name(self) -> str:
        return self.display_name

    def get_short_name(self) -> str:
        return self.display_name


class Identity(models.Model):
    """Who a member is at an OpenID provider. An email address never identifies anyone."""

    user = models.ForeignKey(User, models.CASCADE, related_name="identities", db_index=False)
    issuer = models.TextField()
    subject = models.CharField(max_length=255)
    # Their email or name there at the last login, so that a member can see whose login is linked.
    label = models.CharField(max_length=255, blank=True)
    linked_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["issuer", "subject"], name="one_account_per_identity"),
            models.UniqueConstraint(fields=["user", "issuer"], name="one_identity_per_provider"),
        ]

    def __str__(self) -> str:
        return f"User {self.user_id} at {self.issuer}"


class PlayerManager(models.Manager["Player"]):
    def find_member(self, user: User) -> "Player | None":
        return raw.first(
            self.raw("SELECT p.* FROM accounts_player p WHERE p.user_id = %s", [user.pk])
        )

    def lock(self, pk: int | None) -> None:
        """Lock a player's row, so that their writes run one at a time. Lock it before any game."""
        if connection.features.has_select_for_update:
            list(self.select_for_update(no_key=True).filter(pk=pk or 0).values_list("pk"))

    def find_guest(self, key: str) -> "Player | None":
        return raw.first(
            self.raw("SELECT p.* FROM accounts_player p WHERE p.guest_key = %s", [key])
        )


class Player(models.Model):
    """Whoever owns games and preferences: a member, or a guest known by a cookie."""

    class Theme(models.TextChoices):
        SYSTEM = "system", _("Automatic")
        LIGHT = "light", _("Light")
        DARK = "dark", _("Dark")

    class Layout(models.TextChoices):
        # The stored value is from when every list's own keyboard was QWERTY.
        OWN = "qwerty", _("Each language’s own")
        QWERTY = "us", "QWERTY"
        AZERTY = "azerty", "AZERTY"
        QWERTZ = "qwertz", "QWERTZ"
        DVORAK = "dvorak", "Dvorak"

    PREFERENCES = (
        "language",
        "theme",
        "high_contrast",
        "hard_mode",
        "keyboard_layout",
        "time_zone",
    )

    user = models.OneToOneField(User, models.CASCADE, null=True, blank=True)
    # A digest of the cookie, so that a copy of the database cannot pose as a guest.
    guest_key = models.CharField(max_length=64, unique=True, null=True, blank=True)
    # What a guest is called by the makers of the sets and challenges that they play.
    guest_name = models.CharField(pgettext_lazy("a person's", "name"), max_length=60, blank=True)
    # Of the interface, or empty for the browser's.
    language = models.CharField(_("language"), max_length=10, blank=True, db_default="", default="")
    theme = models.CharField(_("theme"), max_length=10, choices=Theme, default=Theme.SYSTEM)
    high_contrast = models.BooleanField(_("high contrast"), default=False)
    hard_mode = models.BooleanField(_("hard mode"), default=False)
    keyboard_layout = models.CharField(
        _("keyboard"), max_length=10, choices=Layout, default=Layout.OWN
    )
    time_zone = models.CharField(_("time zone"), max_length=64, blank=True)
    # The slug of the list that a member last opened, or empty for the site's default.
    chosen_list = models.CharField(max_length=50, blank=True, editable=False)
    is_listed = models.BooleanField(_("show me on leaderboards"), default=True)
    created_at = models.DateTimeField(default=timezone.now)

    objects = PlayerManager()

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(user__isnull=True, guest_key__isnull=False)
                | Q(user__isnull=False, guest_key__isnull=True),
                name="player_is_member_or_guest",
            ),
        ]

    def __str__(self) -> str:
        return self.user.display_name if self.user else self.guest_name or str(_("A guest"))

    @property
    def is_nameless(self) -> bool:
        return self.user_id is None and not self.guest_name

    @property
    def chosen_preferences(self) -> list[str]:
        """The names of the preferences that differ from a new player's."""
        defaults = Player()
        return [name for name in self.PREFERENCES if getattr(self, name) != getattr(defaults, name)]

    def ensure_saved(self) -> "Player":
        """Return this player's row, creating it if this visitor has never written anything."""
        if self.pk:
            return self
        with transaction.atomic():
            owner: dict[str, Any] = {"user_id": self.user_id, "guest_key": self.guest_key}
            player, is_new = Player.objects.get_or_create(**owner)
            if is_new and self.user_id and not User.objects.filter(pk=self.user_id).exists():
                raise AccountGone
        return player

    def lock_for_update(self) -> "Player":
        """Save the player if need be, and lock their row until this transaction ends."""
        try:
            return Player.objects.select_for_update(no_key=True).get(pk=self.ensure_saved().pk)
        except Player.DoesNotExist:
            raise (AccountGone if self.user_id else GuestGone) from None
