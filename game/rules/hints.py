"""The three hints."""

from enum import StrEnum
from typing import NamedTuple


class HintKind(StrEnum):
    FIRST_LETTER = "first_letter"
    LAST_LETTER = "last_letter"
    VOWELS = "vowels"


class Hint(NamedTuple):
    kind: HintKind
    value: str | int


def all_hints(answer: str, vowels: str) -> list[Hint]:
    return [
        Hint(HintKind.FIRST_LETTER, answer[0]),
        Hint(HintKind.LAST_LETTER, answer[-1]),
        Hint(HintKind.VOWELS, sum(letter in vowels for letter in answer)),
    ]
