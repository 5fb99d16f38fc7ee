"""Tags that draw tiles and keys."""

from django import template
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from game.models import WordList
from game.rules import letters
from game.rules.colours import Colour, Row
from game.services import Board
from game.services.play import help_examples, messages
from game.templatetags.cached_include import render_once
from game.views.play.speech import COLOUR_NAMES, row_result, shown_tiles

register = template.Library()


def _row(piece: str, row: Row, word_list: WordList) -> SafeString:
    name, language = f"game/pieces/{piece}.html", get_language()
    drawn = (
        render_once(name, language, capital=capital, colour=colour)
        for capital, colour in shown_tiles(row, word_list)
    )
    return mark_safe("".join(drawn))


@register.simple_tag
def tiles(row: Row, word_list: WordList) -> SafeString:
    return _row("tile", row, word_list)


@register.simple_tag
def blank_tiles(length: int) -> SafeString:
    return mark_safe(render_once("game/pieces/tile.html", get_language()) * length)


@register.simple_tag
def small_tiles(row: Row, word_list: WordList) -> SafeString:
    return _row("small_tile", row, word_list)


@register.simple_tag
def keys(keys: str, board: Board, piece: str = "key") -> SafeString:
    name, language = f"game/pieces/{piece}.html", get_language()
    drawn = (
        render_once(name, language, letter=key, capital=capital, colour=board.keys.get(key))
        for key, capital in zip(keys, board.capitals(keys), strict=True)
    )
    return mark_safe("".join(drawn))


@register.filter
def key_face(capital: str) -> str:
    """A mark is shown on a dotted circle, which stands for the letter that it will join."""
    return f"◌{capital}" if letters.is_mark(capital) else capital


@register.filter
def meaning(colour: Colour) -> str:
    return str(COLOUR_NAMES[colour])


@register.filter
def capitals(word: str, word_list: WordList) -> str:
    return word_list.capitals(word)


register.filter("spelling_rules", messages.spelling_rules)
register.filter("spoken", row_result)
register.filter("count_tiles", letters.count_tiles)
register.simple_tag(help_examples.colours, name="colours_example")
register.simple_tag(help_examples.repeated_letter, name="repeated_letter_example")
