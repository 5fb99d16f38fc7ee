"""Cleaning and judging a single piece of text."""

import re
import unicodedata
from collections.abc import Iterable
from statistics import mode

from game.rules.letters import is_letters, is_mark
from game.wordfiles import limits
from game.wordfiles.spelling import MARKS, is_bare_word, word_length
from game.wordfiles.translation import gettext as _

SAME_LENGTH_SHARE = 0.75  # Words count as being of one length when this share of them is.

_QUOTES = "\"'`‘’‚“”„«»‹›"

# "1.", "(1)", "1 -", "a)" or a bullet. A bare number may be part of a title: "20 words".
NUMBERING = (
    r"(?:\(?\d{1,6} ?[.):–-]+|\(?(?:[a-z]|[ivx]{2,5})[.)](?= )|[-*+](?= )|[•·◦▪●○‣☐–—\uf0b7])"
)
# This stands between a word and its definition on one line.
DEFINITION_SEPARATOR = (
    r" (?:--?|=|->|=>)(?: |$)|[–—→]|: | (?=\()"
    rf"|(?<=[^\W\d]|[{MARKS}])[:=](?=[^\W\d])|(?<=[\w{MARKS}])- "
)

_LEADING_NUMBERING = re.compile(rf"^(?:{NUMBERING}|-(?=\w))\s*")
_INNER_NUMBERING = re.compile(r"(?<!\S)(?:\d{1,6}[.)]|[•·])")
_DEFINITION_SEPARATOR = re.compile(DEFINITION_SEPARATOR)
_TRAILING_COMMENT = re.compile(r"\s(?:#|//)")
_FORMULA_OR_BOLD = re.compile(r'^=(?=")|^\*\*(.*)\*\*$')  # A spreadsheet's ="apple", or **bold**.
_LIST_SEPARATOR = re.compile(r"[\s,;|]+")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
# NULs that pad a field, and the colour codes in text copied from a terminal.
_NULS_AND_COLOUR_CODES = re.compile(r"(?<!\0)\0++(?!\w)|\x1b\[[0-9;]{0,20}m")
_UNUSUAL_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_LINE_BREAKS = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029]+")
_RUN_OF_MARKS = re.compile(r"([^\w\s\0-\x7f]{64})[^\w\s\0-\x7f]+")

# Text copied from web pages and PDFs brings invisible characters and ligatures along.
_PLAIN_CHARACTERS = str.maketrans(
    dict.fromkeys("\xad\u200b\u200e\u200f\u202a\u202c\u2060\ufeff", "")
    | {ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"}
)
_LIGATURE = re.compile("[ﬀ-ﬆ]")


def clean_text(text: str, *, keep_spaces: bool = False) -> str:
    """Compose accents, make spaces plain, and replace what a database cannot store."""
    if not text.isprintable():
        text = text if keep_spaces else _UNUSUAL_SPACE.sub(" ", text)
        text = _UNSTORABLE.sub("\ufffd", _NULS_AND_COLOUR_CODES.sub("", text))
    # Composing takes quadratic time in a run of combining marks.
    return text if text.isascii() else unicodedata.normalize("NFC", _RUN_OF_MARKS.sub(r"\1", text))


def one_line(text: str) -> str:
    return _LINE_BREAKS.sub(" ", text).strip()


def shorten(text: str, limit: int = 60) -> str:
    text = one_line(text)
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def strip_formatting(cell: str) -> str:
    """Return a cell without its numbering, quotes, closing punctuation and trailing comment."""
    if cell.isalpha() and not _LIGATURE.search(cell):
        return cell
    text = without_comment(cell.translate(_PLAIN_CHARACTERS).strip())
    text = _LEADING_NUMBERING.sub("", text).rstrip(".,; ")
    text = _FORMULA_OR_BOLD.sub(r"\1", text)
    # A closing apostrophe alone belongs to the word: "goin'" is not "goin".
    return (text.strip(_QUOTES) if text.startswith(tuple(_QUOTES)) else text).strip()


def without_comment(text: str) -> str:
    return _TRAILING_COMMENT.split(text, maxsplit=1)[0].rstrip()


def is_word(cell: str) -> bool:
    return is_bare_word(strip_formatting(cell))


def has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def split_words(cell: str) -> list[str]:
    """Split a cell as if it were a list of words."""
    text = _INNER_NUMBERING.sub(" ", without_comment(cell).replace('"', " "))
    items = _LIST_SEPARATOR.split(text, maxsplit=limits.MAX_ROWS)
    limits.check(len(items), limits.MAX_ROWS, "words")
    return [piece for piece in map(strip_formatting, items) if piece.strip("-–—*/")]


def split_definition(text: str) -> list[str]:
    """Split "word - definition" in two. Other text comes back in one piece."""
    text = text.strip()
    numbering = _LEADING_NUMBERING.match(text)
    separator = _DEFINITION_SEPARATOR.search(
        without_comment(text), numbering.end() if numbering else 0
    )
    if not separator:
        return [text]
    parts = text.split(separator[0], maxsplit=3)
    if len(parts) > 2 and all(map(is_bare_word, parts[:3])):  # "apple - crane - slate"
        return [text]
    definition = text[separator.end() :].strip()
    if definition.startswith("(") and definition.find(")") == len(definition) - 1:
        definition = definition[1:-1]
    return [text[: separator.start()], definition]


def commonest_length(words: Iterable[str]) -> int:
    return mode([*map(word_length, words)] or [0])


def share_of_length(words: list[str], length: int | None = None) -> float:
    length = length or commonest_length(words)
    return sum(word_length(word) == length for word in words) / len(words) if words else 0


def are_listed_words(words: list[str]) -> bool:
    """Whether the words are too alike in length to be a sentence.

    A simple sentence can be mostly words of three letters, so a list of those must have no others.
    """
    return share_of_length(words) >= (1 if commonest_length(words) == 3 else SAME_LENGTH_SHARE)


def why_not_a_word(text: str) -> str:
    if is_letters(text):
        return _("It mixes Latin, Cyrillic or Greek letters, some of which look alike.")
    if "\ufffd" in text:
        return _("A character in it was damaged when the file was saved.")
    if any(map(str.isspace, text)):
        return _("It is several words. Put commas between words, or a dash before a definition.")
    if any(map(str.isdigit, text)):
        return _("It contains digits.")
    if text and is_mark(text[0]):
        return _("It starts with an accent or mark that has no letter.")
    if not text.isprintable():
        return _("It contains an invisible character.")
    return _("It contains punctuation or a symbol.")


def is_run_of_words(text: str) -> bool:
    """Whether text is a list with only spaces between. A sentence has shorter words too."""
    words = text.split()
    return len(words) > 2 and all(is_bare_word(word) and word_length(word) > 2 for word in words)
