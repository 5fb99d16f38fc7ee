from datetime import timedelta

import pytest

from accounts.models import User
from core import outbox
from core.models import Job
from scripts.servers import free_port
from tests.support import run_jobs


@pytest.fixture
def _asked(ada, guest, inbox):
    guest.post("/accounts/forgot/", email="ada@example.org")


pytestmark = pytest.mark.usefixtures("_asked")


@pytest.mark.parametrize("fault", ["down", "greylisting"])
def test_a_mail_is_sent_once_the_mail_server_takes_it(inbox, settings, clock, fault):
    if fault == "down":
        settings.EMAIL_PORT = free_port()
    inbox.reply = "450 Try later"
    run_jobs()
    assert (len(inbox), Job.objects.get().state) == (0, "waiting")
    assert ("WORDHALL_SMTP_HOST" if fault == "down" else "450") in Job.objects.get().error
    settings.EMAIL_PORT, inbox.reply = inbox.port, None
    clock.shift(outbox.RETRY_DELAYS[0])
    run_jobs()
    assert (len(inbox), Job.objects.get().state) == (1, "done")


def test_an_address_that_does_not_exist_is_not_tried_again_or_recorded(inbox, caplog):
    inbox.reply = "550 ada@example.org is unknown"
    run_jobs()
    stored = Job.objects.values().get()
    assert (stored["state"], "(550)" in stored["error"]) == ("failed", True)
    assert "ada@example.org" not in f"{stored} {caplog.text}"
    assert "/reset/" not in str(stored)


@pytest.mark.parametrize("event", ["deleted", "deactivated", "too late"])
def test_a_mail_that_nobody_waits_for_is_dropped(ada, inbox, clock, event):
    if event == "deleted":
        ada.user.delete()
    elif event == "deactivated":
        User.objects.update(is_active=False)
    else:
        clock.shift(timedelta(days=2))
    run_jobs()
    assert (len(inbox), Job.objects.exclude(state="done").count()) == (0, 0)
