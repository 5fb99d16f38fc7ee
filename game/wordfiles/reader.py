"""From a file to its words, sorted into accepted, repeated and refused."""

import re
from collections import Counter

from game.rules import MAX_LENGTH, MIN_LENGTH
from game.rules.letters import mixes_alphabets, normalise
from game.wordfiles import limits
from game.wordfiles.cells import note, shorten, tidy, why_not_a_word
from game.wordfiles.delimited import split_text
from game.wordfiles.encoding import SAVE_AS, decode
from game.wordfiles.extract import extract_words
from game.wordfiles.json_table import is_json, split_json
from game.wordfiles.results import Duplicate, Entry, Note, WordFile, WordFileError
from game.wordfiles.workbook import is_archive, split_workbook

_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html|table)", re.IGNORECASE)
_CODE_BLOCK = re.compile(r"^```\w*", re.MULTILINE)  # As copied from a chat.
_SAMPLES = 20
_SAMPLE_LENGTH = 30
_MIXED_ALPHABETS = "It mixes Latin, Cyrillic or Greek letters, some of which look alike."
_DEFINITION_CUT = f"The end of its definition is cut off, at {limits.MAX_DEFINITION} characters."


def read_words(data: bytes | str, *, language: str = "en", length: int | None = None) -> WordFile:
    """Read an uploaded file or pasted text, in whatever format its content shows.

    `length` is the list's word length. Without it, the commonest playable length is taken.
    The only exception raised is `WordFileError`.
    """
    limits.check_size(len(data))
    if isinstance(data, str):
        limits.check_size(len(data.encode(errors="replace")))
        found, skipped = _read_text(data, length)
    elif is_archive(data):
        found, skipped = _read_workbook(data, language, length)
    else:
        found, skipped = _read_text(decode(data, language), length)
    return _sort_out(found, skipped, language, length)


def _read_text(text: str, length: int | None) -> tuple[list[Entry], list[Note]]:
    # Files that were joined together have a byte order mark each, and DOS ended them with ^Z.
    text = tidy(text.replace("\ufeff", "").rstrip("\x1a"))
    if fenced := _CODE_BLOCK.search(text):
        text = text[: fenced.start()] + text[fenced.end() :].replace("```", "")
    if _MARKUP.match(text):
        raise WordFileError(f"The file is a web page or XML, which cannot be read here. {SAVE_AS}")
    table = split_json(text) if is_json(text) else split_text(text)
    return extract_words(table, length), table.skipped


def _read_workbook(
    data: bytes, language: str, length: int | None
) -> tuple[list[Entry], list[Note]]:
    """Read the sheet with the most words, since others tend to be covers and notes."""
    tables = {name: table for name, table in split_workbook(data, language).items() if table.rows}
    sheets = {}
    errors = {}
    for name, table in tables.items():
        try:
            sheets[name] = extract_words(table, length)
        except WordFileError as error:
            errors[name] = error

    def size(name: str) -> int:
        if name in errors:
            return len(tables[name].rows) // 2
        return sum(entry.text.isalpha() for entry in sheets[name])

    if not tables:
        return [], []
    chosen = max(tables, key=size)
    if chosen in errors:
        raise errors[chosen]
    reason = f"Only the sheet with the most words, “{shorten(chosen)}”, is read."
    others = [note(1, name, reason) for name in tables if name != chosen]
    return sheets[chosen], others + tables[chosen].skipped


def _sort_out(
    found: list[Entry], skipped: list[Note], language: str, length: int | None
) -> WordFile:
    result = WordFile(length or _playable_length(found), skipped=skipped)
    seen = set()
    for line, text, definition, status in found:
        if not text.isalpha():
            result.refused.append(note(line, text, why_not_a_word(text)))
        elif len(text) != result.length:
            result.other_lengths[len(text)] += 1
            if len(result.other_length_samples) < _SAMPLES:
                result.other_length_samples.append(shorten(text, _SAMPLE_LENGTH))
        elif mixes_alphabets(text):
            result.refused.append(note(line, text, _MIXED_ALPHABETS))
        elif (word := _stored_form(text, language)) in seen:
            result.duplicates.append(Duplicate(line, word))
        else:
            seen.add(word)
            if len(definition) > limits.MAX_DEFINITION:
                definition = shorten(definition, limits.MAX_DEFINITION)
                skipped.append(note(line, word, _DEFINITION_CUT))
            result.entries.append(Entry(line, word, definition, status))
    skipped.sort(key=lambda skip: skip.line)
    return result


def _stored_form(text: str, language: str) -> str:
    # Most long lists are in that form already, and normalising is the slowest step for them.
    return text if text.isascii() and text.islower() else normalise(text, language)


def _playable_length(found: list[Entry]) -> int:
    lengths = Counter(len(entry.text) for entry in found if entry.text.isalpha())
    playable = {length: lengths[length] for length in range(MIN_LENGTH, MAX_LENGTH + 1)}
    most = max(playable.values())
    if not most:
        raise WordFileError(
            f"The file has no words of {MIN_LENGTH} to {MAX_LENGTH} letters. "
            "Put one word on each line, in letters only."
        )
    tied = [length for length, count in playable.items() if count == most]
    if len(tied) > 1:
        raise WordFileError(
            f"The file has equally many words of {' and of '.join(map(str, tied))} letters, "
            "and a list has one length. Choose the word length, or remove the other words."
        )
    return tied[0]
