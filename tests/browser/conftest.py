"""A real Chromium, on the tests' own database."""

import os
import shutil

import pytest
import pytest_timeout
import time_machine
from django.db import connections
from django.utils import timezone

from tests.browser.table import Table
from tests.support import set_daily

CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
LAN_NAME = "attic.test"  # Leads to loopback, but is no secure context, as on a LAN.
UNWANTED_FEATURES = (
    # Chromium would start processes for these in every window, or on every page.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,RenderDocument,"
    # This list replaces Playwright's, so it repeats that.
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning"
)


def pytest_runtest_teardown(item):
    """A failure stops the test's timer. Start it again, because closing a browser can hang too."""
    settings = pytest_timeout.get_env_settings(item.config)
    if settings.timeout:
        item.config.hook.pytest_timeout_cancel_timer(item=item)
        item.config.hook.pytest_timeout_set_timer(item=item, settings=settings)


@pytest.fixture(scope="session")
def playwright(playwright):
    yield playwright
    # Under Playwright's event loop Django has other connections, which it cannot reach afterwards.
    connections.close_all()


@pytest.fixture(scope="session")
def browser_type_launch_args():
    if not CHROMIUM:
        pytest.skip("The browser tests need Chromium: `apt install chromium`, or set CHROMIUM.")
    names = f"MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"
    args = [f"--host-resolver-rules={names}", f"--disable-features={UNWANTED_FEATURES}"]
    return {"executable_path": CHROMIUM, "args": args}


@pytest.fixture
def clock():
    """The real time, as the browser has it, until a test moves it."""
    with time_machine.travel(timezone.now()) as traveller:
        yield traveller


@pytest.fixture
def new_table(browser_type_launch_args, new_context, live_server, english):
    """Opens another browser, on a site where today's word is SOLAR. Script errors fail the test."""
    set_daily(english, "solar")
    tables = []

    def open_table(url=live_server.url, *, is_first_visit=False, **options):
        context = new_context(**{"timezone_id": "UTC", "reduced_motion": "reduce"} | options)
        if not is_first_visit:
            context.add_cookies([{"name": "helped", "value": "1", "url": url}])
        tables.append(Table(context.new_page(), url))
        return tables[-1]

    yield open_table
    for table in tables:
        table.page.context.close()
    assert [error for table in tables for error in table.errors] == []


@pytest.fixture
def table(new_table):
    return new_table().open()
