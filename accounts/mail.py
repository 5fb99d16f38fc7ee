"""Mail to members. It goes through the outbox, so a slow or absent mail server holds up no page."""

import smtplib
from datetime import UTC, datetime, timedelta

from django.conf import settings
from django.core.mail import send_mail
from django.template.loader import render_to_string
from django.urls import get_script_prefix
from django.utils import timezone, translation
from django.utils.translation import gettext_lazy as _

from accounts.current_player import member_player
from accounts.languages import language_of
from accounts.models import User
from accounts.services import reset_link_path
from core import outbox
from core.models import Job
from core.site_settings import site_settings

# After this long, as when an old backup is restored, nobody is waiting for the mail any more.
_RESET_WANTED_FOR = timedelta(days=1)


def can_send_mail() -> bool:
    # With any host name allowed, a stranger could choose where the link in the mail leads.
    return bool(settings.EMAIL_HOST) and "*" not in settings.ALLOWED_HOSTS


def request_reset_mail(*, user: User, site_url: str) -> None:
    """`site_url` is where the site's pages start, such as https://example.org/words/."""
    send_reset_mail.add(
        user_id=user.pk,
        site_url=site_url,
        asked_at=timezone.now().timestamp(),
        language=language_of(member_player(user)),
    )


@outbox.job("reset_mail", _("A password reset mail"))
def send_reset_mail(user_id: int, site_url: str, asked_at: float, language: str = "en") -> None:
    """The link is made only now, so that neither the database nor a backup ever holds it."""
    user = User.objects.filter(pk=user_id, is_active=True).exclude(email="").first()
    if user is None or timezone.now() > datetime.fromtimestamp(asked_at, UTC) + _RESET_WANTED_FOR:
        return
    link = site_url + reset_link_path(user).removeprefix(get_script_prefix())
    context = {"user": user, "link": link, "site_name": site_settings().name}
    with translation.override(language):
        subject = " ".join(render_to_string("accounts/reset_subject.txt", context).split())
        body = render_to_string("accounts/reset_mail.txt", context)
    try:
        send_mail(subject, body, None, [user.email])
    except smtplib.SMTPRecipientsRefused as error:
        ((code, _reply),) = error.recipients.values()
        if code < 500:  # Such as greylisting, which asks for another try.
            raise smtplib.SMTPException(f"The mail server put it off with code {code}.") from None
        # The server's own words would keep the address in the outbox and the log.
        raise outbox.GiveUp(
            f"The mail server refused member {user_id}'s address ({code})."
        ) from None
    except OSError as error:
        raise smtplib.SMTPException(f"{advice_on(error)} ({error})") from error


def forget_mail_to(user: User) -> None:
    """For an account that is being deleted. A failed job's error may quote its address."""
    unsent = Job.objects.filter(state__in=[Job.State.WAITING, Job.State.FAILED])
    unsent.filter(kind=send_reset_mail.name, arguments__user_id=user.pk).delete()


def send_test_mail(address: str) -> None:
    """Send at once, so that the admin who asked sees the mail server's answer."""
    name = site_settings().name
    body = _("This is a test from %s. Since it has arrived, the site's mail settings work.")
    send_mail(_("A test from %s") % name, body % name, None, [address])


def advice_on(error: Exception) -> str:
    """Name the settings to check after a failure to send."""
    if isinstance(error, smtplib.SMTPAuthenticationError | UnicodeError):
        return str(_("Check WORDHALL_SMTP_USER and WORDHALL_SMTP_PASSWORD."))
    if isinstance(error, smtplib.SMTPSenderRefused) or not isinstance(error, OSError):
        return str(_("Check WORDHALL_MAIL_FROM, and whether the mail server needs a login."))
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        return str(_("Check the address, and whether the mail server needs a login."))
    return str(_("Check WORDHALL_SMTP_HOST, WORDHALL_SMTP_PORT and WORDHALL_SMTP_SECURITY."))
