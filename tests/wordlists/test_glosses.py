import pytest

from scripts.wordlists.glosses import shorten

LONG_PHRASE = "a very " + "long " * 20 + "phrase"


@pytest.mark.parametrize(
    ("gloss", "expected"),
    [
        ('a young dog; "the puppy barked"', "a young dog"),
        ("divide by two; divide into halves", "divide by two; divide into halves"),
        ("a sweet liquid made by bees; sold in jars", "a sweet liquid made by bees"),
        ("(physics) a tiny particle", "a tiny particle"),
        ("(of hair) having curls", "(of hair) having curls"),
        ("a flat cake (`biscuit' is British)", "a flat cake"),
        ("cry `shoo'", "cry 'shoo'"),
        ("a fine cloth (silk; satin) for gowns", "a fine cloth (silk; satin) for gowns"),
        (f"{LONG_PHRASE} (with an aside)", LONG_PHRASE),
        (f"{LONG_PHRASE} that cannot be cut", None),
        ('"only an example"', None),
    ],
)
def test_shorten(gloss: str, expected: str | None) -> None:
    assert shorten(gloss) == expected
