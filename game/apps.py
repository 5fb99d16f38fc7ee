from functools import partial
from importlib import import_module

from django.apps import AppConfig
from django.utils.formats import number_format
from django.utils.translation import gettext, ngettext, pgettext
from django.utils.translation import gettext_lazy as _

from game.wordfiles.translation import Translator, translate_with


class GameConfig(AppConfig):
    name = "game"
    verbose_name = _("Words and puzzles")

    def ready(self) -> None:
        import_module("game.receivers")
        grouped = partial(number_format, force_grouping=True)
        translate_with(Translator(gettext, ngettext, pgettext, grouped))
