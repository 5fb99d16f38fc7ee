import time
from datetime import timedelta

import pytest
from joserfc.jwk import ECKey

from accounts.models import Identity, User
from core.models import SavedSettings
from core.site_settings import save_site_settings
from game.models import Game
from game.services.groups import leagues
from scripts.servers import free_port
from tests.support import TODAY, Web, set_daily

METADATA = "/.well-known/openid-configuration"


def who(web):
    return web.get("/").says("#logout")


@pytest.fixture
def league(ada, english):
    return leagues.create_league(user=ada.user, name="<Office>", word_list=english, today=TODAY)


def test_a_first_login_makes_an_account_that_later_ones_find(provider, guest, clock):
    page = provider.log_in(guest, email="grace@example.org", email_verified=True)
    assert page.says(".messages") == "Welcome, Grace Hopper. Change your name"
    assert provider.asked["code_challenge_method"] == "S256"
    other = Web()
    provider.log_in(other, name="Another Name", email="new@example.org")
    clock.shift(timedelta(days=30))
    assert who(guest) == who(other) == "(Grace Hopper)"
    user = User.objects.get()
    assert (user.email, user.has_usable_password()) == ("grace@example.org", False)


def test_an_account_is_never_matched_by_email_name_or_another_issuer(provider, guest, ada):
    ada.user.identities.create(issuer="https://elsewhere.example.org", subject="1")
    provider.log_in(guest, name="ADA", email="ada@example.org", email_verified=True)
    assert (who(guest), User.objects.get(username="ADA 2").email) == ("(ADA 2)", "")


@pytest.mark.parametrize(
    ("person", "name"),
    [
        ({"name": "Zoë O’Neil <b>(IT)</b>\0"}, "Zoë O'Neil bITb"),
        ({"name": None, "preferred_username": "jo@corp.example.org"}, "jo"),
        ({"name": "💥", "email": "kim@example.org"}, "kim"),
        ({"name": "राहुल शर्मा", "preferred_username": "rahul"}, "rahul"),
        ({"name": ["odd"]}, "Player"),
        ({"name": "x" * 300}, "x" * 50),
    ],
)
def test_any_name_becomes_a_username_and_an_unchecked_email_is_dropped(
    provider, guest, person, name
):
    provider.log_in(guest, **person)
    assert User.objects.values_list("username", "email").get() == (name, "")


@pytest.mark.parametrize("is_declined", [False, True])
def test_a_guests_games_come_along_unless_declined(provider, guest, english, is_declined):
    set_daily(english, "solar")
    guest.get("/")
    guest.guess("solar")
    provider.begin(guest, **({"not_my_games": "on"} if is_declined else {}))
    guest.get(provider.visit(guest))
    assert Game.objects.filter(player__user=None).exists() == is_declined


def test_an_invitation_carries_through(provider, guest, league):
    page = provider.log_in(guest, league.invitation_url)
    assert (page.says("h1"), league.memberships.count()) == ("<Office>", 2)
    assert "invited" not in page.says(".messages")


def test_new_members_enter_the_hosts_league_once(provider, guest, league):
    save_site_settings({"sso_league_id": league.pk})
    assert "You are in the league <Office>" in provider.log_in(guest).says(".messages")
    leagues.leave_league(user=Identity.objects.get().user, league_id=league.pk)
    provider.log_in(Web())
    assert league.memberships.count() == 1


def test_a_full_or_deleted_league_keeps_nobody_out(provider, league, monkeypatch):
    save_site_settings({"sso_league_id": league.pk})
    monkeypatch.setattr(leagues, "MAX_MEMBERS", 1)
    assert "This league is full" in provider.log_in(Web()).says(".messages")
    league.delete()
    assert "Welcome" in provider.log_in(Web(), sub="2").says(".messages")


def test_a_league_with_a_deleted_ones_id_gets_no_new_members(provider, league):
    league_id = league.pk
    save_site_settings({"sso_league_id": league_id})
    league.delete()
    league.pk = league_id
    league.save()
    assert SavedSettings.objects.get().sso_league_id is None
    provider.log_in(Web())
    assert not league.memberships.exists()


def test_closed_sign_ups_hold_unless_the_host_says_otherwise(provider, guest, settings):
    settings.SIGNUPS_OPEN, settings.REQUIRE_LOGIN = False, True
    page = provider.log_in(guest)
    assert (page.status, "not taking new members" in page.says()) == (403, True)
    settings.OIDC_SIGNUPS = True
    provider.log_in(guest, "/accounts/signup/")
    settings.OIDC_SIGNUPS = False
    provider.log_in(other := Web())
    assert who(guest) == who(other) == "(Grace Hopper)"


def test_a_deactivated_member_stays_out(provider, guest):
    provider.log_in(Web())
    User.objects.update(is_active=False)
    assert "deactivated" in provider.log_in(guest).says()
    assert (who(guest), User.objects.count()) == ("", 1)


def test_next_stays_on_this_site(provider, guest):
    provider.begin(guest, next="https://example.net/")
    assert guest.client.get(provider.visit(guest))["Location"] == "/"


