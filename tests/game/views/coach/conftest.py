import pytest

from game.models import WordList


@pytest.fixture(autouse=True)
def _with_frequencies(english):
    """The list passes for the bundled one, whose familiar words include PHOTO."""
    WordList.objects.update(bundled_digest="loaded")
    english.refresh_from_db()
