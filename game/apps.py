from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class GameConfig(AppConfig):
    name = "game"
    verbose_name = _("Words and puzzles")

    def ready(self) -> None:
        import_module("game.receivers")
