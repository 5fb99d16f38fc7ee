"""The words of a game, as people type or paste them."""

import regex

# Such as "Wordle 1,234 4/6*".
_SHARE_HEADING = regex.compile(r"(?m)^.*\b[\dX]/\d+\*?")
_UNSEEN = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# A digit after a letter stays, so that a slip is reported and not read as two words.
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}\d]*")


def words_in(text: str) -> list[str]:
    """Pass over numbering, punctuation, coloured squares and the heading of a share text."""
    return _WORD.findall(_SHARE_HEADING.sub("", _UNSEEN.sub("", text)))
