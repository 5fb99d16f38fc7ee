"""The list of someone's live rounds, and a round's results."""

from functools import cache

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from accounts.current_player import current_member, current_player
from game.models import Game, LiveRound
from game.services.groups.live import phases, rounds, seats
from game.services.groups.live.errors import NoSuchRound
from game.services.groups.live.scores import Line
from game.services.groups.sets.set_reports import NOT_BEGUN, Mark
from game.views.live.screens import Screen

_PAGE_SIZE = 30


def my_rounds(request: HttpRequest) -> HttpResponse:
    hosted = LiveRound.objects.filter(host=request.user.pk or 0)
    own = (hosted | seats.rounds_of(current_player(request))).worth_listing()
    page = Paginator(own, _PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "game/live/list.html", {"page": page})


def results(request: HttpRequest, round_id: int) -> HttpResponse:
    screen = Screen(request, phases.find(round_id))
    if not screen.is_host and (screen.seat is None or screen.seat.is_removed):
        raise NoSuchRound
    lines = screen.scores.lines
    if not screen.live_round.shows_rankings:
        seen = lines if screen.is_host else filter(None, [screen.own_line])
        lines = sorted(seen, key=lambda line: line.seat.name_key)
    rows = _rows(lines, len(screen.scores.words))
    return render(request, "game/live/results.html", screen.context | {"rows": rows})


@login_required
def delete(request: HttpRequest, round_id: int) -> HttpResponse:
    if request.method != "POST":
        return redirect("live_results", round_id)
    rounds.delete_round(host=current_member(request), round_id=round_id)
    messages.success(request, _("The live round is deleted."))
    return redirect("live_rounds")


def _rows(lines: list[Line], size: int) -> list[tuple[Line, SafeString]]:
    """Each line with its cells, which are too many for a template's loop."""

    @cache
    def cell(mark: Mark) -> str:
        return f"<td>{render_to_string('game/pieces/set_mark.html', {'mark': mark}).strip()}</td>"

    def mark_of(line: Line, number: int) -> Mark:
        if not (result := line.results.get(number)):
            return NOT_BEGUN
        return Mark(Game.Result.WON, result.guesses) if result.is_won else Mark(Game.Result.LOST)

    numbers = range(1, size + 1)
    return [(line, mark_safe("".join(cell(mark_of(line, n)) for n in numbers))) for line in lines]
