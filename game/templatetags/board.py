"""Tags that draw tiles and keys.

A page has some sixty of them but few different ones, so each template is rendered once per
letter, state and language, and remembered.
"""

from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from game.models import WordList
from game.rules.colours import Colour, Row
from game.services import Board
from game.views.speech import COLOUR_NAMES, row_result

register = template.Library()


@lru_cache(maxsize=4096)
def _piece(name: str, letter: str, capital: str, colour: Colour | None, language: str) -> str:
    context = {
        "letter": letter,
        "capital": capital,
        "state": colour or "empty",
        "meaning": colour and COLOUR_NAMES[colour],
    }
    return render_to_string(f"game/pieces/{name}.html", context).strip()


def _pieces(name: str, word_list: WordList, row: Row) -> SafeString:
    language = get_language()
    parts = zip(row.word, word_list.capitals(row.word), row.colours, strict=True)
    return mark_safe("".join(_piece(name, *part, language) for part in parts))


@register.simple_tag
def tiles(row: Row | None, word_list: WordList) -> SafeString:
    if row is None:
        return mark_safe(_piece("tile", "", "", None, get_language()) * word_list.length)
    return _pieces("tile", word_list, row)


@register.simple_tag
def small_tiles(row: Row, word_list: WordList) -> SafeString:
    return _pieces("small_tile", word_list, row)


@register.simple_tag
def keys(letters: str, board: Board, piece: str = "key") -> SafeString:
    language = get_language()
    parts = zip(letters, board.word_list.capitals(letters), strict=True)
    return mark_safe(
        "".join(
            _piece(piece, key, capital, board.keys.get(key), language) for key, capital in parts
        )
    )


register.filter("spoken", row_result)


@register.filter
def capitals(word: str, word_list: WordList) -> str:
    return word_list.capitals(word)
