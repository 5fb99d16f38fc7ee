"""What is amiss with how the site is hosted. Each warning says how to mend it."""

import shutil
from collections.abc import Iterator
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest
from django.template.defaultfilters import filesizeformat
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.mail import can_send_mail
from accounts.models import User
from config.hosting import nightly
from core import outbox
from core.models import Job
from core.site_settings import site_settings
from game.services.words import lists

_LITTLE_SPACE = 500 * 2**20
_OLD_BACKUP = timedelta(days=2)
_LATE_JOB = timedelta(minutes=15)


def site_warnings(request: HttpRequest) -> list[str]:
    return [*_about_the_server(request), *_about_mail(), *_about_upkeep()]


def _about_the_server(request: HttpRequest) -> Iterator[str]:
    if settings.DEBUG:
        yield _("Error pages can show answers and settings. Unset WORDHALL_DEBUG and restart.")
    if not settings.HTTPS_ORIGIN and request.headers.get("X-Forwarded-Proto") == "https":
        message = _(
            "This page came through an HTTPS proxy, behind which forms will be refused. "
            "Set WORDHALL_HTTPS_ORIGIN=https://%s and restart."
        )
        yield message % request.get_host()
    admins = User.objects.admins()
    if site_settings().sso_name and not any(admin.has_usable_password() for admin in admins):
        yield _(
            "No admin has a password, so none can log in while the provider is down. "
            "Set one on your account page."
        )
    if not lists.offered_lists():
        yield _("There is nothing to play. Under Word lists, publish a list that has answers.")


def _about_mail() -> Iterator[str]:
    chosen = site_settings()
    if settings.EMAIL_HOST and not can_send_mail():
        yield _(
            "No reset mail is sent while any host name is accepted. "
            "Set WORDHALL_ALLOWED_HOSTS to this site's name and restart."
        )
    if settings.EMAIL_HOST and settings.DEFAULT_FROM_EMAIL.endswith("@localhost"):
        yield _("Most mail servers refuse mail from localhost. Set WORDHALL_MAIL_FROM and restart.")
    if not chosen.contact and not can_send_mail() and chosen.password_login:
        yield _(
            "Someone who forgets a password is told to ask an admin, but not how. "
            "Give a contact in Site settings."
        )
    elif not chosen.contact and not (chosen.signups_open or chosen.sso_signups):
        yield _(
            "Sign-ups are closed, and newcomers cannot tell whom to ask. "
            "Give a contact in Site settings."
        )


def _about_upkeep() -> Iterator[str]:
    if (free := shutil.disk_usage(settings.DATA_DIR).free) < _LITTLE_SPACE:
        message = _("Only %(free)s is free for %(folder)s. Make room there, or play will stop.")
        yield message % {"free": filesizeformat(free), "folder": settings.DATA_DIR}
    backups = nightly.saved_backups()
    if settings.NIGHTLY_BACKUPS and backups and timezone.now() - backups[0].made_at > _OLD_BACKUP:
        yield _(
            "The newest backup here is over two days old. Make one under Backups. "
            "If you run several servers, let them share the backups folder."
        )
    pressing = Job.objects.waiting().exclude(kind__in=outbox.kinds_that_can_wait())
    if pressing.filter(run_at__lt=timezone.now() - _LATE_JOB).exists():
        yield _(
            "Background work is overdue. Look for the cause in the server's log, and restart it."
        )
