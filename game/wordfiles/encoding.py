"""Turning bytes into text, or saying why they are not text."""

import codecs
import re
from contextlib import suppress

from game.wordfiles.legacy_encodings import guess_encoding
from game.wordfiles.results import WordFileError
from game.wordfiles.translation import gettext as _
from game.wordfiles.translation import gettext_noop

_ENCODINGS = {
    # Translators: A family of text encodings, as are the next ones. %s is a name such as UTF-8.
    gettext_noop("Unicode (%s)"): "utf-8 utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be",
    gettext_noop("Western (%s)"): "cp1252 iso8859-1 iso8859-15 mac-roman cp850",
    gettext_noop("Central European (%s)"): "cp1250 iso8859-2 iso8859-16 mac-latin2",
    gettext_noop("Baltic (%s)"): "cp1257 iso8859-13 iso8859-4",
    gettext_noop("Turkish (%s)"): "cp1254 iso8859-9 mac-turkish",
    gettext_noop("Cyrillic (%s)"): "cp1251 koi8-r koi8-u iso8859-5 mac-cyrillic cp866",
    gettext_noop("Greek (%s)"): "cp1253 iso8859-7 mac-greek",
    gettext_noop("Hebrew (%s)"): "cp1255 iso8859-8",
    gettext_noop("Arabic (%s)"): "cp1256 iso8859-6",
    gettext_noop("Thai (%s)"): "cp874 tis-620",
    gettext_noop("South European (%s)"): "iso8859-3",
    gettext_noop("Nordic (%s)"): "iso8859-10",
    gettext_noop("Celtic (%s)"): "iso8859-14",
}
_LABELS = {name: label for label, names in _ENCODINGS.items() for name in names.split()}
ENCODINGS = tuple(_LABELS)
_SAMPLE_BYTES = 100_000
_PICTURE = gettext_noop("The file is a picture, which cannot be read here.")
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": gettext_noop(
        "The file is an old Office file (.xls or .doc), or one locked with a password, "
        "which cannot be read here."
    ),
    b"%PDF-": gettext_noop("The file is a PDF, which cannot be read here."),
    b"{\\rtf": gettext_noop("The file is rich text (.rtf), which cannot be read here."),
    b"\x89PNG": _PICTURE,
    b"\xff\xd8\xff": _PICTURE,
    b"\x1f\x8b": gettext_noop("The file is a compressed archive, which cannot be read here."),
}
# UTF-32 comes first, as its little-endian mark begins with that of UTF-16.
_MARKED = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "utf-8")
_CONTROL = re.compile("[\0-\x08\x0e-\x19]+")
_UTF8_LETTER = re.compile(rb"(?:[\xc3-\xc5\xce-\xd1\xd7-\xd9]|\xe0[\xa4-\xb9]|\xe2\x80)[\x80-\xbf]")


def decode(data: bytes, language: str, chosen: str | None) -> tuple[str, str]:
    """Return the text, and the name in `ENCODINGS` of what it was read as."""
    for signature, cause in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise unreadable(_(cause))
    declared = _known_encoding(chosen) if chosen else _declared_encoding(data)
    encoding = declared or "utf-8"
    sample = data[:_SAMPLE_BYTES].decode(encoding, "replace")
    # One stray control character spoils only its own word.
    if sample.startswith("\0") or len(_CONTROL.findall(sample)) > 1 + len(sample) // 100:
        raise unreadable(_("The file is neither text in %s nor a workbook.") % encoding)
    try:
        return data.decode(encoding), encoding
    except UnicodeDecodeError as error:
        if declared or len(_UTF8_LETTER.findall(data[:_SAMPLE_BYTES])) > sample.count("\ufffd") / 4:
            line = len(f"{data[: error.start].decode(encoding, 'replace')}.".splitlines())
            message = _(
                "Line %(line)d has a character that is damaged, or not in %(encoding)s. "
                "Type it again. Save it as UTF-8 (in a spreadsheet, “CSV UTF-8”)."
            ) % {"line": line, "encoding": encoding_label(encoding)}
            raise WordFileError(message) from None
    encoding = guess_encoding(data, language)
    return data.decode(encoding, "replace"), encoding


def encoding_label(name: str) -> str:
    return _(_LABELS[name]) % name.upper().replace("CP12", "Windows-12").replace("ISO", "ISO-")


def unreadable(cause: str) -> WordFileError:
    fix = _("Save it as CSV UTF-8, plain text or .xlsx, or copy the words and paste them.")
    return WordFileError(f"{cause} {fix}")


def is_unicode(data: bytes) -> bool:
    """Whether the bytes show that they are in none of the older encodings."""
    is_utf8 = not data.isascii() and "\ufffd" not in data.decode(errors="replace")
    return is_utf8 or data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))


def _known_encoding(name: str) -> str:
    with suppress(LookupError, ValueError):
        if (known := codecs.lookup(name).name.removesuffix("-sig")) in ENCODINGS:
            return known
    message = _("The encoding %(name)s is not one of %(known)s.")
    raise WordFileError(message % {"name": repr(name), "known": ", ".join(ENCODINGS)})


def _declared_encoding(data: bytes) -> str | None:
    for encoding in _MARKED:
        if data.startswith("\ufeff".encode(encoding)):
            return encoding
    # Without a mark, UTF-16 shows in every other byte: the number of the alphabet's block.
    for encoding, high_bytes in ("utf-16-le", data[1:2000:2]), ("utf-16-be", data[:2000:2]):
        # The blocks from Hindi to Thai have the numbers of tabs and line ends, so need a NUL too.
        last_block = 0x0E if 0 in high_bytes else 6
        if sum(byte <= last_block for byte in high_bytes) > 0.7 * len(high_bytes):
            return encoding
    return None
