"""A host on a phone, from the set-up link to a downloaded backup."""

import re
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from config.hosting.first_admin import setup_path
from core.models import Job
from core.site_settings import save_site_settings, site_settings
from scripts.visitor import PASSWORD
from tests.browser.test_access import SCROLLS_SIDEWAYS, findings, violations
from tests.support import make_member, run_jobs

LOGO = Path(__file__).parents[2] / "static/icons/icon-512.png"


def admin_findings(table):
    found = violations(table.page, ["wcag2a", "wcag2aa"], within="#content")
    return found + ["scrolls sideways"] * table.page.evaluate(SCROLLS_SIDEWAYS)


def test_a_host_sets_up_a_site_and_takes_a_backup_home(new_table, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    host = new_table(viewport={"width": 320, "height": 568}, timezone_id="Europe/Paris")
    expect(host.open(setup_path())("[name=time_zone]")).to_have_value("Europe/Paris")
    assert findings(host) == []
    host.fill_in(username="root", password=PASSWORD, site_name="W" * 60)
    host.expect_text(".messagelist", "you are its admin")
    assert site_settings().time_zone.key == "Europe/Paris"
    Job.objects.create(kind="reset_mail", state="failed", error="SMTPException: " + "W" * 200)
    assert admin_findings(host.open("/admin/")) == []

    host.page.get_by_role("link", name="Site settings").click()
    host("[name=logo]").set_input_files(LOGO)
    expect(host("[name=logo]")).to_have_value(re.compile("logo.png"))  # The shrunk copy.
    host.page.get_by_role("button", name="Save").click()
    host.expect_text(".messagelist", "in effect")
    assert admin_findings(host) == []
    expect(host.open("/")(".wordmark img")).to_have_js_property("naturalWidth", 192)
    assert findings(host) == []

    host.open("/admin/backups/").page.get_by_role("button", name="Back up now").click()
    host.expect_text("#content", "Backing up")
    run_jobs()
    expect(host("#content table")).to_be_visible(timeout=15_000)  # The page refreshes itself.
    assert admin_findings(host) == []
    host.page.get_by_role("link", name="Download").click()
    assert admin_findings(host) == []
    host("[name=password]").fill("wrong")
    host.press("Enter")
    host.expect_text(".errorlist", "not your password")
    host("[name=password]").fill(PASSWORD)
    with host.page.expect_download() as download:
        host.press("Enter")
    assert zipfile.ZipFile(download.value.path()).testzip() is None
    expect(host(".errorlist")).to_have_count(0)


def test_a_guest_in_mid_game_is_told_when_the_site_closes(table):
    table.guess("soils")
    save_site_settings({"members_only": True})
    table.type("solar\n")
    table.expect_text("#notice", "Only members can play here now")


def test_settings_sent_after_a_logout_are_said_not_to_be_saved(new_table):
    make_member("root", is_staff=True, is_superuser=True)
    host = new_table().log_in("root").open("/admin/settings/")
    host.page.context.clear_cookies(name=re.compile("session"))
    host("[name=contact]").fill("The office")
    host.press("Enter")
    host.expect_text(".messages", "nothing was changed")
