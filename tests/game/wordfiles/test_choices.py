"""Which columns are taken, and how an editor corrects that."""

import pytest

from game.wordfiles import Choices, Column, Entry, WordFileError, read_words

SHEET = "Word,Mine,Yours\napple,a red fruit,a green fruit\ncrane,a bird,a tall hoist"


@pytest.mark.parametrize(
    ("text", "definition"),
    [
        ("Word|Example sentence|What it means\napple|I ate an apple|a fruit", "a fruit"),
        ("word|example sentence|what it means\npear|I ate a pear|a fruit", "a fruit"),
        ("Word|English\nperro|dog\nleche|milk", "dog"),
        ("Word|English\nleche|cream\nverde|green", "cream"),
        ("Word|Level|English\nperro|easy|dog", "dog"),
        ("Word|Example\napple|I ate an apple", ""),
    ],
)
def test_headings_say_where_the_definitions_are(text: str, definition: str) -> None:
    result = read_words(text)
    assert result.entries[0].line == 2
    assert (result.entries[0].definition, result.doubts) == (definition, [])


def test_the_reading_and_the_columns_are_reported() -> None:
    result = read_words(SHEET.encode())
    assert result.reading == Choices("utf-8", 2, 1, 2)
    assert result.columns[2] == Column(3, "Yours", ["a green fruit", "a tall hoist"])
    assert [doubt.about for doubt in result.doubts] == ["definition_column"]


@pytest.mark.parametrize(("column", "definition"), [(0, ""), (2, "a bird"), (3, "a tall hoist")])
def test_choosing_the_definitions_settles_the_doubt(column: int, definition: str) -> None:
    result = read_words(SHEET, choices=Choices(definition_column=column))
    assert (result.entries[1], result.doubts) == (Entry(3, "crane", definition), [])
    assert result.reading == Choices(None, 2, 1, column)


@pytest.mark.parametrize(
    ("text", "choices", "entries"),
    [
        ("Word,Meaning\nleche,cream", Choices(None, None, 2, 1), [("cream", "leche")]),
        (
            "apple,fruit\ncrane,heron",
            Choices(word_column=2),
            [("fruit", "apple"), ("heron", "crane")],
        ),
        ("apple,fruit", Choices(definition_column=2), [("apple", "fruit")]),
        ("apple,fruit", Choices(word_column=1, definition_column=0), [("apple", "")]),
        ("apple - fruit", Choices(word_column=0), [("apple", ""), ("fruit", "")]),
        ("apple round fruit", Choices(definition_column=2), [("apple", "round fruit")]),
        ("fruit\napple", Choices(first_row=2), [("apple", "")]),
        ("words\napple", Choices(first_row=1), [("words", ""), ("apple", "")]),
        ("Words\n\napple", Choices(first_row=1), [("words", ""), ("apple", "")]),
    ],
)
def test_choices_overrule_the_guess(text: str, choices: Choices, entries: list) -> None:
    assert [entry[1:3] for entry in read_words(text, choices=choices).entries] == entries


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        (Choices(word_column=4), "no column 4"),
        (Choices(definition_column=-1), "no column -1"),
        (Choices(word_column=2, definition_column=2), "both"),
        (Choices(first_row=9), "row 9"),
        (Choices(first_row=0), "row 0"),
    ],
)
def test_a_bad_choice_is_refused(choices: Choices, cause: str) -> None:
    with pytest.raises(WordFileError, match=cause):
        read_words(SHEET, choices=choices)
