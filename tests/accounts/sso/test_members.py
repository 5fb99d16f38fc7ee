"""Linking, life without a password, and a site that offers none."""

from datetime import timedelta

import pytest

from accounts import services
from accounts.errors import NeedsOwnAccount
from accounts.models import Identity, User
from accounts.sso import identities
from accounts.sso.provider import Person
from core.site_settings import site_settings
from game.services.groups import leagues
from scripts.visitor import PASSWORD
from tests.accounts.sso.test_login import who
from tests.rosters import make_class, scan_card
from tests.support import TODAY, Web, make_member, run_jobs


def link(provider, web, **person):
    web.get("/accounts/sso/link/")
    web.submit("main > form", password=PASSWORD)
    return web.get(provider.visit(web, **person))


@pytest.fixture
def admin(english):
    return make_member("root", is_staff=True, is_superuser=True)


def test_a_member_links_with_their_password_and_can_unlink(provider, web, guest):
    web.get("/accounts/sso/link/")
    assert "not your password" in web.submit("main form", password="wrong").says()
    page = link(provider, web, email="al@example.org")
    assert page.says("#sso-link") == "Acme Linked as al@example.org"
    assert provider.asked["prompt"] == "login"
    provider.log_in(guest)
    assert who(guest) == "(ada)"
    web.get("/accounts/sso/link/")
    assert "unlinked" in web.submit("main form", password=PASSWORD).says(".messages")
    assert not Identity.objects.exists()


def test_a_login_that_has_an_account_cannot_be_linked_to_another(provider, web, guest):
    provider.log_in(guest)
    assert "already has an account here, named Grace Hopper" in link(provider, web).says()
    assert Identity.objects.get().user.username == "Grace Hopper"


def test_an_account_is_linked_to_one_login(provider, web):
    link(provider, web)
    web.post("/accounts/sso/link/", password=PASSWORD)  # From a tab that was opened before.
    assert "Unlink that first" in web.get(provider.visit(web, sub="2")).says()
    assert Identity.objects.get().subject == "1"


def test_a_link_is_finished_only_by_the_member_who_began_it(provider, web):
    web.get("/accounts/sso/link/")
    web.submit("main > form", password=PASSWORD)
    User.objects.update(is_active=False)
    assert "nothing was linked" in web.get(provider.visit(web)).says()
    assert not Identity.objects.exists()


def test_a_roster_member_cannot_link(provider, ada):
    _league, sam = make_class(ada, "Sam")
    assert scan_card(sam).get("/accounts/sso/link/").status == 403
    with pytest.raises(NeedsOwnAccount):
        identities.link(user=sam, person=Person("1", ["Sam"], email="", proved_at=None))


def test_the_only_way_in_cannot_be_unlinked(provider, guest):
    provider.log_in(guest)
    assert "no other way" in guest.post("/accounts/sso/link/", unlink="1").says()
    assert Identity.objects.exists()


def test_a_member_without_a_password_renames_gets_a_token_and_deletes(provider, guest, ada, clock):
    provider.log_in(guest)
    guest.get("/accounts/")
    assert "is taken" in guest.edit("main > form", username="Ada").says(".errorlist")
    guest.edit("main > form", username="Amazing Grace")
    guest.get("/accounts/token/")
    token = guest.submit("main form").says("#token")
    clock.shift(timedelta(days=80))
    bearer = {"Authorization": f"Bearer {token}"}
    assert Web().get("/api/game/statistics", headers=bearer).status == 200
    for address in ("/accounts/token/", "/accounts/delete/"):
        guest.get(address)
        assert "Log in again to confirm" in guest.submit("main > form:not([id])").says()
    guest.submit("#log-in-again")
    assert provider.log_in(guest, guest.address).says("h1") == "Delete your account"
    guest.submit("main form")
    assert (User.objects.get(), Identity.objects.count()) == (ada.user, 0)


def test_without_passwords_only_staff_can_use_one(provider, guest, ada, admin, settings):
    settings.PASSWORD_LOGIN = False
    for address in ("/accounts/login/", "/accounts/signup/"):
        assert not guest.get(address).select("[type=password]")
    assert "no longer uses passwords" in guest.log_in("ada").says()
    assert "uses no passwords" in guest.sign_up("eve").says()
    credentials = {"username": "ada", "password": PASSWORD}
    assert guest.client.post("/api/auth/login", credentials, "application/json").status_code == 401
    assert Web(ada).get("/accounts/password/").status == 403
    guest.post("/admin/login/", username="root", password=PASSWORD)
    assert who(guest) == "(root)"


def test_without_passwords_only_staff_are_sent_a_reset_mail(provider, ada, admin, inbox, settings):
    settings.PASSWORD_LOGIN = False
    for player in (ada, admin):
        Web().post("/accounts/forgot/", email=player.user.email)
    run_jobs()
    assert [mail["To"] for mail in inbox] == ["root@example.org"]


def test_passwords_come_back_if_the_provider_is_removed(guest, ada, settings):
    settings.PASSWORD_LOGIN = False
    guest.log_in("ada")
    assert who(guest) == "(ada)"


def test_an_admins_link_lets_in_a_member_who_has_not_linked(provider, guest, ada, settings):
    settings.PASSWORD_LOGIN = False
    guest.get(address := services.reset_link_path(ada.user))
    assert (guest.page.says("h1"), guest.page.select("[type=password]")) == ("Log in as ada", [])
    assert guest.submit("main form").says("h1") == "Link Acme"
    guest.submit("main form")
    guest.get(provider.visit(guest))
    assert Identity.objects.get().user == ada.user
    assert "expired" in Web().get(address).says("h1")


def test_an_admin_finds_who_has_not_linked_and_can_unlink(provider, admin, ada):
    provider.log_in(Web())
    web = Web(admin)
    unlinked = web.get(web.get("/admin/settings/").select_one("#settings a[href*=linked]")["href"])
    assert unlinked.says(".field-name") == "ada"
    assert web.get("/admin/accounts/user/?linked=yes").says(".field-name") == "Grace Hopper"
    chosen = [ada.user_id, Identity.objects.get().user_id]
    page = web.post("/admin/accounts/user/", action="unlink_provider", _selected_action=chosen)
    assert ("unlinked: 1" in page.says(".messagelist"), Identity.objects.count()) == (True, 0)


def test_the_host_chooses_in_site_settings(provider, admin, ada, english):
    own = leagues.create_league(user=admin.user, name="Office", word_list=english, today=TODAY)
    leagues.create_league(user=ada.user, name="Private", word_list=english, today=TODAY)
    web = Web(admin)
    page = web.get("/admin/settings/")
    assert page.says("[name=sso_league_id] option") == "None Office"
    assert "1 member has not linked" in page.says("#settings")
    assert page.says("#callback code") == "http://testserver/accounts/sso/callback/"
    web.edit("#settings", sso_signups="on", sso_league_id=own.pk, password_login=None)
    chosen = site_settings()
    assert (chosen.sso_signups, chosen.sso_league_id, chosen.password_login) == (
        True,
        own.pk,
        False,
    )


def test_an_admin_without_a_password_is_warned_and_cannot_turn_them_off(provider, guest):
    provider.log_in(guest)
    User.objects.update(is_staff=True, is_superuser=True)
    assert "No admin has a password" in guest.get("/admin/").says("body")
    guest.get("/admin/settings/")
    assert "Set a password" in guest.edit("#settings", password_login=None).says(".errorlist")
