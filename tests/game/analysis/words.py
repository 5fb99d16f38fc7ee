"""Words for the tests to share."""

import random

GREEK = "αβγδεζηθικλμνξοπρστυφχψω"

ILL_ANSWERS = ["shill", "skill", "spill", "still", "swill", "spilt", "stilt", "crane", "raise"]
ILL_GUESSES = ["soils", "photo", "fuzzy", "scill", "twill"]


def random_words(count: int, length: int, alphabet: str, seed: int = 0) -> list[str]:
    rng = random.Random(seed)
    words: set[str] = set()
    while len(words) < count:
        words.add("".join(rng.choices(alphabet, k=length)))
    return rng.sample(sorted(words), count)
