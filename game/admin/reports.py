from django.contrib import admin, messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from accounts.visitors import current_member
from game.admin.base import OnePageAdmin, add_to_history, admin_page
from game.models import Report
from game.services import reports, schedule
from game.views.common import whole_number


@admin.register(Report)
class ReportAdmin(OnePageAdmin[Report]):
    def show(self, request: HttpRequest) -> HttpResponse:
        groups = reports.open_groups(editor=current_member(request))
        return admin_page(self, request, "reports", {"title": _("Reports"), "groups": groups})

    @transaction.atomic
    def act(self, request: HttpRequest) -> str:
        editor, agree = current_member(request), "agree" in request.POST
        report = reports.find_report(whole_number(request.POST.get("report")) or 0)
        if "reveal" in request.POST and report.puzzle:
            schedule.reveal(editor=editor, word_list=report.word_list, day=report.puzzle.number)
            done = _("Revealed the word of %s.") % report.puzzle.date
        else:
            reports.settle(editor=editor, report=report, agree=agree)
            # Other editors read the history, so it ties no word to a day.
            what = _("a daily answer") if report.puzzle else report.word
            if not agree:
                done = _("Dismissed the reports about %s.") % what
            elif report.kind == Report.Kind.MISSING:
                done = _("Accepted %s as a guess.") % what
            else:
                done = _("Made %s a guess only.") % what
        add_to_history(request, report.word_list, done)
        messages.success(request, done)
        return ""
