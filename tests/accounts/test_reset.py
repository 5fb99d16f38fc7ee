import re

import pytest

from accounts.models import Player, User
from accounts.services import reset_link_path
from tests.support import Web, make_editor, make_member, run_jobs

NEW = "nine amber doors"


def use_once(link):
    web = Web()
    web.get(link)
    assert web.submit("main form", new_password1=NEW, new_password2=NEW).select("#logout")
    assert "expired" in Web().get(link).says("h1")
    assert Web().log_in("ada", NEW).select("#logout")


def test_resetting_by_mail(ada, guest, inbox):
    for email in ("ADA@example.org", "nobody@example.org"):
        assert guest.post("/accounts/forgot/", email=email).says("h1") == "Check your email"
    assert not inbox  # The page does not wait for the mail server.
    run_jobs()
    (mail,) = inbox
    assert (mail["To"], mail["Subject"]) == ("ada@example.org", "Reset your Wordhall password")
    use_once(re.search(r"http://\S+", mail.get_content())[0])


@pytest.mark.parametrize(("preference", "word"), [("", "Passwort"), ("ru", "парол")])
def test_the_mail_is_in_the_members_language_or_else_the_browsers(ada, inbox, preference, word):
    Player.objects.update(language=preference)
    Web(headers={"Accept-Language": "de"}).post("/accounts/forgot/", email="ada@example.org")
    run_jobs()
    (mail,) = inbox
    assert word in mail["Subject"]
    assert word in mail.get_content()
    use_once(re.search(r"http://\S+", mail.get_content())[0])


@pytest.mark.parametrize("limit", ["reset_mails_per_recipient", "reset_mails_per_address"])
def test_reset_mails_are_limited(ada, guest, inbox, settings, limit):
    settings.HOURLY_LIMITS = settings.HOURLY_LIMITS | {limit: 2}
    statuses = [guest.post("/accounts/forgot/", email="ada@example.org").status for _ in range(3)]
    run_jobs()
    assert (statuses, len(inbox)) == ([200, 200, 429], 2)


def test_no_mail_is_sent_while_any_host_name_is_allowed(ada, guest, inbox, settings):
    settings.ALLOWED_HOSTS = ["*"]
    assert "Ask an admin" in guest.post("/accounts/forgot/", email="ada@example.org").says()
    run_jobs()
    assert not inbox


def test_without_mail_an_admin_issues_a_link(ada, guest):
    assert "Ask an admin" in guest.get("/accounts/forgot/").says()
    action = {"action": "issue_reset_links", "_selected_action": ada.user_id}
    assert Web(make_editor()).post("/admin/accounts/user/", **action).status == 403
    admin = Web(make_member("root", is_staff=True, is_superuser=True))
    use_once(admin.post("/admin/accounts/user/", **action).says("code"))


def test_a_link_of_nobody_or_of_a_deactivated_member_has_expired(guest, ada):
    address = reset_link_path(ada.user)
    User.objects.update(is_active=False)
    for link in (address, "/accounts/reset/xx/yy/"):
        assert guest.get(link).says("h1") == "That link has expired"
