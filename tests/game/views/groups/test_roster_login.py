import pytest

from accounts import cards
from accounts.logged_out import UNSENT_COOKIE
from accounts.models import Player, User
from game.models import Game
from game.views.groups.invitations import INVITATION_COOKIE
from game.views.list_choice import LIST_COOKIE
from tests.rosters import card_link, make_class, scan_card
from tests.support import Web, make_list, set_daily


@pytest.fixture
def league(ada, english):
    set_daily(english, "solar")
    return make_class(ada, "Sam", "Kim")[0]


@pytest.fixture
def sam(league):
    return User.objects.get(roster_name="Sam")


@pytest.fixture
def kim(league):
    return User.objects.get(roster_name="Kim")


def tap(web, league, member):
    links = web.get(league.names_url).select("#names a")
    return web.get(next(link["href"] for link in links if link.text == str(member)))


def log_in(web, league, member, secret=None):
    tap(web, league, member)
    return web.submit("#card-login", secret=secret or cards.card_secret(member).lower())


def playing(page):
    return page.says(".playing-as bdi")


@pytest.mark.parametrize("is_closed", [False, True])
def test_both_ways_in_land_on_the_leagues_page(guest, league, sam, kim, settings, is_closed):
    settings.REQUIRE_LOGIN, settings.SIGNUPS_OPEN = is_closed, not is_closed
    assert playing(log_in(guest, league, sam)) == "Sam"
    assert guest.address == league.get_absolute_url()
    assert playing(scan_card(kim, guest).page) == "Kim"
    assert guest.address == league.get_absolute_url()
    assert guest.submit("#next-player").says("#names") == "Kim Sam"


def test_the_link_may_be_typed_in_capitals_and_a_wrong_one_names_nobody(guest, league):
    assert guest.get(f"/names/{league.roster_token.upper()}/").says("#names") == "Kim Sam"
    for token in ("nothing", "ñ", "None", league.invite_token):
        assert guest.get(f"/names/{token}/").status == 404


def test_opening_a_cards_link_only_asks(web, sam):
    assert "logs ada out" in web.get(card_link(sam)).says()
    assert "logged in as ada" in web.get("/accounts/").says()


def test_a_card_still_logs_in_after_the_last_players_login_has_ended(sam, kim):
    browser = scan_card(kim)
    browser.get(card_link(sam))
    cards.renew_card(kim)
    assert playing(browser.submit("#card-login")) == "Sam"


def test_a_login_or_hand_over_that_is_sent_twice_acts_once(guest, league, sam):
    guest.get(card_link(sam))
    assert playing(guest.submit_twice("#card-login")) == "Sam"
    assert guest.submit_twice("#next-player").says("#names") == "Kim Sam"


def test_a_link_logs_in_only_its_own_roster(guest, ada, league):
    _other, stranger = make_class(ada, "Sam")
    for user in (stranger, ada.user):
        page = guest.post(f"{league.names_url}{user.pk}/", secret=cards.card_secret(user))
        assert ("not on the roster" in page.says(".messages"), playing(page)) == (True, "")


def test_a_deactivated_member_cannot_log_in(guest, league, sam):
    User.objects.filter(pk=sam.pk).update(is_active=False)
    assert guest.get(league.names_url).says("#names") == "Kim"
    assert guest.post(card_link(sam)).status == 404
    page = guest.post(f"{league.names_url}{sam.pk}/", secret=cards.card_secret(sam))
    assert not playing(page)
    assert "not on the roster any more" in page.says(".messages")


def test_wrong_secrets_lock_out_one_name_and_not_its_qr_code(guest, league, sam, kim):
    for _try in range(10):
        assert "not the secret" in log_in(guest, league, sam, "wrong").says(".errorlist")
    assert "ask for a new card" in log_in(Web(), league, sam).says(".errorlist")
    assert playing(log_in(guest, league, kim)) == "Kim"
    assert playing(scan_card(sam).page) == "Sam"


def test_the_next_player_inherits_nothing(guest, league, sam, kim):
    make_list("four", "tree")
    guest.get("/")
    guest.guess("beast")
    guest.post("/preferences/", theme="dark", keyboard_layout="qwerty")
    Player.objects.filter(user=None).update(guest_name="Eve")
    guest.get("/?list=four")
    guest.get(league.invitation_url)
    guest.client.cookies[UNSENT_COOKIE] = "someone's form"
    leftovers = [guest.client.cookies[name] for name in (LIST_COOKIE, INVITATION_COOKIE)]
    assert all(cookie.value for cookie in leftovers)

    assert log_in(guest, league, sam).html["data-theme"] == "system"
    for name in (LIST_COOKIE, INVITATION_COOKIE, UNSENT_COOKIE):
        assert guest.client.cookies[name].value == ""
    assert guest.get("/").rows() == []
    guest.guess("crane")
    assert not playing(guest.submit("#next-player"))
    log_in(guest, league, kim)
    assert guest.get("/").rows() == []
    played = {str(game.player): game.guesses.get().word for game in Game.objects.all()}
    assert played == {"Eve": "beast", "Sam": "crane"}


def test_a_card_starts_an_empty_session(guest, sam):
    session = guest.client.session
    session["left"] = "by a guest"
    session.save()
    assert "left" not in scan_card(sam, guest).client.session


def test_next_player_logs_out_only_a_roster_member_who_presses_it(web, guest, league, sam):
    assert playing(scan_card(sam).get("/next-player/")) == "Sam"
    web.post("/next-player/")
    assert "logged in as ada" in web.get("/accounts/").says()
    assert "login card" in guest.post("/next-player/").says()


def test_a_roster_member_is_offered_nothing_that_they_cannot_do(ada, league, sam):
    other, _kim = make_class(ada, "Kim")
    pupil = scan_card(sam)
    assert league.invite_token not in pupil.page.source
    assert not pupil.page.select("#leave")
    assert pupil.page.says(".menu [form=next-player]") == "Next player"
    assert "Start a league" not in pupil.get("/leagues/").says()
    for address in ("/leagues/new/", other.invitation_url, f"{league.get_absolute_url()}leave/"):
        for page in (pupil.get(address), pupil.post(address, name="Mine")):
            assert (page.status, "account of your own" in page.says()) == (403, True)
