"""The words of a game, as people type or paste them."""

import regex

_SCORE = regex.compile(r"\b[\dX]/\d+")
# A first line such as "Wordle 1,234 4/6*", with words or squares below it.
_SHARE_HEADING = regex.compile(rf"\A\s*.*{_SCORE.pattern}.*(?=\n\P{{L}}*[\p{{L}}\p{{So}}])")
# The same heading with the words beside it, as when it is pasted into one line.
_INLINE_HEADING = regex.compile(rf"\A\s*\p{{L}}+ #?\d[\d., ]* {_SCORE.pattern}")
_LOST_SCORE = regex.compile(r"\bX/\d")
_UNSEEN = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# A digit after a letter stays, so that a slip is reported and not read as two words.
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}\d]*")


def words_in(text: str) -> list[str]:
    """Pass over numbering, punctuation, coloured squares and the heading of a share text."""
    for noise in _UNSEEN, _SHARE_HEADING, _INLINE_HEADING, _SCORE:
        text = noise.sub("", text)
    return _WORD.findall(text)


def has_losing_score(text: str) -> bool:
    return bool(_LOST_SCORE.search(text))
