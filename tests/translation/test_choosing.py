"""Which language a page is in."""

import pytest
from django.conf import settings
from django.utils import translation

from accounts.models import Player
from core.logo import logo_changes
from core.site_settings import save_site_settings
from game.services.groups import leagues
from tests.support import TODAY, make_member, play_daily


def in_language(language, message):
    with translation.override(language):
        translated = translation.gettext(message)
    assert translated != message
    return translated


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        ("de-CH,de;q=0.9,en;q=0.8", "de"),
        ("es-419", "es"),
        ("pt-PT", "pt-br"),
        ("pt", "pt-br"),
        ("nl,fr;q=0.8", "fr"),
        ("en-GB,ru;q=0.5", "en"),
        ("ja", "en"),
        ("", "en"),
        ("../../x;q=", "en"),
    ],
)
def test_the_browser_picks_the_language(browser_in, asked, given):
    page = browser_in(asked).get("/")
    assert page.html["lang"] == page.response["Content-Language"] == given
    assert "Accept-Language" in page.response["Vary"]


def test_a_guests_preference_overrides_it_until_it_is_set_back(browser_in):
    guest = browser_in("de")
    for chosen, given in (("tr", "tr"), ("", "de")):
        guest.get("/preferences/")
        page = guest.edit("main form", language=chosen)
        assert page.html["lang"] == guest.get("/nowhere/").html["lang"] == given
        assert in_language(given, "Your preferences are saved.") in page.says("body")


def test_a_members_preference_holds_on_every_device_from_the_login_on(browser_in, ada):
    Player.objects.update(language="ru")
    web = browser_in("fr")
    assert web.log_in("ada").html["lang"] == "ru"
    assert web.submit("#logout").html["lang"] == "fr"


def test_a_guest_keeps_the_preference_at_sign_up(browser_in):
    guest = browser_in("de")
    guest.get("/preferences/")
    guest.edit("main form", language="es")
    assert guest.sign_up("bob").html["lang"] == "es"


def test_a_guests_preference_does_not_replace_a_members(browser_in, ada):
    Player.objects.update(language="fr")
    guest = browser_in("de")
    guest.get("/preferences/")
    guest.edit("main form", language="ru")
    assert guest.log_in("ada").html["lang"] == "fr"


def test_a_language_that_the_site_lacks_is_refused_or_passed_over(browser_in, ada):
    web = browser_in("de", ada)
    web.get("/preferences/")
    assert web.edit("main form", language="xx").select(".errorlist")
    Player.objects.update(language="xx")
    assert web.get("/").html["lang"] == "de"


def test_djangos_own_cookie_is_another_sites_business(browser_in):
    guest = browser_in("de")
    guest.client.cookies["django_language"] = "fr"
    assert guest.get("/").html["lang"] == "de"


def test_no_language_is_left_active_for_the_next_request(browser_in, ada):
    Player.objects.update(language="ru")
    browser_in("de", ada).get("/")
    assert translation.get_language() == "en"


@pytest.mark.parametrize("address", ["/healthz", "/logo", "/manifest.webmanifest"])
def test_what_is_the_same_for_everyone_reads_no_session(browser_in, ada, address):
    save_site_settings(
        logo_changes((settings.STATICFILES_DIRS[0] / "icons/icon-192.png").read_bytes())
    )
    response = browser_in("de", ada).client.get(address)
    assert response.status_code == 200
    assert not response.wsgi_request.session.accessed
    assert not response.cookies


def test_a_poll_is_in_the_language_of_its_page(browser_in, ada, english):
    league = leagues.create_league(user=ada.user, name="Club", word_list=english, today=TODAY)
    web, polls = browser_in("en", ada), {}
    for language in ("de", "ru"):
        Player.objects.update(language=language)
        polls[language] = web.get(league.get_absolute_url()).select_one("#live")["hx-get"]
    play_daily(ada, 2)
    for language, address in polls.items():
        reply = web.client.get(address, headers={"HX-Request": "true"})
        assert in_language(language, "Points") in reply.text


def test_a_reminder_at_the_login_is_in_the_members_language(guest, ada, english):
    Player.objects.update(language="de")
    owner = make_member("bob").user
    league = leagues.create_league(user=owner, name="Club", word_list=english, today=TODAY)
    guest.get(league.invitation_url)
    assert in_language("de", "You are invited to %s.") % "Club" in guest.log_in("ada").says("body")
