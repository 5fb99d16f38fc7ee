"""Turning bytes into text, or saying why they are not text."""

import codecs
import re
from typing import NamedTuple

from game.wordfiles.results import WordFileError

SAVE_AS = "Save it as CSV UTF-8, plain text or .xlsx, or copy the words and paste them."
_SAVE_AS_UTF8 = "Save it as UTF-8 (in a spreadsheet, “CSV UTF-8”)."
_SAMPLE_BYTES = 100_000

_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old Office file (.xls or .doc), or one locked with a password",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text (.rtf)",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a compressed archive",
}
# UTF-32 comes first, as its little-endian mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_CONTROL = re.compile("[\0-\x08\x0e-\x19]+")
_UTF8_LETTER = re.compile(rb"[\xc3-\xc5\xce-\xd1][\x80-\xbf]|\xe2\x80[\x80-\xbf]")
_TOKEN = re.compile(r"(?:[A-Za-z]|[^\0-\x7f\s’–—…])+")
_TYPOGRAPHY = "‘“”„«»¡¿•·°€£©®™§ºª×½№"


class _CodePage(NamedTuple):
    name: str
    languages: str
    # How a lower-case word looks when this page is the right one. Any page decodes nearly any
    # bytes, so this is the only sign of a wrong one.
    word: str


def _latin(letters: str) -> str:
    return f"(?=.*[a-z]|.{{1,3}}$)[a-z{letters}]+"


_WESTERN = _CodePage("cp1252", "", _latin("ßà-ïñ-öø-üÿœ"))
_CODE_PAGES = (
    _CodePage("cp1250", "bs cs hr hu pl ro sk sl", _latin("á-öú-ýă-ž")),
    _CodePage("cp1251", "be bg mk ru sr uk", "[а-џґ]+"),
    _CodePage("cp1252", "fo is", _latin("à-öø-þ")),
    _CodePage("cp1253", "el", "[ΐά-ώ]+"),
    _CodePage("cp1254", "az tr", "[a-zâçğıîöşûü\u0307]+"),
    _CodePage("cp1255", "he", "[א-ת]+"),
    _CodePage("cp1256", "ar fa", "[\u0620-\u06ff]+"),
    _CodePage("cp1257", "et lt lv", _latin("äõöüā-ž")),
)


def primary_language(language: str) -> str:
    return language.partition("-")[0].lower()


def decode(data: bytes, language: str) -> str:
    for signature, kind in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise WordFileError(f"The file is {kind}, which cannot be read here. {SAVE_AS}")
    declared = _declared_encoding(data)
    try:
        text = data.decode(declared or "utf-8")
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(declared or "utf-8", "replace")
        _refuse_binary(data[:_SAMPLE_BYTES].decode(declared or "utf-8", "replace"))
        line = len(f"{before}.".splitlines())
        if declared or _is_mostly_utf8(data):
            raise WordFileError(
                f"Line {line} has a character that is damaged, or in another encoding than the "
                f"rest of the file. Type it again. {_SAVE_AS_UTF8}"
            ) from None
        text = _decode_legacy(data, language, line)
    _refuse_binary(text[:_SAMPLE_BYTES])
    return text


def _declared_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in every other byte: the number of the alphabet's block.
    for encoding, high_bytes in ("utf-16-le", data[1:2000:2]), ("utf-16-be", data[:2000:2]):
        if sum(byte <= 6 for byte in high_bytes) > 0.7 * len(high_bytes):
            return encoding
    return None


def _refuse_binary(sample: str) -> None:
    # One stray control character spoils only its own word.
    if sample.startswith("\0") or len(_CONTROL.findall(sample)) > 1 + len(sample) // 100:
        raise WordFileError(f"The file is neither text nor an .xlsx workbook. {SAVE_AS}")


def _is_mostly_utf8(data: bytes) -> bool:
    sample = data[:_SAMPLE_BYTES]
    damaged = sample.decode("utf-8", "replace").count("\ufffd")
    return len(_UTF8_LETTER.findall(sample)) > damaged / 4


def _decode_legacy(data: bytes, language: str, line: int) -> str:
    """Read the file in the code page that Windows uses for the language."""
    code = primary_language(language)
    page = next((page for page in _CODE_PAGES if code in page.languages.split()), _WESTERN)
    text = data.decode(page.name, "replace")
    tokens = (token.strip(_TYPOGRAPHY) for token in _TOKEN.findall(text[:_SAMPLE_BYTES]))
    words = [token.lower() for token in tokens if not token.isascii()]
    strange = sum(not re.fullmatch(page.word, word) for word in words)
    if "\ufffd" in text or strange > len(words) / 10 or (page.name == "cp1251" and _is_koi8(data)):
        raise WordFileError(
            f"Line {line} is not UTF-8, and the file does not read as Windows-{page.name[2:]}, "
            f"the older encoding for this list's language. Check the language. {_SAVE_AS_UTF8}"
        )
    return text


def _is_koi8(data: bytes) -> bool:
    """KOI8 has the letters of Windows-1251 in another order, so the wrong one loses vowels."""

    def vowels(encoding: str) -> int:
        text = data[:_SAMPLE_BYTES].decode(encoding, "replace").lower()
        return sum(map(text.count, "аеиіоуыя"))

    return vowels("koi8_r") > vowels("cp1251")
