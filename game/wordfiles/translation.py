"""Translating the reader's sentences. They are English until the app hands over its translator.

The functions have Django's names, so that `makemessages` finds their sentences. Call them when a
sentence is needed, never at import: mark a constant with `gettext_noop`.
"""

from collections.abc import Callable
from gettext import NullTranslations
from typing import NamedTuple

_UNTRANSLATED = NullTranslations()


class Translator(NamedTuple):
    gettext: Callable[[str], str] = _UNTRANSLATED.gettext
    ngettext: Callable[[str, str, int], str] = _UNTRANSLATED.ngettext
    pgettext: Callable[[str, str], str] = _UNTRANSLATED.pgettext
    format_number: Callable[[int], str] = "{:,}".format


_translator = Translator()


def translate_with(translator: Translator) -> None:
    global _translator
    _translator = translator


def gettext(message: str) -> str:
    return _translator.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translator.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _translator.pgettext(context, message)


def gettext_noop(message: str) -> str:
    return message


def format_number(number: int) -> str:
    return _translator.format_number(number)
