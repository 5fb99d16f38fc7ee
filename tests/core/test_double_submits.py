import pytest
from django.contrib.auth.tokens import default_token_generator
from django.utils.http import urlsafe_base64_encode

from accounts.cookies import cookie_name
from accounts.models import User
from core import double_submits
from core.models import Submission
from game.models import Challenge, League
from game.services.groups import leagues
from scripts.visitor import PASSWORD
from tests.support import TODAY, Web, make_member, set_daily
from tests.threads import tabs, together

NEW = {"new_password1": "nine amber doors", "new_password2": "nine amber doors"}
ZOE = {"username": "zoe", "email": "zoe@example.org", "password": PASSWORD}


@pytest.fixture
def guest(english):
    return Web(enforce_csrf_checks=True)


@pytest.fixture
def web(ada):
    return Web(ada, enforce_csrf_checks=True)


@pytest.fixture(params=[False, True], ids=["first reply lost", "first reply's cookies kept"])
def twice(request):
    def send(browser, address, selector="main form", **fields):
        browser.get(address)
        page = browser.submit_twice(selector, first_arrives=request.param, **fields)
        assert page.status == 200
        return page

    return send


def test_signing_up(twice, guest, english):
    set_daily(english, "solar")
    guest.get("/")
    guest.guess("solar")
    page = twice(guest, "/accounts/signup/", **ZOE)
    assert page.says(".messages").count("Welcome, zoe.") == 1
    assert page.select("#logout")
    assert page.says(".figures").startswith("Played 1")


def test_logging_in_and_out(twice, ada, guest):
    assert twice(guest, "/accounts/login/", username="ada", password=PASSWORD).select("#logout")
    assert not twice(guest, "/", "#logout").select("#logout")


def test_setting_a_password(twice, ada, guest):
    uid = urlsafe_base64_encode(str(ada.user_id).encode())
    link = f"/accounts/reset/{uid}/{default_token_generator.make_token(ada.user)}/"
    page = twice(guest, link, **NEW)
    assert (page.says(".messages"), bool(page.select("#logout"))) == ("Your password is set.", True)


def test_changing_a_password(twice, web):
    page = twice(web, "/accounts/password/", old_password=PASSWORD, **NEW)
    assert (page.says("h1"), page.says(".messages")) == (
        "Your account",
        "Your password is changed.",
    )


def test_deleting_an_account(twice, web):
    page = twice(web, "/accounts/delete/", password=PASSWORD)
    assert (web.address, page.says(".messages")) == ("/", "Your account and its games are deleted.")


def test_starting_a_league(twice, web):
    twice(web, "/leagues/new/", name="Club")
    assert web.address == League.objects.get().get_absolute_url()


def test_making_and_deleting_a_challenge(twice, guest):
    twice(guest, "/challenges/new/", word="marta")
    assert guest.address == Challenge.objects.get().get_absolute_url()
    assert "is deleted" in twice(guest, guest.address, ".confirm form").says(".messages")


@pytest.mark.parametrize(
    ("page", "action", "said"),
    [
        ("leave", "", "You have left Club."),
        ("manage", "remove", "Replace the link"),
        ("manage", "hand-over", "owner"),
        ("manage", "delete", "The league is deleted."),
    ],
)
def test_changing_a_league(twice, ada, web, english, page, action, said):
    league = leagues.create_league(user=ada.user, name="Club", word_list=english, today=TODAY)
    bob = make_member("bob").user
    leagues.join_league(user=bob, token=league.invite_token)
    reply = twice(web, f"/leagues/{league.pk}/{page}/", do=action, member=bob.pk)
    assert said in reply.says(".messages")


def test_a_hint(twice, guest):
    assert len(twice(guest, "/", "#tools", do="hint").select("#hints p")) == 1


@pytest.mark.django_db(transaction=True)
def test_copies_that_arrive_together_all_get_the_one_account(guest):
    copies = tabs(guest, "/accounts/signup/", 4)
    pages = together(lambda tab: tab.submit("main form", **ZOE), copies)
    assert [page.says("#logout") for page in pages] == ["(zoe)"] * 4
    assert User.objects.count() == 1


def test_the_same_values_from_a_new_page_are_a_new_action(web):
    for _ in range(2):
        web.get("/leagues/new/")
        web.submit("main form", name="Club")
    assert League.objects.count() == 2


def test_a_page_can_send_earlier_values_again_after_others(web):
    form = web.get("/challenges/new/")
    for word in ("marta", "piotr", "marta"):
        web.page = form
        web.submit("main form", word=word)
    assert Challenge.objects.count() == 3


def test_a_refused_form_is_judged_afresh(web, monkeypatch):
    form = web.get("/leagues/new/")
    with monkeypatch.context() as patch:
        patch.setattr(leagues, "MAX_LEAGUES_PER_MEMBER", 0)
        assert "which is the limit" in web.submit("main form", name="Club").says()
    web.page = form
    assert web.submit("main form", name="Club").says("h1") == "Club"


def test_another_browser_is_not_given_the_first_ones_login(ada, guest):
    other = Web(enforce_csrf_checks=True)
    other.get("/")
    other.page = guest.get("/accounts/login/")
    guest.submit("main form", username="ada", password=PASSWORD)
    assert other.submit("main form", username="ada", password=PASSWORD).status == 403
    assert cookie_name("session") not in other.client.cookies


def test_a_copy_takes_over_from_a_first_that_died(web, clock):
    form = web.get("/leagues/new/")
    web.submit("main form", name="Club")
    League.objects.all().delete()
    Submission.objects.update(location="")
    clock.shift(double_submits.LONGEST_WAIT)
    web.page = form
    assert web.submit("main form", name="Club").says("h1") == "Club"


def test_submissions_hold_no_guests_secret_and_are_soon_forgotten(web, clock):
    web.get("/")
    web.submit("#logout")
    web.get("/challenges/new/")
    web.submit("main form", word="marta")
    stored = list(Submission.objects.values())
    secret = web.client.cookies[cookie_name("guest")].value
    assert (len(stored), secret in str(stored)) == (
        2,
        False,
    )
    clock.shift(double_submits.REMEMBERED_FOR)
    double_submits.forget_old_submissions()
    assert not Submission.objects.exists()


def test_any_form_clears_old_submissions_without_waiting_for_the_night(web, clock):
    for name in ("Club", "Office"):
        clock.shift(double_submits.REMEMBERED_FOR)
        web.get("/leagues/new/")
        web.submit("main form", name=name)
    assert Submission.objects.count() == 1
