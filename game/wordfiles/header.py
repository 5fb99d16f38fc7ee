"""Finding the row that names the columns."""

from itertools import pairwise

from game.wordfiles.body import Body, Look
from game.wordfiles.headings import WORD_ROLES, Role, exact_role, fold, is_word_heading, role
from game.wordfiles.results import STATUSES, Entry


def find_header(top: list[Look], body: Body) -> Look | None:
    header = None
    first_word = ""
    for look in top:
        if _names_several_columns(look, body):
            # Below other five-letter words, "words, meaning" is one more entry.
            if len(look.lead) != len(first_word):
                return look
        elif not first_word and _names_a_column(look, body):
            header = look  # A later one is better: this may be a title such as "Word list".
        elif not first_word and body.could_hold(look):
            first_word = look.lead
    return header


def may_be_header(words: list[Entry]) -> bool:
    """Whether the first word is a header in disguise, as "words" is above "apple" and "crane".

    It is a word if it has a definition, or if it takes its place in a sorted list.
    """
    first = words[0]
    if not is_word_heading(first.text) or " " in first.definition or first.status:
        return False
    if len(words) == 1:
        return not first.text.islower()
    texts = (word.text for word in words)
    return not all(a <= b or fold(a) <= fold(b) for a, b in pairwise(texts))


def _names_several_columns(look: Look, body: Body) -> bool:
    return len(_known_names(look)) > 1 and not _is_grid_row(look, body)


def _names_a_column(look: Look, body: Body) -> bool:
    if _is_grid_row(look, body):
        return False
    names = _known_names(look)
    if Role.DEFINITION in names.values() and look.shape == "cells":
        return True
    if body.could_hold(look) and len(look.lead) == body.length:
        # "level, word" is a header, but "words" in first place is left to `may_be_header`.
        return any(
            name == Role.WORD and look.cells[column] != look.lead and body.has_words_in(column)
            for column, name in names.items()
        )
    if look.shape == "single":
        return is_word_heading(look.lead)
    return any(
        role(cell) in WORD_ROLES and body.has_words_in(column) and not _is_status(look, column)
        for column, cell in enumerate(look.cells)
    )


def _known_names(look: Look) -> dict[int, Role]:
    return {
        column: name
        for column, cell in enumerate(look.cells)
        if (name := exact_role(cell)) and not _is_status(look, column)
    }


def _is_status(look: Look, column: int) -> bool:
    """In "title, answer", the second cell says what kind of word the first is."""
    return column > 0 and look.cells[column] in STATUSES and exact_role(look.lead) != Role.WORD


def _is_grid_row(look: Look, body: Body) -> bool:
    """Whether a row is words like the others, even if one of them is "words" or "meaning"."""
    if body.has_odd_case(look):
        return False
    if body.is_grid and body.is_all_words(look):
        return True
    return body.is_mostly_words and sum(map(bool, map(role, look.texts))) < len(look.texts) / 2
