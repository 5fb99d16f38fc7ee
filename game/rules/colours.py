"""The colours of tiles and keys."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


class Colour(StrEnum):
    ABSENT = "absent"
    PRESENT = "present"
    CORRECT = "correct"


_WORTH = {Colour.ABSENT: 0, Colour.PRESENT: 1, Colour.CORRECT: 2}


class Row(NamedTuple):
    word: str
    colours: tuple[Colour, ...]

    @property
    def tiles(self) -> list[tuple[str, Colour]]:
        return list(zip(self.word, self.colours, strict=True))


def colour_guess(guess: str, answer: str) -> tuple[Colour, ...]:
    """Take greens first, then yellows from left to right while unmatched copies remain."""
    pairs = list(zip(guess, answer, strict=True))
    unmatched = [wanted for given, wanted in pairs if given != wanted]
    colours = []
    for given, wanted in pairs:
        if given == wanted:
            colours.append(Colour.CORRECT)
        elif given in unmatched:
            unmatched.remove(given)
            colours.append(Colour.PRESENT)
        else:
            colours.append(Colour.ABSENT)
    return tuple(colours)


def colour_rows(guesses: Iterable[str], answer: str) -> list[Row]:
    return [Row(guess, colour_guess(guess, answer)) for guess in guesses]


def colour_keys(rows: Iterable[Row]) -> dict[str, Colour]:
    """Give each guessed letter the best colour that it has ever had."""
    keys: dict[str, Colour] = {}
    for row in rows:
        for letter, colour in row.tiles:
            if letter not in keys or _WORTH[colour] > _WORTH[keys[letter]]:
                keys[letter] = colour
    return keys
