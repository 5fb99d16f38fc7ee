"""Limits well above real use, which keep one upload from exhausting the server."""

from game.wordfiles.results import WordFileError

MEGABYTE = 1024 * 1024

MAX_BYTES = 20 * MEGABYTE
MAX_UNPACKED_BYTES = 100 * MEGABYTE
MAX_ROWS = 500_000
MAX_CELLS = 10 * MAX_ROWS
MAX_DEFINITION = 300


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise _too_large(f"is larger than {MAX_BYTES // MEGABYTE} MB")


def check_unpacked_size(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise _too_large(f"unpacks to more than {MAX_UNPACKED_BYTES // MEGABYTE} MB")


def check_rows(count: int) -> None:
    # The header is free, so that the longest list can be exported and imported again.
    if count > MAX_ROWS + 1:
        raise _too_large(f"has more than {MAX_ROWS:,} rows")


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise _too_large(f"has more than {MAX_CELLS:,} cells")


def check_words(count: int) -> None:
    if count > MAX_ROWS:
        raise _too_large(f"has more than {MAX_ROWS:,} words")


def _too_large(cause: str) -> WordFileError:
    return WordFileError(f"The file {cause}. Split it, and import the parts one after another.")
