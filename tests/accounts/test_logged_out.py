"""A form or link that is used after its member's login has ended."""

from pathlib import Path

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session

from accounts.cookies import cookie_name
from accounts.models import Player
from game.models import Challenge, Game, League
from scripts.visitor import PASSWORD
from tests.support import Web, make_member, play_daily


def end_login():
    Session.objects.all().delete()


def log_in(web, name="ada"):
    assert web.page.says("h1") == "Log in"
    return web.submit("main form", username=name, password=PASSWORD)


@pytest.mark.parametrize(
    ("address", "form", "fields", "has_acted"),
    [
        (
            "/preferences/",
            "main form",
            {"theme": "dark", "keyboard_layout": "qwerty"},
            lambda: Player.objects.filter(theme="dark"),
        ),
        ("/challenges/new/", "main form", {"word": "marta"}, Challenge.objects.all),
        ("/leagues/new/", "main form", {"name": "Club"}, League.objects.all),
        ("/daily/3/?list=en-5", "#guess-form", {"guess": "beast"}, Game.objects.all),
    ],
)
def test_a_form_leads_to_the_login_and_back_and_is_not_lost(web, address, form, fields, has_acted):
    web.get(address)
    end_login()
    assert "You were logged out" in web.submit(form, **fields).says(".messages")
    log_in(web)
    assert (web.address, has_acted().count(), Player.objects.count()) == (address, 0, 1)
    assert web.page.says("#unsent").startswith("Not saved while you were logged out: your ")
    assert not web.submit("#unsent").select("#unsent")
    assert (has_acted().count(), Player.objects.count()) == (1, 1)


@pytest.mark.parametrize(
    ("name", "origin", "is_offered"),
    [
        ("ada", "http://testserver", True),
        ("bob", "http://testserver", False),
        ("ada", "http://elsewhere.example", False),
        ("ada", "null", False),
        ("ada", None, False),
    ],
)
def test_a_form_from_before_a_new_login_is_offered_again(ada, name, origin, is_offered):
    make_member("bob")
    web = Web(ada, enforce_csrf_checks=True)
    opened = web.get("/challenges/new/")
    end_login()
    web.get("/accounts/login/")
    log_in(web, name)
    web.page, web.client.defaults = opened, {"HTTP_ORIGIN": origin} if origin else {}
    page = web.submit("main form", word="marta")
    assert (page.status, Challenge.objects.count()) == (200 if is_offered else 403, 0)
    assert bool(page.select("#unsent")) == is_offered
    if is_offered:
        web.submit("#unsent")
        assert Challenge.objects.get().answer == "marta"


def test_it_leads_back_to_the_page_that_the_form_was_on(web):
    web.get("/preferences/")
    end_login()
    web.client.defaults["HTTP_REFERER"] = "http://testserver/archive/?year=2026"
    web.submit("main form", theme="dark")
    log_in(web)
    assert web.address == "/archive/?year=2026"


@pytest.mark.parametrize("referrer", ["http://elsewhere.example/", "http://testserver//x.example/"])
def test_it_never_leads_to_another_site(web, referrer):
    web.get("/preferences/")
    end_login()
    web.client.defaults["HTTP_REFERER"] = referrer
    assert web.submit("main form").select_one("[name=next]")["value"] == "/preferences/"


def test_an_unsent_form_is_not_offered_to_another_member(web):
    make_member("bob")
    web.get("/challenges/new/")
    end_login()
    web.submit("main form", word="marta")
    assert "marta" not in log_in(web, "bob").source


def test_a_password_is_not_kept(web):
    web.get("/accounts/")
    end_login()
    web.submit("main form", email="new@example.org", current_password=PASSWORD)
    assert cookie_name("unsent") not in web.client.cookies
    assert log_in(web).says("h1") == "Your account"


def test_a_deletion_is_not_offered_again(web):
    web.post("/leagues/new/", name="Club")
    web.get(f"{web.address}manage/")
    end_login()
    web.submit("form:has([value=delete])", do="delete")
    page = log_in(web)
    assert (page.says("h1"), page.select("#unsent")) == ("Manage the league", [])
    assert League.objects.exists()


@pytest.mark.parametrize("file", ["games.csv", "everything.json"])
@pytest.mark.parametrize("keeps_cookie", [True, False])
def test_a_download_waits_for_the_login(ada, web, file, keeps_cookie):
    play_daily(ada, 2)
    end_login()
    if not keeps_cookie:
        web.client.cookies.clear()
    web.get(f"/download/{file}")
    assert "SOLAR" in log_in(web).source


def test_a_page_says_that_it_is_now_a_guests(web):
    end_login()
    page = web.get("/stats/")
    assert "You have been logged out" in page.says(".messages")
    assert page.select_one(".messages a")["href"] == "/accounts/login/?next=/stats/"


@pytest.mark.parametrize("door", ["login", "signup"])
def test_the_menu_leads_back_to_a_challenge(web, guest, door):
    web.post("/challenges/new/", word="marta")
    guest.get(guest.get(web.address).select_one(f"header a[href*={door}]")["href"])
    make_member("bob")
    name = {"login": "bob", "signup": "zoe"}[door]
    guest.submit("main form", username=name, email="zoe@example.org", password=PASSWORD)
    assert guest.address == web.address


def test_every_form_of_a_player_names_its_sender():
    folder = Path(settings.TEMPLATES[0]["DIRS"][0])
    templates = (
        path for path in folder.rglob("*.html") if "admin" not in path.relative_to(folder).parts
    )
    plain = {path.name for path in templates if "csrf_token" in path.read_text()}
    # Logging out needs no login, and an unsent form has its sender among its fields.
    # A card must log its holder in even if the last player's login has ended meanwhile.
    assert plain == {"header.html", "messages.html", "card_login.html"}
