"""Download my data."""

from django.http import HttpRequest, HttpResponse, JsonResponse

from accounts.visitors import current_player
from game.services import downloads
from game.views.common import csv_download


def everything(request: HttpRequest) -> HttpResponse:
    return JsonResponse(
        downloads.everything_of(current_player(request)),
        json_dumps_params={"indent": 2, "ensure_ascii": False},
        headers={"Content-Disposition": 'attachment; filename="wordhall.json"'},
    )


def games(request: HttpRequest) -> HttpResponse:
    rows = (
        (game | {"guesses": " ".join(game["guesses"]), "hints": "; ".join(game["hints"])}).values()
        for game in downloads.games_of(current_player(request))
    )
    return csv_download("wordhall-games.csv", [downloads.GAME_COLUMNS, *rows])
