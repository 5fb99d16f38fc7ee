"""The admin's home, and what its buttons do."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from accounts import mail
from accounts.current_player import current_member
from accounts.models import User
from config.admin.warnings import site_warnings
from config.hosting import nightly
from config.version import VERSION
from core import outbox
from core.models import Job
from game.services.players import activity
from game.services.words import bundled_lists, reports
from game.views.common import whole_number

_DAYS_SHOWN = 14
_JOBS_SHOWN = 20


def overview(request: HttpRequest) -> dict[str, Any]:
    """Editors see how the site is played. Only superusers see how it is hosted."""
    user, days = current_member(request), activity.recent_activity(_DAYS_SHOWN)
    context = {
        "version": VERSION,
        "members": User.objects.filter(is_active=True).count(),
        "days": days,
        "most_games": max(day.games for day in days),
        "open_reports": reports.open_count() if user.has_perm("game.change_report") else None,
    }
    if user.has_perm("game.change_wordlist"):
        context["new_lists"] = bundled_lists.awaiting_editor()
    if not user.is_superuser:
        return context
    failures = Job.objects.exclude(error="").order_by("-pk")
    return context | {
        "warnings": site_warnings(request),
        "last_backup": next(iter(nightly.saved_backups()), None),
        "failures": [(job, outbox.label_of(job)) for job in failures[:_JOBS_SHOWN]],
        "more_failures": failures[_JOBS_SHOWN:].count(),
        "mail_server": settings.EMAIL_HOST,
    }


def send_test_mail(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":  # Logging in can lead back here.
        return redirect("admin:index")
    typed = request.POST.get("email", current_member(request).email)
    try:
        address = forms.EmailField().clean(typed)
        if settings.EMAIL_HOST:
            mail.send_test_mail(address)
            messages.success(request, _("The mail server took a test mail for %s.") % address)
        else:
            messages.error(request, _("Nothing was sent. Set WORDHALL_SMTP_HOST and restart."))
    except ValidationError:
        messages.error(request, _("Nothing was sent: “%s” is not an email address.") % typed[:100])
    except (OSError, ValueError) as error:  # SMTP and TLS errors are OSErrors.
        failure = _("Nothing was sent.")
        messages.error(request, f"{failure} {mail.advice_on(error)} ({error})")
    return redirect("admin:index")


def settle_failed_job(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        job = Job.objects.filter(
            pk=whole_number(request.POST.get("job")) or 0, state=Job.State.FAILED
        )
        if "retry" in request.POST and outbox.retry(job):
            messages.success(request, _("It is being tried again."))
        elif "dismiss" in request.POST and job.delete()[0]:
            messages.success(request, _("It is dismissed."))
        else:
            messages.info(request, _("That has been dealt with already."))
    return redirect("admin:index")
