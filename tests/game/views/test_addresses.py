import pytest

from game.services.groups import challenges
from game.views import addresses
from tests.rosters import make_class
from tests.support import Web, make_set


@pytest.fixture(params=["cards", "set"])
def page_with_qr_code(request, ada, settings):
    settings.ALLOWED_HOSTS = ["*"]
    league, _sam = make_class(ada, "Sam")
    pages = {"cards": f"/leagues/{league.pk}/cards/", "set": make_set(ada).get_absolute_url()}
    return lambda: Web(ada, headers={"Host": "localhost:8000"}).get(pages[request.param])


def test_an_address_that_no_pupil_can_open_is_pointed_out(page_with_qr_code, settings):
    settings.LISTEN_ADDRESS = "127.0.0.1"
    assert "Only this computer" in page_with_qr_code().says("#reach")


def test_the_networks_address_takes_its_place(page_with_qr_code, settings, monkeypatch):
    settings.LISTEN_ADDRESS = "0.0.0.0"
    monkeypatch.setattr(addresses, "network_addresses", lambda: ["192.168.1.20"])
    page = page_with_qr_code()
    assert "http://192.168.1.20:8000/" in page.says()
    assert not page.select("#reach, main [href*=localhost]")


def test_so_it_does_in_invitations_and_challenges(ada, settings, monkeypatch):
    settings.ALLOWED_HOSTS, settings.LISTEN_ADDRESS = ["*"], "0.0.0.0"
    monkeypatch.setattr(addresses, "network_addresses", lambda: ["192.168.1.20"])
    challenge = challenges.create_challenge(player=ada, word="crane", clue="", address="")
    for shared in (make_class(ada, "Sam")[0], challenge):
        page = Web(ada, headers={"Host": "localhost:8000"}).get(shared.get_absolute_url())
        assert page.says("[data-invite]").startswith("http://192.168.1.20:8000/")
