"""The form that every kind of file is brought into before its words are looked for."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.wordfiles.results import Note


class Row(NamedTuple):
    """Trimmed cells, of which the last is never empty."""

    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def text(self) -> str:
        return ", ".join(filter(None, self.cells))


@dataclass(slots=True)
class Table:
    rows: list[Row] = field(default_factory=list)
    skipped: list[Note] = field(default_factory=list)
    header: list[str] = field(default_factory=list)
    # What the lines were split at, to mend a definition that holds it without quotes.
    delimiter: str = ""
    # The lines read "word - definition", so the second cell is not a word whatever it looks like.
    is_glossary: bool = False

    def add(self, line: int, cells: list[str]) -> None:
        """Add a row, unless it is blank."""
        cells = [cell.strip() for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            self.rows.append(Row(line, cells))
