"""Regular English endings."""

from collections.abc import Set

VOWELS = "aeiou"
SIBILANTS = ("s", "x", "z", "ch", "sh")


def with_s(base: str) -> Set[str]:
    """Return the possible plurals, which are also a verb's third-person forms."""
    if base.endswith(SIBILANTS):
        return {base + "es", base + base[-1] + "es"}
    if base.endswith("o"):
        return {base + "s", base + "es"}
    if _ends_in_consonant_y(base):
        return {base + "s", base[:-1] + "ies"}
    if base.endswith("man"):
        return {base + "s", base[:-3] + "men"}
    return {base + "s"}


def with_ending(base: str, ending: str) -> Set[str]:
    """Return the possible spellings with -ed, -ing, -er or -est. Not all of them are words."""
    if base.endswith("e"):
        stems = {base[:-1], base} if ending == "ing" else {base[:-1]}
        if base.endswith("ie") and ending == "ing":
            stems.add(base[:-2] + "y")
    elif _ends_in_consonant_y(base):
        stems = {base, base[:-1] + "i"}
    else:
        stems = {base, base + ("k" if base.endswith("c") else base[-1])}
    return {stem + ending for stem in stems}


def plain_forms(base: str) -> Set[str]:
    """Return the possible -s, -ed and -ing forms."""
    return with_s(base) | with_ending(base, "ed") | with_ending(base, "ing")


def _ends_in_consonant_y(word: str) -> bool:
    return len(word) > 1 and word[-1] == "y" and word[-2] not in VOWELS
