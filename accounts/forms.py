from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from django_countries import countries

from accounts import services
from accounts.confirmation import ConfirmIdentityMixin
from accounts.current_player import zone_names
from accounts.models import Player, User
from core.forms import ChangesOnlyMixin
from core.site_settings import site_settings


def password_field(autocomplete: str, **options: Any) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(strip=False, widget=widget, **options)


def _country_field(**options: Any) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=_("Country"),
        choices=lambda: [("", _("Not given")), *countries],
        required=False,
        **options,
    )


class SignupForm(forms.ModelForm[User]):
    password = password_field(
        "new-password",
        label=_("Password"),
        help_text=_("At least 8 characters, and not an easy one to guess."),
    )
    country = _country_field(help_text=_("Optional. Shown on leaderboards."))
    field_order = ["username", "email", "password", "country"]

    class Meta:
        model = User
        fields = ["username", "email", "country"]
        field_classes = {"username": auth_forms.UsernameField}
        widgets = {"email": forms.EmailInput({"autocomplete": "email"})}
        help_texts = {
            "username": _("Other players see this name."),
            "email": _("For logging in and resetting your password. Other players never see it."),
        }

    def __init__(self, data: Any = None) -> None:
        super().__init__(data)
        self.fields["email"].required = True

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        names = {name: self.cleaned_data.get(name, "") for name in ("username", "email")}
        validate_password(password, User(**names))
        return password

    def sign_up(self, **details: Any) -> User | None:
        """Make the account, or return None and leave the reasons on the form."""
        if self.is_valid():
            try:
                return services.sign_up(**self.cleaned_data, **details)
            except ValidationError as error:
                self.add_error(None, error)
        return None


class LoginForm(auth_forms.AuthenticationForm):
    error_messages = auth_forms.AuthenticationForm.error_messages | {
        "invalid_login": _("That name and password do not match an account."),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Django would cut the field to a username's length, which an email may exceed.
        self.fields["username"] = auth_forms.UsernameField(
            label=_("Username or email"),
            max_length=User._meta.get_field("email").max_length,
            widget=forms.TextInput({"autofocus": not site_settings().sso_name}),
        )


class LoginByLinkForm(forms.Form):
    """A reset link's form where no password could be used. The login spends the link."""

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user

    def save(self) -> User:
        return self.user


class ConfirmIdentityForm(ConfirmIdentityMixin, forms.Form):
    password = password_field("current-password", label=_("Your password"))


class PasswordChangeForm(ConfirmIdentityMixin, auth_forms.PasswordChangeForm):
    password_field_name = "old_password"

    def clean_old_password(self) -> str:
        return str(self.cleaned_data["old_password"])  # The mixin checks it.


class AccountForm(ConfirmIdentityMixin, ChangesOnlyMixin, forms.ModelForm[User]):
    password_field_name = "current_password"
    country = _country_field()
    current_password = password_field(
        "current-password",
        label=_("Your password"),
        required=False,
        help_text=_("Needed only to change your email."),
    )

    class Meta:
        model = User
        fields = ["username", "email", "country", "receive_updates"]
        field_classes = SignupForm.Meta.field_classes
        help_texts = {"username": SignupForm.Meta.help_texts["username"]}
        widgets = SignupForm.Meta.widgets

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["email"].required = bool(self.instance.email)
        # The provider names its new members, so those who log in through it may rename.
        if not self.instance.is_linked:
            del self.fields["username"]
        # Only the API's registration can turn this on, so the page only offers to turn it off.
        if not self.instance.receive_updates:
            del self.fields["receive_updates"]

    def needs_confirming(self) -> bool:
        return "email" in self.changed_data  # Whoever controls it can reset the password.

    def save_changes(self) -> bool:
        """Return False, with the reason on the form, if the email was taken a moment ago."""
        changes = {name: self.changes[name] for name in self.changes.keys() & self.Meta.fields}
        try:
            services.update_member(user=self.instance, changes=changes)
        except ValidationError as error:
            self.add_error(None, error)
        return not self.errors


def zone_choices() -> list[tuple[str, str]]:
    places = sorted(name for name in zone_names() if "/" in name and not name.startswith("Etc/"))
    return [(name, name.replace("_", " ")) for name in ["UTC", *places]]


class PreferencesForm(ChangesOnlyMixin, forms.ModelForm[Player]):
    language = forms.ChoiceField(
        label=_("Language"),
        choices=lambda: [("", _("Automatic: this browser’s")), *settings.LANGUAGES],
        required=False,
        help_text=_("For the site’s own text. To play other words, choose a list above the board."),
    )
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        choices=lambda: [("", _("Automatic: this device's")), *zone_choices()],
        required=False,
        help_text=_("A new puzzle arrives at midnight in this zone."),
    )

    class Meta:
        model = Player
        fields = [
            "hard_mode",
            "language",
            "theme",
            "high_contrast",
            "keyboard_layout",
            "time_zone",
            "is_listed",
        ]
        widgets = {"theme": forms.RadioSelect}
        help_texts = {
            "hard_mode": _(
                "Each guess must use the greens and yellows so far. It starts with your next "
                "unplayed game. Turning it off also ends it for games in progress."
            ),
            "high_contrast": _("Orange and blue tiles, and stronger lines."),
            "keyboard_layout": _("A language with letters beyond A to Z keeps its own."),
        }

    def __init__(self, player: Player, data: Any = None) -> None:
        # The form fills in a copy, so that the service can tell what changed.
        current = {name: getattr(player, name) for name in self.Meta.fields}
        super().__init__(data, instance=Player(**current))
        if player.user is None or player.user.is_on_roster:
            del self.fields["is_listed"]
