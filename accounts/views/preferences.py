from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _

from accounts import services
from accounts.current_player import current_player
from accounts.forms import PreferencesForm
from accounts.languages import language_after_saving


def preferences(request: HttpRequest) -> HttpResponse:
    """A page, or for htmx the inside of a dialog that saves each change as it is made."""
    player = current_player(request)
    in_dialog = bool(request.htmx)  # type: ignore[attr-defined]
    form = PreferencesForm(player, request.POST or None)
    if form.is_valid():
        services.save_preferences(player=player, choices=form.changes)
        if in_dialog:
            return HttpResponse(status=HTTPStatus.NO_CONTENT)
        with translation.override(language_after_saving(request, player)):
            messages.success(request, _("Your preferences are saved."))
        return redirect("today")
    return render(
        request,
        "accounts/preferences.html",
        {"form": form, "in_dialog": in_dialog},
        status=HTTPStatus.BAD_REQUEST if form.errors else HTTPStatus.OK,
    )
