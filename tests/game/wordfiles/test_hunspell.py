import pytest

from game.wordfiles import read_words


@pytest.mark.parametrize(
    "text",
    [
        "3\napple/SM\ncrane/DSG\naloft",
        "apple/SM\ncrane/DSG\naloft",
        "828806\napple\nParis\ncrane\naloft",
        "3\r\napple/12,7\r\ncrane/3\r\naloft\r\n",
        "3\napple/SM po:noun\ncrane\tst:crane\naloft po:adverb",
        "5 # roughly\n\tA notice\n# a comment\napple/SM\nParis/M\ncrane\nASCII\naloft",
    ],
)
def test_flags_fields_and_names_are_left_out(text: str) -> None:
    result = read_words(text.encode())
    assert [entry[1:3] for entry in result.entries] == [("apple", ""), ("crane", ""), ("aloft", "")]
    assert not result.refused + result.doubts


def test_names_are_reported() -> None:
    [note] = read_words("3\napple/S\nParis/M\nTexas").skipped
    assert note == (3, "Paris", "Entries with capitals are names: 2 are left out.")


def test_german_nouns_are_not_names() -> None:
    assert read_words("1\nApfel/S", language="de").entries[0].text == "apfel"


def test_the_encoding_is_that_of_the_language() -> None:
    result = read_words("2\nšunka/ZQ\nšátek/S".encode("iso8859-2"), language="cs")
    assert [entry.text for entry in result.entries] == ["šunka", "šátek"]


def test_an_abbreviation_is_refused() -> None:
    result = read_words("2\ntree/S\nabbr./S")
    assert ([entry.text for entry in result.entries], result.refused[0].text) == (["tree"], "abbr.")
