import gc
from datetime import UTC, datetime

import pytest
import time_machine
from django.core.cache import cache
from hypothesis import settings as hypothesis_settings

from core import site_settings
from game.services.coach import lexicons
from tests.support import ANSWERS, GUESSES, Web, make_list, make_member

pytest_plugins = ["tests.mail_servers", "tests.sites", "tests.webhooks"]

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")

# By default, Python spends much of a run looking for garbage among objects that are all in use.
gc.set_threshold(50_000)


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail a test that would be skipped")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """Start with the long files, so that no worker is left alone with one at the end."""
    yield
    slow = ("tests/browser/", "tests/config/hosting/", "tests/game/api/", "tests/game/test_")
    items.sort(key=lambda item: not item.nodeid.startswith(slow))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"No skips allowed: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def _empty_caches(monkeypatch):
    """Rows' ids start again in each test, so nothing may be remembered under them."""
    cache.clear()
    # The site's settings are read once a test, so that counts of queries do not depend on time.
    monkeypatch.setattr(site_settings, "_last_read", site_settings._LastRead())
    monkeypatch.setattr(site_settings, "_clock", lambda: 0)
    lexicons._load.cache_clear()


@pytest.fixture(scope="session")
def base_url():
    """Each browser has its own. pytest-playwright defines this in a way that pytest warns of."""


@pytest.fixture
def clock():
    """14:00 UTC on the day of puzzle 211, when no other puzzle can still be played on time."""
    with time_machine.travel(datetime(2026, 7, 30, 14, tzinfo=UTC)) as traveller:
        yield traveller


@pytest.fixture
def english(db, clock):
    return make_list("en-5", ANSWERS, GUESSES, is_default=True)


@pytest.fixture
def ada(english):
    """A member's player."""
    return make_member("ada")


@pytest.fixture
def guest(english):
    return Web()


@pytest.fixture
def web(ada):
    """Ada's browser."""
    return Web(ada)
