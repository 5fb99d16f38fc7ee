"""Word files as people save them, read and written without Django.

A file becomes a table of cells (`encoding` and `delimited`, `json_table` or `workbook`).
`framing` sets aside its titles, header and comments, `columns` decides where the words are,
and `reader` sorts them into the result.
"""

from game.wordfiles.export import as_text, write_words_csv
from game.wordfiles.limits import MAX_BYTES, MAX_DEFINITION, MAX_ROWS, MAX_UNPACKED_BYTES
from game.wordfiles.reader import read_words
from game.wordfiles.results import Duplicate, Entry, Note, Status, WordFile, WordFileError

__all__ = [
    "MAX_BYTES",
    "MAX_DEFINITION",
    "MAX_ROWS",
    "MAX_UNPACKED_BYTES",
    "Duplicate",
    "Entry",
    "Note",
    "Status",
    "WordFile",
    "WordFileError",
    "as_text",
    "read_words",
    "write_words_csv",
]
