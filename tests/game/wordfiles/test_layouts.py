"""The ways in which people lay out a list."""

import pytest

from game.wordfiles import Choices, read_words

WORDS = ["apple", "crane", "slate", "house"]
GLOSSARY = {"apple": "a fruit, often red", "crane": "large water bird", "slate": "rock"}


def words_in(text: str, length: int | None = None, language: str = "en") -> list[str]:
    result = read_words(text, length=length, language=language)
    assert not result.doubts
    return [entry.text for entry in result.entries]


@pytest.mark.parametrize("length", [None, 5])
@pytest.mark.parametrize(
    "text",
    [
        "apple\ncrane\nslate\nhouse",
        "APPLE\r\nCrane\r\n\r\n  slate \r\nhouse\r\n",
        "Apple\rcrane\rslate\rhouse",
        "Apple\n\ncrane\n\nslate\n\nhouse",
        "apple crane slate house",
        "apple, crane, slate, house.",
        "apple;crane;slate;house;",
        "apple, crane; slate house",
        "apple\tcrane\nslate\thouse",
        "apple,crane\nslate,house",
        "Apple, crane\nslate, house",
        "Apple crane\nslate house",
        "apple,crane,slate\nhouse",
        "apple\ncrane slate\nhouse",
        "apple crane slate\nhouse",
        "apple - crane - slate - house",
        '"apple" "crane" "slate" "house"',
        '"apple",\n"crane",\n"slate",\n"house"',
        "'apple'\n“crane”\n«slate»\n\"house\"",
        '="apple"\n="crane"\n="slate"\n="house"',
        "1. apple\n2) crane\n(3) slate\n4 - house",
        "1 apple\n2 crane\n3 slate\n4 house",
        "#1 apple\n#2 crane\n#3 slate\n#4 house",
        "a) apple\nb) crane\nc) slate\nd) house",
        "1. apple 2. crane 3. slate 4. house",
        "1. apple, 2. crane, 3. slate, 4. house",
        "1,apple\n2,crane\n3,slate\n4,house",
        "1.\tapple\n2.\tcrane\n3.\tslate\n4.\thouse",
        "1,apple,3,crane\n2,slate,4,house",
        "- apple\n* crane\n• slate\n- **house**",
        "apple 120\ncrane 80\nslate 7\nhouse 3",
        "apple,noun\ncrane,noun\nslate,noun\nhouse,noun",
        '# fruit, "birds\napple # sweet, round\n// later\ncrane\nslate\nhouse',
        "Words\napple\ncrane\nslate\nhouse",
        "words\napple\ncrane\nslate\nhouse",
        "WORDS\nAPPLE\nCRANE\nSLATE\nHOUSE",
        "words,apple,crane,slate,house",
        "Words: apple, crane, slate, house",
        "Week 1: apple, crane\nWeek 2: slate, house",
        "Week 1,Week 2\napple,crane\nslate,house",
        "Fruit,Birds\napple,crane\nslate,house",
        "word,word\napple,crane\nslate,house",
        "Words\napple,crane\nslate,house",
        "Happy birds\napple\ncrane\nslate\nhouse",
        "Happy birds\napple crane slate house",
        "Happy birds\napple, crane, slate, house",
        "Our first words\napple crane\nslate house",
        "Fruit, week five\napple\ncrane\nslate\nhouse",
        "Class: Year five\nWord list\n\nWords\napple\ncrane\nslate\nhouse",
        "Class: 5\nDate: ____\napple\ncrane\nslate\nhouse",
        "Fruit\n=====\napple\ncrane\nslate\nhouse",
        "Fruit\n\napple\ncrane\nslate\nhouse",
        "Fruit\napple\n\nBirds\ncrane\n\nOther\nslate\nhouse",
        "fruit:\napple\nother:\ncrane\nslate\nhouse",
        "apple\ncrane\nslate\nhouse\nTotal: 4",
        "Word,Count\napple,1\ncrane,1\nslate,1\nhouse,1\nTotal,4",
        "level,word\nbasic,apple\ntough,crane\nbasic,slate\nplain,house",
        "Name,Word,Word length\nAlice,apple,5\nBruno,crane,5\nChris,slate,5\nDiana,house,5",
        "id,word\n1,apple\n2,crane\nid,word\n#N/A,slate\n4,house",
        "sep=;\nword;level\napple;1\ncrane;1\nslate;2\nhouse;2",
        "| Word |\n|---|\n| apple |\n| crane |\n| slate |\n| house |",
        "```text\napple\ncrane\nslate\nhouse\n```",
        "ap\xadple\u200b\n\xa0crane\nslate\0\0\n\ufeffhouse\n\x1a",
    ],
)
def test_every_layout_gives_the_same_words(text: str, length: int | None) -> None:
    result = read_words(text, length=length)
    assert [entry.text for entry in result.entries] == WORDS
    assert not result.refused
    assert not result.other_lengths
    assert not result.doubts
    assert read_words(text, length=length, choices=result.reading).entries == result.entries


