"""The language of the interface: the player's preference, else the browser's, else English."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.translation.trans_real import parse_accept_lang_header

from accounts.current_player import GUEST_COOKIE, current_player
from accounts.models import Player
from core.languages import active_language, is_available, reads_visitor
from core.requests import is_api


def language_of(player: Player) -> str:
    """The player's preference, or else the language that is active."""
    return player.language if is_available(player.language) else active_language()


def language_after_saving(request: HttpRequest, player: Player) -> str:
    """As `language_of`, when the active language may be a preference that has just been undone."""
    with translation.override(translation.get_language_from_request(request)):
        return language_of(player)


def spoken_languages(request: HttpRequest, player: Player) -> list[str]:
    """Best first. The browser's own may be one that the interface is not translated into."""
    asked = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    own = [] if is_available(player.language) else [code for code, _weight in asked[:1]]
    return [*own, active_language()]


def is_page(request: HttpRequest) -> bool:
    """Whether a view is answering a person, and not a program."""
    return request.resolver_match is not None and not is_api(request)


def use_preferred_language(request: HttpRequest) -> None:
    # Without either cookie there is nobody to look up.
    if {settings.SESSION_COOKIE_NAME, GUEST_COOKIE} & request.COOKIES.keys():
        player = current_player(request)
        if player.language:
            translation.activate(language_of(player))


class LanguageMiddleware:
    """Django's LocaleMiddleware, but with a stored preference, and with the API in English."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if is_api(request):
            with translation.override(settings.LANGUAGE_CODE):
                return self.get_response(request)
        with translation.override(translation.get_language_from_request(request)):
            response = self.get_response(request)
            if response.get("Content-Type", "").startswith("text/html"):
                response.setdefault("Content-Language", active_language())
                patch_vary_headers(response, ["Accept-Language"])
            return response

    def process_view(self, request: HttpRequest, view: Callable[..., Any], *arguments: Any) -> None:
        if reads_visitor(view) and is_page(request):
            use_preferred_language(request)
