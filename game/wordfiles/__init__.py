"""Word files as people save them, read and written without Django.

Each format becomes a table of cells. `skipped_rows` removes its titles, header and comments,
`columns` decides where the words are, `extract` takes them out, and `reader` accepts or refuses
each. A header is the row that names the columns, and a heading is one cell of it.
"""

from game.wordfiles.encoding import ENCODINGS, encoding_label
from game.wordfiles.export import as_text, write_words_csv
from game.wordfiles.limits import MAX_BYTES, MAX_DEFINITION
from game.wordfiles.mixed import read_mixed_words
from game.wordfiles.reader import read_words
from game.wordfiles.results import (
    Choices,
    Column,
    Doubt,
    Entry,
    MixedWords,
    Note,
    WordFile,
    WordFileError,
)
from game.wordfiles.status import Status

__all__ = [
    "ENCODINGS",
    "MAX_BYTES",
    "MAX_DEFINITION",
    "Choices",
    "Column",
    "Doubt",
    "Entry",
    "MixedWords",
    "Note",
    "Status",
    "WordFile",
    "WordFileError",
    "as_text",
    "encoding_label",
    "read_mixed_words",
    "read_words",
    "write_words_csv",
]
