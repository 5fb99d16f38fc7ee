"""What reading a word file gives back.

A `line` is the line of a text file, the row of a sheet, or the position in a JSON array, from 1.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Status = Literal["answer", "guess"]
STATUSES: dict[str, Status] = {"answer": "answer", "guess": "guess"}


class WordFileError(Exception):
    """The file cannot be read. The message, meant for its sender, names the cause and the fix."""


class Entry(NamedTuple):
    line: int
    text: str
    definition: str = ""
    status: Status | None = None


class Duplicate(NamedTuple):
    line: int
    text: str


class Note(NamedTuple):
    """Something that was left out: a short quotation, and a sentence that says why."""

    line: int
    text: str
    reason: str


@dataclass(slots=True)
class WordFile:
    length: int
    entries: list[Entry] = field(default_factory=list)
    duplicates: list[Duplicate] = field(default_factory=list)
    other_lengths: Counter[int] = field(default_factory=Counter)
    other_length_samples: list[str] = field(default_factory=list)
    refused: list[Note] = field(default_factory=list)
    skipped: list[Note] = field(default_factory=list)
