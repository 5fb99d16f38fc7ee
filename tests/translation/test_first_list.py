"""Whose words a newcomer starts on."""

import pytest

from accounts.current_player import DECLINE_FIELD
from core.site_settings import save_site_settings
from game.models import WordList
from game.services.groups import leagues, rosters
from tests.rosters import scan_card
from tests.support import TODAY, Web, make_list, make_member, play_daily


@pytest.fixture(autouse=True)
def spanish(english):
    return make_list("es-5", "árbol niños", "perro", language="es")


def shown(web, address="/"):
    return web.get(address).select_one(".picker [aria-current]")["href"].rpartition("=")[2]


@pytest.mark.parametrize("address", ["/", "/practice/", "/archive/", "/stats/", "/leaderboard/"])
def test_a_newcomer_starts_on_their_own_language(browser_in, ada, address):
    assert shown(browser_in("es-MX"), address) == shown(browser_in("es", ada), address) == "es-5"
    assert shown(browser_in("de"), address) == "en-5"


def test_choosing_english_words_holds(browser_in, ada):
    for web in (browser_in("es"), browser_in("es", ada)):
        web.get("/?list=en-5")
        assert shown(web) == "en-5"


def test_a_game_that_is_begun_stays_when_the_interface_changes(browser_in):
    guest = browser_in("es")
    guest.get("/")
    guest.guess("perro")
    guest.get("/preferences/")
    guest.edit("main form", language="en")
    assert shown(guest) == "es-5"


def test_someone_who_plays_english_or_is_in_its_league_is_no_newcomer(browser_in, ada, english):
    play_daily(ada, 2)
    bob = make_member("bob")
    leagues.create_league(user=bob.user, name="Club", word_list=english, today=TODAY)
    assert shown(browser_in("es", ada)) == shown(browser_in("es", bob)) == "en-5"


@pytest.mark.parametrize("address", ["/", "/practice/"])
def test_making_a_league_before_playing_keeps_ones_own_language(browser_in, ada, address):
    web = browser_in("es", ada)
    web.get("/leagues/new/")
    web.edit("main form", name="Club")
    assert ada.user.memberships.get().league.word_list.slug == shown(web, address) == "es-5"


def test_the_host_can_turn_it_off(browser_in):
    admin = Web(make_member("root", is_staff=True, is_superuser=True))
    admin.get("/admin/settings/")
    admin.edit("#settings", starts_in_own_language=None)
    assert shown(browser_in("es")) == "en-5"
    save_site_settings({"starts_in_own_language": True})
    assert shown(browser_in("es")) == "es-5"


def test_another_default_is_the_hosts_choice(browser_in):
    WordList.objects.update(is_default=False)
    make_list("office", "crane", is_default=True)
    assert shown(browser_in("es")) == "office"


def test_a_hidden_list_is_not_started_on(browser_in):
    WordList.objects.filter(slug="es-5").update(is_published=False)
    assert browser_in("es").get("/").select_one("#guess-form")["action"].endswith("list=en-5")


def test_a_language_with_words_but_no_translation(browser_in):
    make_list("it-5", "tempo", language="it")
    assert shown(browser_in("it-IT,en;q=0.8")) == "it-5"
    assert shown(browser_in("ja,es;q=0.8")) == "es-5"
    assert shown(browser_in("en,it;q=0.8")) == shown(browser_in("*")) == "en-5"


def test_what_was_played_as_a_guest_opens_on_every_device(browser_in):
    guest = browser_in("es")
    guest.get("/")
    guest.guess("perro")
    guest.sign_up("bob")
    elsewhere = browser_in("en")
    elsewhere.log_in("bob")
    assert shown(elsewhere) == "es-5"


def test_a_guests_list_does_not_replace_the_one_that_a_member_plays(guest, ada):
    play_daily(ada, 2)
    guest.get("/?list=es-5")
    guest.log_in("ada")
    assert shown(guest) == "en-5"


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_new_member_starts_on_the_words_that_score_in_their_league(
    browser_in, ada, spanish, language
):
    make_list("fr-5", "forêt", language="fr")
    league = leagues.create_league(
        user=ada.user, name="Club", word_list=spanish, today=TODAY, allows_own_language=True
    )
    (pupil,), _left_out = rosters.add_members(user=ada.user, league_id=league.pk, text="Sam")
    invited = browser_in(language, make_member("bob"))
    invited.post(league.invitation_url)
    assert shown(scan_card(pupil, browser_in(language))) == shown(invited) == "es-5"
    invited.get(f"/leagues/{league.pk}/language/")
    invited.edit("main form", word_list=WordList.objects.get(slug="fr-5").pk)
    assert shown(invited) == "fr-5"


def test_going_back_to_the_default_outlasts_a_login(web, guest):
    web.get("/?list=es-5")
    web.guess("perro")
    web.get("/?list=en-5")
    guest.log_in("ada")
    assert shown(guest) == "en-5"


def test_a_strangers_list_is_declined_with_their_games(guest):
    guest.get("/?list=es-5")
    guest.guess("perro")
    guest.sign_up("bob", **{DECLINE_FIELD: "on"})
    assert shown(guest) == "en-5"
