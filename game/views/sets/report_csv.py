"""A set's report as a spreadsheet: a row for each pupil, and a column for each word."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.utils.formats import localize
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.current_player import current_member
from game.models import Game
from game.services.groups.sets import set_reports, word_sets
from game.services.groups.sets.set_reports import NOT_BEGUN, Line, Mark, WordResult
from game.views.common import translated_csv_download
from game.views.hidden_words import hides_words


@login_required
def download(request: HttpRequest, set_id: int) -> HttpResponse:
    word_set = word_sets.own_set(user=current_member(request), set_id=set_id)
    report = set_reports.report_of(word_set)
    header = [
        _("Player"),
        pgettext("how many words", "Found"),
        pgettext("how many words", "Missed"),
        _("Mean guesses"),
        _("With hints"),
    ]
    header += [
        _("Word %d") % each.number if hides_words(request) else each.word.answer
        for each in report.words
    ]
    name = slugify(word_set.name, allow_unicode=True) or f"set-{set_id}"
    rows = (_row(line, report.words) for line in report.lines)
    return translated_csv_download(f"{name}.csv", [header, *rows])


def _row(line: Line, words: list[WordResult]) -> list[object]:
    tally = line.tally
    mean = localize(round(tally.mean_guesses, 1)) if tally.found else ""
    cells = (_cell(line.marks.get(each.word.pk, NOT_BEGUN)) for each in words)
    return [line.pupil.label, tally.found, tally.missed, mean, tally.with_hints, *cells]


def _cell(mark: Mark) -> int | str:
    """The guesses stay a bare number, so that a spreadsheet can add them up."""
    if mark.result == Game.Result.WON:
        return mark.guesses
    if mark.result == Game.Result.LOST:
        return _("missed, then found on a retry") if mark.is_found_on_retry else _("missed")
    return _("in progress") if mark.result else ""
