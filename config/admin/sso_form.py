"""The site settings that apply once a provider is set up."""

from typing import Any

from django import forms
from django.db.models import Q
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext

from accounts.current_player import current_member
from accounts.sso import identities
from core.site_settings import locked_fields, site_settings
from game.models import League


class SsoFieldsMixin(forms.Form):
    sso_signups = forms.BooleanField(
        label=_("The provider’s users can always join"),
        help_text=_(
            "Even while sign-ups are closed. Tick it only if you would admit everyone whom the "
            "provider lets through."
        ),
        required=False,
    )
    sso_league_id = forms.TypedChoiceField(
        label=_("The league that they enter"),
        help_text=_("When their account is made. You can choose among your own leagues."),
        coerce=int,
        empty_value=None,
        required=False,
    )
    password_login = forms.BooleanField(label=_("Offer passwords too"), required=False)

    def __init__(self, *args: Any, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.admin, now = current_member(request), site_settings()
        if not now.sso_name:
            for name in SsoFieldsMixin.base_fields:
                del self.fields[name]
            return
        own = Q(pk__in=self.admin.memberships.values("league")) | Q(pk=now.sso_league_id or 0)
        leagues = dict(League.objects.filter(own).order_by("name").values_list("pk", "name"))
        no_league = pgettext("no league", "None")
        self.fields["sso_league_id"].choices = [("", no_league), *leagues.items()]  # type: ignore[attr-defined]
        if "signups_open" not in locked_fields():
            self.fields["signups_open"].help_text = _("Through the provider too.")
        if "password_login" not in locked_fields():
            self.fields["password_login"].help_text = _advice_on_passwords()

    def clean_password_login(self) -> bool:
        is_offered: bool = self.cleaned_data["password_login"]
        is_turned_off = not is_offered and "password_login" in self.changed_data
        if is_turned_off and not self.admin.has_usable_password():
            raise forms.ValidationError(
                _("Set a password on your account page first, for when the provider is down.")
            )
        return is_offered


def _advice_on_passwords() -> str:
    advice = _("Staff can always log in with theirs, at the admin’s own address.")
    if not (unlinked := identities.unlinked_members().count()):
        return str(advice)
    warning = ngettext(
        "%d member has not linked the provider, and cannot log in without passwords.",
        "%d members have not linked the provider, and cannot log in without passwords.",
        unlinked,
    )
    address = reverse("admin:accounts_user_changelist", query={"linked": "no"})
    return format_html('{} <a href="{}">{}</a>', advice, address, warning % unlinked)
