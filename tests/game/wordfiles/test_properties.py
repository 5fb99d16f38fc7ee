import unicodedata

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.rules.letters import capitals, normalise
from game.wordfiles import MAX_DEFINITION, Status, WordFileError, read_words, write_words_csv

repeatable = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.too_slow],
)

ALPHABETS = {"en": "abcdeirstw", "es": "aenñoáé", "de": "aäsßöe", "tr": "ıişçğa", "ru": "слёйво"}
TRICKY_WORDS = ["words", "title", "guess", "false", "total", "notes", "слово", "liste", "terms"]
FRAGMENTS = [
    *"\n\r\t ,;|:\"'#[]{}()=.\\\0\ud800\u0301\ufeff\x85",
    *(" - ", "1. ", "12", "sep=", "```", "apple", "Word", "words", "definition", "status", "İ"),
    *("const x = ", '["', '"]', "/*", "`", ".split()", "/SM", "blocked", '{"a":'),
]

definitions = st.lists(
    st.sampled_from([*" ,;|:\"'#=+-@()é", "a\xa0b", "true", "fruit", "word", " - ", "answer"]),
    max_size=8,
).map(lambda parts: "".join(parts).strip())


@st.composite
def word_lists(draw: st.DrawFn, *, tricky: bool) -> tuple[str, list[str]]:
    language = draw(st.sampled_from(sorted(ALPHABETS)))
    words = st.text(ALPHABETS[language], min_size=5, max_size=5)
    if tricky:
        words |= st.sampled_from(TRICKY_WORDS)
    return language, draw(st.lists(words, min_size=1, max_size=12, unique=True))


@repeatable
@given(word_lists(tricky=True))
def test_a_plain_export_reads_back_whole(word_list: tuple[str, list[str]]) -> None:
    language, words = word_list
    result = read_words("\n".join(sorted(words)).encode(), language=language)
    assert [entry.text for entry in result.entries] == sorted(words)


@repeatable
@given(word_lists(tricky=True), st.data())
def test_a_csv_export_reads_back_unchanged(
    word_list: tuple[str, list[str]], data: st.DataObject
) -> None:
    language, words = word_list
    statuses = st.builds(
        "{} {}".format,
        st.sampled_from(["answer", "guess", "blocked", "removed", "removed blocked"]),
        st.sampled_from(["", "mature", "suitable"]),
    ).map(Status.parse)
    rows = [(word, data.draw(definitions), data.draw(statuses)) for word in words]
    result = read_words("".join(write_words_csv(rows)).encode(), language=language)
    assert [entry[1:] for entry in result.entries] == rows
    assert not result.doubts


@repeatable
@given(
    word_list=word_lists(tricky=False),
    top=st.sampled_from(["", "Words\n", "Our week five list\n\n", "# a comment, with commas\n"]),
    cell=st.sampled_from(["{}", '"{}"', "1. {}", " {} "]),
    separator=st.sampled_from([",", ";", "\t", " "]),
    per_line=st.integers(1, 4),
    upper=st.booleans(),
    line_ending=st.sampled_from(["\n", "\r\n", "\r"]),
    form=st.sampled_from(["NFC", "NFD"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]),
)
def test_the_way_of_saving_does_not_change_the_words(
    word_list, top, cell, separator, per_line, upper, line_ending, form, encoding
) -> None:
    language, words = word_list
    cells = [cell.format(capitals(word, language) if upper else word) for word in words]
    lines = [separator.join(cells[i : i + per_line]) for i in range(0, len(cells), per_line)]
    text = unicodedata.normalize(form, top + "\n".join(lines)).replace("\n", line_ending)
    result = read_words(text.encode(encoding), language=language)
    assert [entry.text for entry in result.entries] == words
    assert not result.doubts


@settings(repeatable, max_examples=500)
@given(
    st.binary() | st.text() | st.lists(st.sampled_from(FRAGMENTS), max_size=40).map("".join),
    st.sampled_from(sorted(ALPHABETS)),
    st.sampled_from([None, 5]),
)
def test_anything_gives_a_storable_result_or_a_message(
    data: bytes | str, language: str, length: int | None
) -> None:
    try:
        result = read_words(data, language=language, length=length)
    except WordFileError as error:
        texts = [str(error)]
    else:
        texts = [note.text + note.reason for note in result.refused + result.skipped]
        for entry in result.entries:
            assert len(entry.text) == result.length
            assert entry.text == normalise(entry.text, language)
            assert len(entry.definition) <= MAX_DEFINITION
            texts.append(entry.text + entry.definition)
    for text in texts:
        assert b"\0" not in text.encode()
        assert len(text.splitlines()) == 1
