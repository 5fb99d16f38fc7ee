"""The form that every kind of file is brought into before its words are looked for."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.wordfiles import limits
from game.wordfiles.cells import shorten
from game.wordfiles.results import Doubt, Note


class Row(NamedTuple):
    line: int
    cells: list[str]  # Trimmed, and the last is never empty.

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def text(self) -> str:
        return ", ".join(filter(None, self.cells))


@dataclass(slots=True)
class Table:
    rows: list[Row] = field(default_factory=list)
    header: list[str] = field(default_factory=list)
    delimiter: str = ""
    word_column: int | None = None  # As in `Choices`, where the format itself says it.
    has_lists: bool = False  # Each column is a list of its own, so a row fills only one.
    # If so, that words are alike in length tells nothing about which cells are words.
    has_mixed_lengths: bool = False
    skipped: list[Note] = field(default_factory=list)
    refused: list[Note] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)

    def add(self, line: int, cells: list[str]) -> None:
        """Add a row, unless it is blank."""
        cells = [cell.strip() for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            self.rows.append(Row(line, cells))

    def skip(self, line: int, text: str, reason: str) -> None:
        self.skipped.append(Note(line, shorten(text), reason))
        limits.check(len(self.skipped), limits.MAX_WORDS, "skipped_lines")
