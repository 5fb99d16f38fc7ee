"""Download my data."""

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _

from accounts.logged_out import login_has_ended
from accounts.visitors import current_player, current_zone
from game.services import downloads
from game.views.common import csv_download


def everything(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if _may_be_logged_out(request, has_data=player.pk is not None):
        return _to_login(request)
    return JsonResponse(
        downloads.everything_of(player, current_zone(request)),
        json_dumps_params={"indent": 2, "ensure_ascii": False},
        headers={"Content-Disposition": 'attachment; filename="wordhall.json"'},
    )


def games(request: HttpRequest) -> HttpResponse:
    played = downloads.games_of(current_player(request), current_zone(request))
    if _may_be_logged_out(request, has_data=bool(played)):
        return _to_login(request)
    rows = (
        (game | {"guesses": " ".join(game["guesses"]), "hints": "; ".join(game["hints"])}).values()
        for game in played
    )
    return csv_download("wordhall-games.csv", [downloads.GAME_COLUMNS, *rows])


def _may_be_logged_out(request: HttpRequest, *, has_data: bool) -> bool:
    """A member whose login has ended would take a guest's file for their own."""
    return not request.user.is_authenticated and (not has_data or login_has_ended(request))


def _to_login(request: HttpRequest) -> HttpResponse:
    messages.info(request, _("You are not logged in. Log in, and the download will start."))
    return redirect_to_login(request.get_full_path())
