from django.contrib import admin, messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from accounts.visitors import current_member
from game.admin.base import OnePageAdmin, add_to_history, admin_page
from game.models import Report
from game.services import reports
from game.views.moves import whole_number


@admin.register(Report)
class ReportAdmin(OnePageAdmin[Report]):
    def show(self, request: HttpRequest) -> HttpResponse:
        groups = reports.open_groups(editor=current_member(request))
        return admin_page(self, request, "reports", {"title": _("Reports"), "groups": groups})

    @transaction.atomic
    def act(self, request: HttpRequest) -> None:
        agree, report_id = "agree" in request.POST, whole_number(request.POST.get("report")) or 0
        report = reports.settle(report_id=report_id, agree=agree)
        # Anyone may still play a daily puzzle in the archive, so its word stays out of the history.
        what = _("the answer of %s") % report.puzzle.date if report.puzzle else report.word
        verb = _("Agreed with") if agree else _("Dismissed")
        done = f"{verb} “{report.get_kind_display()}”: {what}."
        add_to_history(request, report.word_list, done)
        messages.success(request, done)
