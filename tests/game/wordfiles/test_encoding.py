import pytest

from game.wordfiles import ENCODINGS, Choices, WordFileError, read_words

LISTS = {
    "es": "señor\nárbol\nperro",
    "de": "größe\nbäume\nhafen",
    "tr": "ışığı\nçiçek\nincir",
    "ru": "книга\nвремя\nпесня\nшкола\nулица\nокеан\nрадио\nидеал\nармия",
    "pl": "żółty\nłąkom\nśnieg",
    "cs": "šunka\nšátek\nmléko",
    "fr": "école\npomme\nétude",
    "el": "θάρρο\nψάρια\nνερού",
    "lt": "ąsoti\nžąsis\nupėje",
}


@pytest.mark.parametrize(
    ("language", "encoding"),
    [
        *(
            (language, encoding)
            for language in ("es", "ru")
            for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ),
        ("es", "cp1252"),
        ("de", "cp1252"),
        ("tr", "cp1254"),
        ("ru", "cp1251"),
        ("pl", "cp1250"),
        ("pl", "iso8859-2"),
        ("cs", "cp1250"),
        ("cs", "iso8859-2"),
        ("cs", "mac-latin2"),
        ("fr", "cp1252"),
        ("fr", "mac-roman"),
        ("es", "mac-roman"),
        ("de", "cp850"),
        ("el", "iso8859-7"),
        ("lt", "cp1257"),
        ("ru", "koi8-r"),
        ("ru", "cp866"),
    ],
)
def test_every_encoding_gives_the_same_words(language: str, encoding: str) -> None:
    result = read_words(LISTS[language].encode(encoding), language=language)
    assert [entry.text for entry in result.entries] == LISTS[language].split()
    assert not result.doubts


def test_windows_punctuation_is_no_sign_of_a_wrong_encoding() -> None:
    [entry] = read_words("apple – “Eve’s” fruit, 2 € a kg… or ½ ×3".encode("cp1252")).entries
    assert entry.definition == "“Eve’s” fruit, 2 € a kg… or ½ ×3"


@pytest.mark.parametrize(
    ("written", "encoding", "language"),
    [
        ("ru", "cp1251", "en"),
        ("ru", "cp1251", ""),
        ("tr", "cp1254", "en"),
        ("tr", "cp1254", ""),
        ("pl", "cp1250", "en"),
        ("es", "cp1252", "ru"),
    ],
)
def test_letters_foreign_to_the_language_raise_a_doubt(
    written: str, encoding: str, language: str
) -> None:
    data = LISTS[written].encode(encoding)
    assert read_words(data, language=language, length=5).doubts[0].about == "encoding"
    chosen = read_words(data, language=language, choices=Choices(encoding=encoding))
    assert [entry.text for entry in chosen.entries] == LISTS[written].split()
    assert (chosen.reading.encoding, chosen.doubts) == (encoding, [])


@pytest.mark.parametrize("written", ["es", "de", "fr"])
def test_western_letters_need_no_language(written: str) -> None:
    result = read_words(LISTS[written].encode("cp1252"), language="")
    assert [entry.text for entry in result.entries] == LISTS[written].split()
    assert not result.doubts


@pytest.mark.parametrize("language", ["en", "es", "pt", ""])
@pytest.mark.parametrize("encoding", ["mac-roman", "cp1252"])
@pytest.mark.parametrize("text", ["apple\nwon’t\ncrane", "apple, won’t, crane"])
def test_an_apostrophe_does_not_become_a_letter(text: str, encoding: str, language: str) -> None:
    result = read_words(text.encode(encoding), language=language)
    assert [entry.text for entry in result.entries] == ["apple", "crane"]
    assert [note.text for note in result.refused] == ["won’t"]
    assert (result.reading.encoding, result.doubts) == (encoding, [])


def test_two_plausible_readings_raise_a_doubt() -> None:
    [doubt] = read_words("ruža\nveža".encode("iso8859-2"), language="sk").doubts
    assert "iso8859-2, which gives “ruža”" in doubt.message


def test_a_foreign_letter_in_a_definition_raises_no_doubt() -> None:
    assert not read_words("latte - sold in cafés".encode("cp1252")).doubts


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_listed_encoding_can_be_chosen(encoding: str) -> None:
    result = read_words("apple".encode(encoding), choices=Choices(encoding=encoding))
    assert (result.entries[0].text, result.reading.encoding) == ("apple", encoding)


@pytest.mark.parametrize(
    ("encoding", "cause"), [("rot13", "not one of"), ("no\0ne", "not one of"), ("utf8", "Line 2")]
)
def test_a_bad_choice_of_encoding_is_refused(encoding: str, cause: str) -> None:
    with pytest.raises(WordFileError, match=cause):
        read_words(b"apple\nse\xf1or", choices=Choices(encoding=encoding))


def test_mixed_encodings_name_the_line() -> None:
    with pytest.raises(WordFileError, match="Line 2"):
        read_words("señor\n".encode() + "árbol\n".encode("cp1252"))


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", r"\.xls"),
        (b"%PDF-1.7\napple", "PDF"),
        (b"{\\rtf1 apple}", "rich text"),
        (b"<!DOCTYPE html><p>apple", "web page"),
        (bytes(range(256)), "neither text"),
        (bytes(100), "neither text"),
    ],
)
def test_other_formats_are_named(data: bytes, kind: str) -> None:
    with pytest.raises(WordFileError, match=f"{kind}.*Save it as"):
        read_words(data, length=5)
