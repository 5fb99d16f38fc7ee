"""Real `serve` processes on loopback."""

import fcntl
import os
import shutil
import signal

import pytest

from scripts.servers import Postgres, Site


@pytest.fixture(scope="session")
def first_start(tmp_path_factory):
    """A site that has been started once, from nothing, and stopped. The workers share it."""
    root = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        root = root.parent
    site, address = Site(root / "first-start"), root / "first-start.url"
    with (root / "first-start.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not address.exists():
            shutil.rmtree(site.folder, ignore_errors=True)  # Left by a start that failed.
            try:
                site.start()
            finally:
                site.stop(signal.SIGTERM)
            address.write_text(site.url)
    site.url = address.read_text()
    return site


def _sites(first_start, root):
    made = []

    def make(*, is_set_up=True, **options):
        made.append(Site(root / f"site-{len(made)}", **options))
        if is_set_up:
            shutil.copytree(first_start.folder, made[-1].folder)
        return made[-1]

    yield make
    for site in made:
        site.stop()


@pytest.fixture
def new_site(first_start, tmp_path):
    yield from _sites(first_start, tmp_path)


@pytest.fixture(scope="module")
def new_module_site(first_start, tmp_path_factory):
    yield from _sites(first_start, tmp_path_factory.mktemp("module"))


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as server:
        yield server
