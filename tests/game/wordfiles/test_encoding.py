import pytest

from game.wordfiles import WordFileError, read_words

LISTS = {
    "es": "señor\nárbol\nperro",
    "de": "größe\nbäume\nhafen",
    "tr": "ışığı\nçiçek\nincir",
    "ru": "книга\nвремя\nпесня\nшкола",
    "pl": "żółty\nłąkom\nśnieg",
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
    ],
)
def test_every_encoding_gives_the_same_words(language: str, encoding: str) -> None:
    result = read_words(LISTS[language].encode(encoding), language=language)
    assert [entry.text for entry in result.entries] == LISTS[language].split()


def test_windows_punctuation_is_no_sign_of_a_wrong_encoding() -> None:
    [entry] = read_words("apple – “Eve’s” fruit, 2 € a kg… or ½ ×3".encode("cp1252")).entries
    assert entry.definition == "“Eve’s” fruit, 2 € a kg… or ½ ×3"


@pytest.mark.parametrize(
    ("written", "encoding", "language"),
    [
        ("ru", "cp1251", "en"),
        ("ru", "koi8_r", "ru"),
        ("ru", "cp866", "ru"),
        ("tr", "cp1254", "en"),
        ("pl", "cp1250", "en"),
        ("es", "cp1252", "ru"),
        ("es", "mac_roman", "es"),
        ("de", "cp850", "de"),
    ],
)
def test_another_encoding_is_refused_not_misread(
    written: str, encoding: str, language: str
) -> None:
    with pytest.raises(WordFileError, match="Save it as UTF-8"):
        read_words(LISTS[written].encode(encoding), language=language)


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
