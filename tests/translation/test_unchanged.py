"""What programs and other people read is the same in every language."""

import pytest
from django.test import Client

from accounts.models import Player
from game.services.groups import leagues
from scripts.visitor import PASSWORD
from tests.support import TODAY, Web, play_daily, seeded


@pytest.mark.parametrize("prefix", ["/api", "/wordle/api"])
def test_the_api_is_in_english(ada, prefix):
    Player.objects.update(language="de")
    login = {"username": "ada", "password": PASSWORD}
    token = Client().post(f"{prefix}/auth/login", login, "application/json").json()["accessToken"]
    game = f"{prefix}/game/{seeded(ada, 'skill', 'spill', hard=True).game.pk}"
    api = Web(ada, headers={"Accept-Language": "ru", "Authorization": f"Bearer {token}"}).client
    api.get(f"{game}/hint")
    assert api.get(f"{game}/hint").json()[0] == "The word starts with the letter S"
    refusal = api.post(f"{game}/word", "crane", "text/plain").json()
    assert refusal["detail"] == "Hard mode: the first letter must be S"
    assert api.get(f"{prefix}/nowhere").json()["detail"] == "There is nothing at this address."


def test_so_is_the_share_text(browser_in, ada):
    for board in (play_daily(ada, 2), seeded(ada, "solar", "beast", "solar")):
        address = board.game.get_absolute_url()
        english, russian = (browser_in(each, ada).get(address) for each in ("en", "ru"))
        assert russian.says("[data-share]") == english.says("[data-share]")
        assert russian.says("[data-share]").startswith("Wordhall ")


def test_so_is_a_seasons_csv_unless_the_pages_link_is_followed(browser_in, ada, english):
    league = leagues.create_league(user=ada.user, name="Club", word_list=english, today=TODAY)
    web = browser_in("de", ada)
    link = web.get(f"/leagues/{league.pk}/2026-07/").select_one("[href*='.csv']")["href"]
    assert "Platz;Mitglied;Punkte" in web.client.get(link).text
    assert "Rank,Member,Points" in web.client.get(link.partition("?")[0]).text
