from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from accounts.sso.provider import callback_url
from config.admin.pages import site_page
from config.admin.sso_form import SsoFieldsMixin
from config.site_forms import SiteForm
from core import logo
from core.forms import ChangesOnlyMixin
from core.models import SavedSettings
from core.site_settings import save_site_settings, site_settings


class SettingsForm(ChangesOnlyMixin, SsoFieldsMixin, SiteForm):
    logo = forms.FileField(
        label=_("Logo"),
        help_text=_("A PNG, JPEG, GIF or WebP picture, best square. It shows beside the name."),
        required=False,
        widget=forms.FileInput({"accept": ",".join(logo.CONTENT_TYPES)}),
    )
    remove_logo = forms.BooleanField(label=_("Remove the logo"), required=False)
    contact = forms.CharField(
        label=_("Contact"),
        help_text=_("Whom to ask for an account or a password reset: a name, an email or a link."),
        max_length=SavedSettings._meta.get_field("contact").max_length,
        required=False,
    )
    starts_in_own_language = forms.BooleanField(
        label=_("Newcomers start on their own language’s words"),
        help_text=_("Only while the five-letter English list is the default."),
        required=False,
    )
    field_order = ["site_name", "logo", "remove_logo", "contact"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["logo"].show_hidden_initial = False
        if not site_settings().logo_digest:
            del self.fields["remove_logo"]

    def clean_logo(self) -> bytes:
        upload = self.cleaned_data["logo"]
        if image := upload.read() if upload else b"":
            logo.check_logo(image)
        return image

    def settings_changes(self) -> dict[str, object]:
        changes = self.changes
        image, remove = changes.pop("logo", b""), changes.pop("remove_logo", False)
        return changes | logo.logo_changes(image) if image or remove else changes


def site_settings_page(request: HttpRequest) -> HttpResponse:
    form = SettingsForm(request.POST or None, request.FILES or None, request=request)
    if form.is_valid():
        if changes := form.settings_changes():
            save_site_settings(changes)
            messages.success(request, _("The settings are saved, and in effect."))
        else:
            messages.info(request, _("Nothing was changed."))
        return redirect("admin:settings")
    return site_page(
        request, "settings", title=_("Site settings"), form=form, callback_url=callback_url(request)
    )
