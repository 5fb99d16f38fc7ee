"""Turns a WordNet gloss into a short definition."""

import re

MAX_LENGTH = 120
# A first clause shorter than this says too little, so the second is kept with it.
TERSE_LENGTH = 25

EXAMPLES = re.compile(r'[;:,]?\s*(\(?e\.g\.,?\s*)?".*')
# Such as "(computer science) ". A label like "(of hair) " is kept, as the text needs it.
TOPIC_LABEL = re.compile(r"^\((?!of |used )[^()]*\) ")
# Such as "(`biscuit' is the British term)", which is often about a synonym.
USAGE_NOTE = re.compile(r"\s*\(`[^()]*\)")
ASIDE = re.compile(r"\s*\([^()]*\)")
QUOTED = re.compile(r"`([^`']*)'")
CLAUSE_BREAK = re.compile(r";(?![^()]*\))")


def shorten(gloss: str) -> str | None:
    """Return the opening of the gloss, or None if it would have to be cut mid-clause."""
    text = gloss
    for noise in (EXAMPLES, TOPIC_LABEL, USAGE_NOTE):
        text = noise.sub("", text)
    text = " ".join(QUOTED.sub(r"'\1'", text).split()).strip(" ;:,")
    definition, *others = (clause.strip() for clause in CLAUSE_BREAK.split(text))
    if others and len(definition) < TERSE_LENGTH:
        both = f"{definition}; {others[0]}"
        definition = both if len(both) <= MAX_LENGTH else definition
    if len(definition) > MAX_LENGTH:
        definition = ASIDE.sub("", definition).strip(" ,")
    is_whole = definition.count("(") == definition.count(")")
    return definition if is_whole and 0 < len(definition) <= MAX_LENGTH else None