@pytest.mark.parametrize(
    "top",
    ["", "Week five words\n\n", "# notes\n", "Fruit\n", "Class,5B\nExported on,2024-01-02\n"],
)
@pytest.mark.parametrize(
    ("header", "line"),
    [
        ("", '{word},"{meaning}"'),
        ("", "{word},{meaning}"),
        ("", "{word};{meaning}"),
        ("", "{word}\t{meaning}"),
        ("", "{meaning}\t{word}"),
        ("", "{word} - {meaning}"),
        ("", "{word}\xa0–\xa0{meaning}"),
        ("", "{word}: {meaning}"),
        ("", "{word} = {meaning}"),
        ("", "{word} ({meaning})"),
        ("", "7. {word} - {meaning}"),
        ("word,definition\n", "{word},{meaning}"),
        ("Word - Meaning\n", "{word} - {meaning}"),
        ("Thing,Meaning\n", '{word} , "{meaning}" '),
        ("#,Spelling word,Definition (short)\n", '7,{word},"{meaning}"'),
        ("Definición;Palabra\n", "{meaning};{word}"),
        ("Nr.;Wort;Bedeutung\n", "7;{word};{meaning}"),
        ("MOT\tDÉFINITION\n", "{word}\t{meaning}"),
        ("KELİME;ANLAMI\n", "{word};{meaning}"),
        (";Слово;Значение;\n", ";{word};{meaning};"),
    ],
)
def test_definitions_stay_with_their_words(top: str, header: str, line: str) -> None:
    lines = [line.format(word=word, meaning=meaning) for word, meaning in GLOSSARY.items()]
    result = read_words(top + header + "\n".join(lines))
    assert {entry.text: entry.definition for entry in result.entries} == GLOSSARY
    assert not result.doubts
    again = read_words(top + header + "\n".join(lines), choices=result.reading)
    assert again.entries == result.entries


@pytest.mark.parametrize(
    "text",
    [
        "apple - fruit\ncrane - heron",
        "word,meaning\napple,fruit\ncrane,heron",
        "apple,manzana\ncrane,grulla",
        "apple a round fruit\ncrane a large heron",
        "Apple,A round fruit\ncrane,a large heron",
        "apple - round, sweet, green\ncrane",
        "apple:\ncrane: a large heron",
    ],
)
def test_words_of_a_definition_are_not_imported(text: str) -> None:
    assert words_in(text) == ["apple", "crane"]


def test_two_pairs_of_columns_side_by_side() -> None:
    result = read_words("Word,Meaning,Word,Meaning\napple,fruit,crane,heron")
    assert [(e.text, e.definition) for e in result.entries] == [
        ("apple", "fruit"),
        ("crane", "heron"),
    ]


def test_a_grid_may_mix_lengths() -> None:
    result = read_words("apple, cat, banana\ncrane, slate\ndog, house, bird", length=5)
    assert [entry.text for entry in result.entries] == WORDS
    assert result.other_lengths == {3: 2, 4: 1, 6: 1}


@pytest.mark.parametrize(
    "text",
    [
        "cat, apple, meaning, crane, ice cream, slate, house",
        "apple,ice cream,crane\nslate,house,apple",
    ],
)
def test_a_phrase_or_a_heading_among_words_changes_nothing(text: str) -> None:
    assert words_in(text, length=5) == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "title\nwater\nwords",
        "words\nworld\nwould",
        "WORDS\nWORLD",
        "list\nname\nword",
        "zebra\nwords\ntitle",
        "mots\nmûre\nmuse",
        "guess",
    ],
)
def test_a_word_that_could_be_a_heading_is_kept_in_a_clean_list(text: str) -> None:
    assert words_in(text) == text.lower().split()


def test_only_the_first_heading_is_left_out() -> None:
    assert words_in("Words\ntitle\napple") == ["title", "apple"]
    assert words_in("title,the name of a book\nwords,units of speech") == ["title", "words"]


def test_a_stray_quote_swallows_no_rows() -> None:
    assert words_in('apple,"a fruit\ncrane,"a bird"\nslate,a 12" tile\nhouse,a home') == WORDS


@pytest.mark.parametrize(
    "text",
    ["house,casa\ncat,gato\nbanana,plátano", "apple round fruit\nbanana yellow fruit"],
)
def test_a_truly_ambiguous_file_asks_and_either_answer_settles_it(text: str) -> None:
    [doubt] = read_words(text, length=5).doubts
    assert doubt.about == "word_column"
    assert "Line 1" in doubt.message
    pairs = read_words(text, length=5, choices=Choices(word_column=1))
    grid = read_words(text, length=5, choices=Choices(word_column=0))
    assert not pairs.doubts + grid.doubts
    assert all(entry.definition for entry in pairs.entries)
    assert not any(entry.definition for entry in grid.entries)
    assert len(grid.entries) + grid.other_lengths.total() > text.count("\n") + 1
