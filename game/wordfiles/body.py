"""What the rows of words in a file look like, to tell titles and headers from them."""

from collections import Counter
from typing import Literal

from game.wordfiles.cells import (
    bare,
    commonest_length,
    has_letters,
    is_word,
    pieces,
    share_of_length,
)
from game.wordfiles.table import Row

_SAMPLE_ROWS = 100
_SAMPLE_CELLS = 50
_SAMPLE_WIDTH = 500

Shape = Literal["single", "spaced", "cells"]
Case = Literal["lower", "upper", "mixed"]


class Look:
    """The outward traits of one row."""

    def __init__(self, row: Row) -> None:
        self.line = row.line
        self.cells = [cell[:_SAMPLE_WIDTH] for cell in row.cells[:_SAMPLE_CELLS]]
        self.width = len(self.cells) - self.cells.count("")
        self.texts = [bare(cell) for cell in self.cells if has_letters(cell)] or [""]
        # The text that stands where the row's word would.
        self.lead = next(filter(str.isalpha, self.texts), self.texts[0])
        self.case: Case = (
            "lower" if self.lead.islower() else "upper" if self.lead.isupper() else "mixed"
        )
        self.shape: Shape = (
            "cells" if len(self.texts) > 1 else "spaced" if " " in self.lead else "single"
        )


class Body:
    """A sample of rows from the second half of the file, well below any title."""

    def __init__(self, rows: list[Row], length: int | None) -> None:
        self._rows = rows[len(rows) // 2 :][:_SAMPLE_ROWS]
        # Backwards, so that ties go to the rows furthest from the top.
        looks = [Look(row) for row in reversed(self._rows)]
        self._cases = Counter(look.case for look in looks)
        words = [word for look in looks for word in pieces(look.lead)]
        self.length = length or commonest_length(words)
        self.shape = Counter(look.shape for look in looks).most_common(1)[0][0]
        self.width = Counter(look.width for look in looks).most_common(1)[0][0]
        cells = [cell for look in looks for cell in look.cells if cell]
        self.is_mostly_words = sum(map(is_word, cells)) > 0.7 * len(cells)
        self.is_grid = all(map(self.is_all_words, looks))

    def is_all_words(self, look: Look) -> bool:
        return self.share_of_words(look) == 1

    def share_of_words(self, look: Look) -> float:
        """How much of a row is words of the list's length."""
        return share_of_length(pieces(" ".join(look.texts)), self.length)

    def has_odd_case(self, look: Look) -> bool:
        """Whether a row has capitals that the body has not."""
        return look.case != "lower" and self._cases[look.case] < len(self._rows) / 10

    def could_hold(self, look: Look) -> bool:
        return look.lead.isalpha() and not self.has_odd_case(look)

    def has_words_in(self, column: int) -> bool:
        cells = [cell for row in self._rows if (cell := row.cell(column))]
        return sum(map(is_word, cells)) >= len(cells) / 2 > 0
