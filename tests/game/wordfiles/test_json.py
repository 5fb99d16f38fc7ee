import pytest

from game.wordfiles import Choices, Entry, WordFileError, read_words


@pytest.mark.parametrize(
    "text",
    [
        '["words", "Apple"]',
        '[["Word"], ["words"], ["apple"]]',
        '{"name": "Week 5", "words": ["words", "apple"]}',
        '[{"id": 1, "Word": "words"}, {"word": "apple", "id": 2}]',
        '["words", {"note": null, "word": "apple"}]',
        '{"en": {"5": ["words", "apple"]}}',
        '{"2026-01-01": "words", "2026-01-02": "apple"}',
        '[{"w": "words"}, {"w": "apple"}]',
        '{"word": "words"}\n{"word": "apple"}\n',
        "// mine\n['words', /* next */ 'apple',\n]",
        '```json\n["words", "apple"]\n```',
    ],
)
def test_every_shape_gives_the_same_words(text: str) -> None:
    assert [entry.text for entry in read_words(text).entries] == ["words", "apple"]


@pytest.mark.parametrize(
    "text",
    ['[{"meaning": "fruit", "word": "apple"}]', '{"apple": "fruit"}'],
)
def test_definitions(text: str) -> None:
    assert read_words(text).entries == [Entry(1, "apple", "fruit")]


def test_values_that_are_not_strings() -> None:
    result = read_words('["apple", false, null, 12345, "ab\\u0000de", "abcd\\ud800"]')
    assert [entry.text for entry in result.entries] == ["apple", "false"]
    assert [note.text for note in result.refused] == ["12345", "ab\ufffdde", "abcd\ufffd"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[\n"apple",\n"cra', "cut short at line 3"),
        ("[" * 500_000, "not a list of words"),
    ],
    ids=["truncated", "deeply nested"],
)
def test_errors_name_the_cause(text: str, cause: str) -> None:
    with pytest.raises(WordFileError, match=cause):
        read_words(text)


def test_a_title_in_brackets_is_not_json() -> None:
    assert read_words("[Week 1]\napple").entries == [Entry(2, "apple")]


def test_several_lists_are_all_read_until_one_is_chosen() -> None:
    text = '{"answers": ["apple"], "guesses": ["crane", "slate"]}'
    result = read_words(text)
    assert [entry.text for entry in result.entries] == ["apple", "crane", "slate"]
    assert "several lists (answers, guesses)" in result.doubts[0].message
    assert [column.heading for column in result.columns] == ["answers", "guesses"]
    chosen = read_words(text, choices=Choices(word_column=2))
    assert [entry[1:3] for entry in chosen.entries] == [("crane", ""), ("slate", "")]
    assert not chosen.doubts + chosen.skipped


@pytest.mark.parametrize(
    ("text", "definition"),
    [
        ('{"words": 12, "crane": 7}', ""),
        ('{"words": true, "crane": null}', ""),
        ('{"words": {"rank": 1}, "crane": {"rank": 2}}', ""),
        ('{"name": "Mine", "words": {"words": 0.5, "crane": 0.1}}', ""),
        ('{"words": "speech", "crane": "a bird"}', "a bird"),
        ('{"words": ["what is said"], "crane": ["a bird", "a hoist"]}', "a bird; a hoist"),
        ('{"words": "what is said", "crane": ["a bird", "a hoist"]}', "a bird; a hoist"),
        ('{"words": ["what is said"], "crane": ["a bird", "heron"]}', "a bird; heron"),
        ('{"words": {"meaning": "speech"}, "crane": {"meaning": "a bird"}}', "a bird"),
    ],
)
def test_an_object_may_be_keyed_by_word(text: str, definition: str) -> None:
    result = read_words(text)
    assert [entry.text for entry in result.entries] == ["words", "crane"]
    assert result.entries[1].definition == definition
    assert not result.doubts
