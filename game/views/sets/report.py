"""A set's report, which only its maker sees."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.current_player import current_member
from core import polling
from game.services.groups.sets import set_reports, word_sets
from game.services.words import lists
from game.views import hidden_words
from game.views.addresses import reachable_url
from game.views.sets import report_grid

_HARDEST_SHOWN = 5
_ROUNDS_SHOWN = 5
_POLL_SECONDS = 3
_CELLS_PER_EXTRA_SECOND = 2_000  # A whole school's grid is too costly to draw every few seconds.


@login_required
def report(request: HttpRequest, set_id: int) -> HttpResponse:
    return render(request, "game/sets/report.html", _live_context(request, set_id))


@polling.unless_unchanged(set_reports.read_revision)
@login_required
def changes(request: HttpRequest, set_id: int) -> HttpResponse:
    """What an open report polls."""
    return render(request, "game/sets/report/live.html", _live_context(request, set_id))


@login_required
def set_from_missed(request: HttpRequest, set_id: int) -> HttpResponse:
    user = current_member(request)
    word_set = word_sets.own_set(user=user, set_id=set_id)
    # The redirect after a login can arrive here as a GET, which must change nothing.
    if request.method != "POST":
        return redirect(word_set)
    if made := set_reports.create_from_missed(user=user, word_set=word_set):
        messages.success(request, _("Here is the new set. Pass its link on, or assign it."))
        return redirect(made)
    messages.info(request, _("Nobody has missed a word, so no set was made."))
    return redirect(word_set)


def _live_context(request: HttpRequest, set_id: int) -> dict[str, Any]:
    # Read first, so that whatever changes while the page is built is fetched by the next poll.
    revision = set_reports.read_revision(set_id)
    word_set = word_sets.own_set(user=current_member(request), set_id=set_id)
    found = set_reports.report_of(word_set)
    played = [each for each in found.hardest_first if each.tally.finished]
    return {
        "word_set": word_set,
        "language_name": lists.language_name(word_set.language),
        "link": reachable_url(request, word_set.play_url),
        "report": found,
        "hardest": played[:_HARDEST_SHOWN],
        "easier": played[_HARDEST_SHOWN:],
        "tables": report_grid.tables(word_set, found),
        "live_rounds": word_set.live_rounds.exclude(number=0).order_by("-pk")[:_ROUNDS_SHOWN],
        "legend": report_grid.LEGEND,
        "hides_words": hidden_words.hides_words(request),
        "page_address": word_set.get_absolute_url(),
        "poll_address": polling.poll_address(
            request,
            reverse("set_changes", args=[set_id]),
            revision=revision,
            query=hidden_words.poll_query(request),
        ),
        "poll_seconds": (
            _POLL_SECONDS + len(found.lines) * len(found.words) // _CELLS_PER_EXTRA_SECOND
        ),
    }
