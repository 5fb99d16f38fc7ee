"""Limits well above real use, which keep one upload from exhausting the server."""

from game.wordfiles.results import WordFileError

MEGABYTE = 1024 * 1024
MAX_BYTES = 20 * MEGABYTE
MAX_UNPACKED_BYTES = 100 * MEGABYTE
MAX_WORDS = 500_000  # Of the list's length. A whole dictionary has many more rows than that.
MAX_ROWS = 2_000_000
MAX_CELLS = 6_000_000
MAX_COLUMNS = 100  # That are looked at to find the words and their definitions.
MAX_DEFINITION = 300


def check(count: float, limit: float, what: str) -> None:
    if count > limit:
        fix = "Split it, and import the parts one after another."
        raise WordFileError(f"The file has more than {limit:,.0f} {what}. {fix}")
