"""Turns a WordNet gloss into a short definition."""

import re

MAX_LENGTH = 120
# A first clause shorter than this says too little, so the second is kept with it.
TERSE_LENGTH = 25
# Cutting earlier than this tends to leave only "any of various plants".
SHORTEST_CUT = 45

EXAMPLES = re.compile(r'[;:,]?\s*(\(?e\.g\.,?\s*)?".*')
ASIDE = re.compile(r"\s*\([^()]*\)")
# Such as "(computer science) ". A label like "(of hair) " is kept, as the text needs it.
TOPIC_LABEL = re.compile(r"^\((?!of |used )[^()]*\) ")
QUOTED = re.compile(r"`([^`']*)'")
# Each of these opens a phrase that the definition can do without.
OPTIONAL_TAIL = re.compile(
    r"(,|:| --| and| but| or)? (especially|usually|typically|often|sometimes|such as|including"
    r"|having|consisting|characterized|used|so that|which|that)\b"
)
UNFINISHED = re.compile(
    r"\b(a|an|the|and|or|but|of|to|in|on|by|for|from|as|at|with|is|are|be|not|so|such|that|which"
    r"|who|any|some|very|more|most|having|often|sometimes|used|\w+ly)$"
)


def shorten(gloss: str) -> str | None:
    """Return the gloss without its examples, or None if no whole phrase of it fits."""
    text = QUOTED.sub(r"'\1'", EXAMPLES.sub("", gloss))
    text = " ".join(text.split()).strip(" ;:,")
    text = TOPIC_LABEL.sub("", text)
    first, *others = (clause.strip() for clause in re.split(r";(?![^()]*\))", text))
    if others and len(first) < TERSE_LENGTH and len(both := f"{first}; {others[0]}") <= MAX_LENGTH:
        first = both
    if len(first) > MAX_LENGTH:
        first = ASIDE.sub("", first).strip()
    definition = first if len(first) <= MAX_LENGTH else _without_tail(first)
    if not definition or definition.count("(") != definition.count(")"):
        return None
    return definition


def _without_tail(text: str) -> str | None:
    heads = (text[: tail.start()] for tail in OPTIONAL_TAIL.finditer(text))
    whole = (
        head
        for head in heads
        if SHORTEST_CUT <= len(head) <= MAX_LENGTH and not UNFINISHED.search(head)
    )
    return max(whole, key=len, default=None)