def test_a_callback_works_once_and_only_in_the_browser_that_began_it(provider, guest):
    provider.begin(guest)
    address, other = provider.visit(guest), Web()
    assert (other.get(address).status, who(other)) == (400, "")
    guest.get(address)
    assert guest.get(address).says("h1") == "Puzzle 211"
    guest.submit("#logout")
    assert (guest.get(address).status, who(guest)) == (400, "")


@pytest.mark.parametrize(
    "claims",
    [{"aud": "another"}, {"iss": "https://example.net"}, {"nonce": "old"}, {"exp": 1}, {"sub": ""}],
)
def test_an_id_token_that_is_not_ours_is_refused(provider, guest, claims):
    provider.claims = claims
    assert "could not agree" in provider.log_in(guest).says()
    assert not User.objects.exists()


def test_an_id_token_signed_by_another_key_is_refused(provider, guest):
    provider.key = ECKey.generate_key("P-256")
    assert (provider.log_in(guest).status, User.objects.count()) == (502, 0)


@pytest.mark.parametrize(
    ("path", "fault", "said"),
    [
        ("/token", (503, ""), "Acme is not answering"),
        ("/token", (401, {"error": "invalid_client"}), "could not agree"),
        ("/token", (200, {"access_token": "a"}), "could not agree"),
        ("/token", (200, []), "could not agree"),
        ("/keys", (200, {"keys": 3}), "could not agree"),
        (METADATA, (200, {"issuer": "https://example.net"}), "could not agree"),
    ],
)
def test_a_faulty_provider_gives_a_page_that_leads_back(provider, guest, path, fault, said):
    provider.begin(guest, "/accounts/login/?next=/stats/")
    provider.faults = {path: fault}
    page = guest.get(provider.visit(guest))
    assert (page.status, said in page.says()) == (502, True)
    assert page.select_one("#log-in-again")["href"] == "/accounts/login/?next=/stats/"


def test_a_provider_that_is_down_is_noticed_before_the_browser_goes_there(
    provider, guest, settings
):
    settings.OIDC_ISSUER = f"http://127.0.0.1:{free_port()}"
    assert "Acme is not answering" in provider.begin(guest).says()


def test_a_login_that_the_provider_refuses_says_so_without_its_words(provider, guest):
    provider.begin(guest)
    page = guest.get(f"{provider.visit(guest)}&error=access_denied&error_description=Call+me")
    assert ("did not let you in" in page.says(), "Call" in page.says()) == (True, False)


def test_without_a_provider_nothing_shows(guest):
    assert not guest.get("/accounts/login/").select("#sso")
    assert guest.get("/accounts/sso/callback/").status == 404


@pytest.mark.parametrize("way_out", ["/accounts/logout/", "/admin/logout/", "/accounts/delete/"])
def test_the_provider_asks_who_is_there_only_after_a_logout(provider, guest, way_out):
    provider.log_in(guest)
    assert "prompt" not in provider.asked
    User.objects.update(is_staff=True)
    guest.post(way_out, sent="1")
    provider.log_in(guest)
    assert provider.asked["prompt"] == "login"


@pytest.mark.parametrize(("minutes_ago", "is_confirmed"), [(1, True), (11, False)])
def test_a_login_that_the_provider_only_remembered_confirms_nothing(
    provider, guest, minutes_ago, is_confirmed
):
    provider.claims = {"auth_time": int(time.time()) - 60 * minutes_ago}
    provider.log_in(guest)
    assert bool(guest.post("/accounts/token/", sent="1").select("#token")) == is_confirmed


def test_a_password_login_after_an_unfinished_one_lasts_as_long_as_any(provider, guest, ada, clock):
    provider.begin(guest)
    guest.log_in("ada")
    clock.shift(timedelta(days=30))
    assert who(guest) == "(ada)"


def test_a_second_login_tab_leads_on(provider, ada):
    web = Web(ada, enforce_csrf_checks=True, HTTP_REFERER="/accounts/login/?next=/stats/")
    assert web.post("/accounts/sso/").says("h1") == "Statistics"


def test_a_login_dated_in_the_future_confirms_no_longer_than_any(provider, guest, clock):
    provider.claims = {"auth_time": int(time.time()) + 3_600}
    provider.log_in(guest)
    clock.shift(timedelta(minutes=11))
    assert "Log in again to confirm" in guest.post("/accounts/token/", sent="1").says()


def test_one_checked_email_does_not_vouch_for_another(provider, guest):
    provider.claims = {"email": "grace@example.org", "email_verified": True}
    provider.log_in(guest, email="other@example.org")
    assert User.objects.get().email == ""


def test_new_accounts_are_limited_and_returning_members_are_not(provider, guest, settings):
    settings.HOURLY_LIMITS = settings.HOURLY_LIMITS | {"signups_per_address": 1}
    provider.log_in(Web())
    assert "Too many" in provider.log_in(guest, sub="2", name="Alan").says()
    provider.log_in(guest)
    assert (who(guest), User.objects.count()) == ("(Grace Hopper)", 1)


def test_visits_to_the_provider_are_limited(provider, guest, settings):
    settings.HOURLY_LIMITS = settings.HOURLY_LIMITS | {"sso_logins_per_address": 1}
    assert [provider.begin(guest).status for _try in range(2)] == [200, 429]
