"""Reads SCOWL, whose level says how rare a word is: 10 is the commonest, 95 the rarest."""

from collections.abc import Mapping
from dataclasses import dataclass

AMERICAN_SPELLINGS = ("english", "american")


@dataclass(frozen=True)
class Scowl:
    levels: Mapping[str, int]
    american_levels: Mapping[str, int]


def parse_scowl(files: Mapping[str, str]) -> Scowl:
    """Give each word its lowest level, from files named like `british-words.35`."""
    levels: dict[str, int] = {}
    american_levels: dict[str, int] = {}
    for name, text in files.items():
        spelling, _, suffix = name.partition("-words.")
        level = int(suffix)
        for word in text.split():
            levels[word] = min(level, levels.get(word, level))
            if spelling in AMERICAN_SPELLINGS:
                american_levels[word] = min(level, american_levels.get(word, level))
    return Scowl(levels, american_levels)
