"""Which list a page shows: the one in its address, else the player's last, else their first."""

from collections.abc import Iterable
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse

from accounts.cookies import cookie_name
from accounts.current_player import GUEST_COOKIE_AGE, current_player, set_private_cookie
from accounts.languages import spoken_languages
from accounts.models import Player
from game.models import WordList
from game.models.word_lists import ListName
from game.services.players import first_list
from game.services.words import lists

# A guest's choice. A member's is stored, so that it holds on their other devices too.
LIST_COOKIE = cookie_name("list")
_KEPT_BY_PICKER = ("country", "mode", "period", "year")


def remembered_slug(request: HttpRequest) -> str:
    player = current_player(request)
    chosen = player.chosen_list if player.user_id else request.COOKIES.get(LIST_COOKIE, "")
    return chosen or _first_slug(request)


def _first_slug(request: HttpRequest) -> str:
    """The list for someone who has chosen none, or "" if that is the default."""
    slug: str | None = getattr(request, "_first_slug", None)
    if slug is None:
        player = current_player(request)
        slug = first_list.own_language_slug(player, spoken_languages(request, player))
        request._first_slug = slug  # type: ignore[attr-defined]
    return slug


def remember_list(request: HttpRequest, response: HttpResponse, word_list: WordList) -> None:
    """Open this list from now on."""
    # The default is kept only where it is not implied, in case the host changes it.
    player = current_player(request)
    is_implied = word_list.is_default and not _first_slug(request)
    if is_implied and player.chosen_list and (usual := first_list.usual_list(player)):
        is_implied = usual.is_default  # Otherwise their next login would open that one.
    slug = "" if is_implied else word_list.slug
    if player.user_id and player.chosen_list != slug:
        Player.objects.filter(pk=player.ensure_saved().pk).update(chosen_list=slug)
    if slug and not player.user_id:
        set_private_cookie(response, LIST_COOKIE, slug, GUEST_COOKIE_AGE)
    elif LIST_COOKIE in request.COOKIES:
        response.delete_cookie(LIST_COOKIE)


def list_query(request: HttpRequest, word_list: WordList) -> str:
    """The query string that keeps a link on this list. Empty if none is needed, or can help."""
    is_implied = word_list.is_default and not remembered_slug(request)
    return "" if is_implied or not word_list.is_offered else f"?list={word_list.slug}"


def chosen_list(
    request: HttpRequest, extra: Iterable[WordList] = ()
) -> tuple[WordList, dict[str, Any]]:
    """Return the page's list, and the context for links and the list picker.

    `extra` are lists that this player may see although they are not offered.
    """
    asked, others = request.GET.get("list"), list(extra)
    offered, found = lists.offer(asked or remembered_slug(request))
    candidates = (each for each in (found, *others) if each and (not asked or each.slug == asked))
    word_list = next(candidates, None) or lists.find_list(asked)
    context = {"word_list": word_list, "list_query": list_query(request, word_list)}
    kept = {name: request.GET[name] for name in _KEPT_BY_PICKER if name in request.GET}
    picker = list_picker(offered, [*others, word_list], request.path, **kept)
    return word_list, context | picker


def list_picker(
    offered: Iterable[ListName], others: Iterable[WordList], path: str, **query: str
) -> dict[str, Any]:
    """The context of a picker that opens this path and query on another list.

    It names `others` too, such as the page's own list if that is no longer offered.
    """
    names = (ListName(each.slug, each.name, each.language) for each in others)
    return {
        "list_choices": tuple(dict.fromkeys([*offered, *names])),
        "list_address": f"{path}?{urlencode(query | {'list': ''})}",
    }
