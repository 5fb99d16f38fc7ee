"""One pupil of a set's report: their progress over the weeks, and their boards."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from accounts.current_player import current_member
from core.formats import format_date, percent
from game.services.errors import NotFound
from game.services.groups.sets import pupil_records, set_pupils, word_sets
from game.services.groups.sets.pupil_records import Attempts, Week
from game.views import charts
from game.views.common import whole_number
from game.views.hidden_words import hides_words

_WEEKS_CHARTED = 8


@login_required
def pupil(request: HttpRequest, set_id: int, player_id: int) -> HttpResponse:
    """With `?word=`, only the boards of that word."""
    maker = current_member(request)
    word_set = word_sets.own_set(user=maker, set_id=set_id)
    found = set_pupils.find_pupil(word_set, player_id)
    words = pupil_records.attempts_of(word_set, found)
    context = {"word_set": word_set, "pupil": found, "hides_words": hides_words(request)}
    if "word" in request.GET:
        attempts = _chosen(words, whole_number(request.GET["word"]))
        return render(request, "game/sets/boards.html", context | {"attempts": attempts})
    weeks = pupil_records.progress_of(found, maker=maker)
    begun = [each for each in words if each.boards]
    context |= {
        "words": sorted(begun, key=_missed_then_slowest),
        "weeks": weeks,
        "points": _chart(weeks),
    }
    return render(request, "game/sets/pupil.html", context)


def _chosen(words: list[Attempts], word_id: int | None) -> Attempts:
    for attempts in words:
        if attempts.word.pk == word_id:
            return attempts
    raise NotFound(_("That word has been taken out of the set."))


def _missed_then_slowest(attempts: Attempts) -> tuple[bool, int]:
    first = attempts.boards[0].game
    return first.is_won, -first.guess_count


def _chart(weeks: list[Week]) -> list[charts.Point]:
    values = [
        (format_date(begun_on, "short_day"), tally.percent_found, percent(tally.percent_found))
        for _word_set, begun_on, tally in weeks
        if begun_on and tally.finished
    ]
    return charts.line(values[-_WEEKS_CHARTED:], low=0, high=100)
