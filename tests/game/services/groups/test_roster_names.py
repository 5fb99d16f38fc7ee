import pytest
from django.utils import translation

from game.services.groups.roster_names import read_names


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("  Sam \t Jones ", "Sam Jones"),
        ("Smith, Jo", "Smith, Jo"),
        ("Zoe\u0308", "Zo\u00eb"),
        ("\ufeffSa\u202em \u200b B", "Sam B"),
        ("نیک\u200cنام", "نیک\u200cنام"),
        ("W" * 60, "W" * 60),
    ],
)
def test_a_line_is_tidied_into_a_name(line, name):
    assert read_names(f"\r\n{line}\r\n \n", taken=[], room=1) == ([name], [])


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("SAM", "has this name already"),
        ("émile", "has this name already"),
        ("--", "needs a letter"),
        ("\u200d", "needs a letter"),
        ("W" * 61, "60 characters at most"),
        ("Kim", "roster is full"),
    ],
)
def test_a_line_that_is_left_out_is_kept_with_its_reason(line, reason):
    names, (left_out,) = read_names(f"Sam\n{line}", taken=["Émile"], room=1)
    assert (names, left_out.text) == (["Sam"], line)
    assert reason in left_out.reason


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "First name\tSurname\nTim\tKlein"), ("de", "Vorname;Nachname\nTim;Klein")],
)
def test_a_heading_of_two_columns_is_no_name(language, text):
    with translation.override(language):
        assert read_names(text, taken=[], room=99)[0] == ["Tim Klein"]


def test_a_registers_numbers_bullets_and_heading_are_not_names():
    text = "Name\n1. Amelia Brown\n2\tOliver\tSmith\n• Noah\nj. smith\nLee, Ann\nTom, Kim, Max\n7"
    names, left_out = read_names(text, taken=[], room=99)
    kept = "Amelia Brown|Oliver Smith|Noah|j. smith|Lee, Ann|Tom|Kim|Max|7"
    assert (names, [each.text for each in left_out]) == (kept.split("|"), ["Name"])
