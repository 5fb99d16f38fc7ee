import pytest

from tests.support import Web, make_editor


@pytest.fixture
def edith(english):
    return make_editor()


@pytest.fixture
def editor(edith):
    """A word editor's browser."""
    return Web(edith)


@pytest.fixture
def other_editor(english):
    return Web(make_editor("otto"))
