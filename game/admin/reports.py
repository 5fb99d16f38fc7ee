from django.contrib import admin, messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.current_player import current_member
from core.formats import format_date
from game.admin.base import (
    BEGUN_PUZZLES_STAY,
    OnePageAdmin,
    add_to_history,
    admin_page,
    history_language,
    tell_side_effects,
)
from game.models import Report
from game.services.errors import Conflict
from game.services.words import reports, schedule
from game.services.words.editing import Change, Outcome
from game.views.common import whole_number

# Each button that changes the word. Any other dismisses the report.
_CHANGES = {
    "agree": Change.GUESS_ONLY,
    "mature": Change.MATURE,
    "block": Change.BLOCK,
    "withdraw": Change.BLOCK,
}


@admin.register(Report)
class ReportAdmin(OnePageAdmin[Report]):
    def show(self, request: HttpRequest) -> HttpResponse:
        groups = reports.open_groups(editor=current_member(request))
        title = pgettext("players' complaints about words", "Reports")
        return admin_page(self, request, "reports", {"title": title, "groups": groups})

    @transaction.atomic
    def act(self, request: HttpRequest) -> str:
        editor, outcome = current_member(request), Outcome()
        report = reports.find_report(whole_number(request.POST.get("report")) or 0)
        button = next((name for name in _CHANGES if name in request.POST), "dismiss")
        if "reveal" in request.POST:
            if report.puzzle is None:
                raise Conflict(_("That word is no longer a puzzle's, so it shows below."))
            schedule.reveal(editor=editor, word_list=report.word_list, day=report.puzzle.number)
            # Translators: %s is a date.
            done = _("Revealed the word of %s.") % format_date(report.puzzle.date, "date")
            history = f"Revealed the word of {report.puzzle.date}."
        else:
            if button == "dismiss":
                reports.dismiss(report)
            else:
                withdraw = button == "withdraw"
                outcome = reports.settle(
                    editor=editor, report=report, change=_CHANGES[button], withdraw=withdraw
                )
            done = _what_was_done(report, button, outcome)
            with history_language():
                history = _what_was_done(report, button, outcome)
        add_to_history(request, report.word_list, history)
        messages.success(request, done)
        if report.puzzle and button in ("block", "mature"):
            messages.info(request, BEGUN_PUZZLES_STAY)
        tell_side_effects(request, outcome)
        return ""


def _what_was_done(report: Report, button: str, outcome: Outcome) -> str:
    if button == "dismiss":
        named = _("Dismissed the reports about %(word)s.")
        unnamed = _("Dismissed the reports about a daily answer.")
    elif button == "withdraw":
        named = _(
            "Blocked %(word)s and withdrew it from its puzzle. "
            "Those who have begun keep their game."
        )
        unnamed = _(
            "Blocked a daily answer and withdrew it from its puzzle. "
            "Those who have begun keep their game."
        )
    elif not outcome.count:
        named = _("Closed the reports about %(word)s, which had been changed already.")
        unnamed = _("Closed the reports about a daily answer, which had been changed already.")
    elif button == "block":
        named, unnamed = _("Blocked %(word)s."), _("Blocked a daily answer.")
    elif button == "mature":
        named, unnamed = _("Marked %(word)s as mature."), _("Marked a daily answer as mature.")
    elif report.kind == Report.Kind.MISSING:
        return _("Accepted %(word)s as a guess.") % {"word": report.word}
    else:
        named, unnamed = _("Made %(word)s a guess only."), _("Made a daily answer a guess only.")
    # Other editors read the history, so a daily answer is not named in it.
    return unnamed if report.puzzle else named % {"word": report.word}
