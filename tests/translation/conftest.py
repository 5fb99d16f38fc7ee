import pytest

from tests.support import Web


@pytest.fixture
def browser_in(english):
    return lambda languages, player=None: Web(player, headers={"Accept-Language": languages})
