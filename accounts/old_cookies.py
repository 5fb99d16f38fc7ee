"""Keeps browsers and programs working that know this site's cookies by other names.

The first release used plain names, such as `sessionid`. Another app on the host may be using those
too, so they are read and never changed or deleted.
"""

import re
from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.http import HttpRequest, HttpResponse

from accounts.cookies import cookie_name
from accounts.current_player import GUEST_COOKIE, GUEST_COOKIE_AGE, guest_key, set_private_cookie
from accounts.models import Player
from core import request_bodies
from core.requests import is_api

_OLD_CSRF_COOKIE = "csrftoken"
# These say nothing of who is asking, so the old name counts whenever the new one is absent.
_STAND_INS = {
    _OLD_CSRF_COOKIE: settings.CSRF_COOKIE_NAME,
    "zone": cookie_name("zone"),
    "helped": cookie_name("helped"),
}
# Set once a browser's old cookies have been looked at. Without it, another app's would cost
# queries on every request, and logging out could bring an old login or guest back.
_CHECKED_COOKIE = cookie_name("checked")
# The prefix changes with the site's secret and path, so another prefix may have been ours too.
_SESSION_NAME = re.compile(r"sessionid|wordhall-\w+-session")
_GUEST_NAME = re.compile(r"guest|wordhall-\w+-guest")
# Whatever reads one of these checks its signature or token, and ignores another app's.
_SELF_CHECKING = {
    "messages": timedelta(hours=1),
    "unsent": timedelta(hours=1),
    "invitation": timedelta(days=30),
}
_PLAIN_VALUE = re.compile(r"[\w.:-]{1,3500}", re.ASCII)

_Carried = dict[str, tuple[str, timedelta]]  # A value and its lifetime, by the cookie's new name.


class OldCookiesMiddleware:
    """Goes before all that reads cookies, and after the limit on a body's size."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if is_api(request):
            return self.get_response(request)
        cookies = request.COOKIES
        for old, new in _STAND_INS.items():
            if old in cookies:
                cookies.setdefault(new, cookies[old])
        if _program_sends_old_token(request):
            cookies[settings.CSRF_COOKIE_NAME] = cookies[_OLD_CSRF_COOKIE]
        carried = {} if _CHECKED_COOKIE in cookies else _to_carry_over(cookies)
        cookies.update({name: value for name, (value, _age) in carried.items()})

        response = self.get_response(request)

        # A reply that a shared cache may keep must not hold anyone's login.
        if carried and "public" not in response.get("Cache-Control", ""):
            for name, (value, age) in carried.items():
                if name not in response.cookies:
                    set_private_cookie(response, name, value, age)
        _offer_old_token_to_program(request, response)
        return response


def _to_carry_over(cookies: dict[str, str]) -> _Carried:
    """Return what the old cookies hold that is ours, and that the browser has no new cookie for."""
    others = {
        name: value
        for name, value in cookies.items()
        if not name.startswith(settings.COOKIE_PREFIX) and _PLAIN_VALUE.fullmatch(value)
    }
    sessions = [value for name, value in others.items() if _SESSION_NAME.fullmatch(name)]
    guests = {guest_key(value): value for n, value in others.items() if _GUEST_NAME.fullmatch(n)}
    found = {
        cookie_name(name): (others[name], age)
        for name, age in _SELF_CHECKING.items()
        if name in others
    }
    if not (sessions or guests or found):
        return {}
    if session := Session.objects.filter(session_key__in=sessions).first():
        age = timedelta(seconds=settings.SESSION_COOKIE_AGE)
        found[settings.SESSION_COOKIE_NAME] = (session.session_key, age)
    known_guests = Player.objects.filter(guest_key__in=guests)
    if key := known_guests.values_list("guest_key", flat=True).first():
        found[GUEST_COOKIE] = (guests[key], GUEST_COOKIE_AGE)
    found[_CHECKED_COOKIE] = ("1", GUEST_COOKIE_AGE)
    return {name: cookie for name, cookie in found.items() if name not in cookies}


def _is_browser(request: HttpRequest) -> bool:
    # Many programs borrow a browser's name, but few also say which languages they read.
    has_browsers_name = request.META.get("HTTP_USER_AGENT", "").startswith("Mozilla/")
    return has_browsers_name and "HTTP_ACCEPT_LANGUAGE" in request.META


def _offer_old_token_to_program(request: HttpRequest, response: HttpResponse) -> None:
    """A program may read its form token from `csrftoken`. A browser's pages carry their own."""
    token = response.cookies.get(settings.CSRF_COOKIE_NAME)
    if token and _OLD_CSRF_COOKIE not in request.COOKIES and not _is_browser(request):
        response.cookies[_OLD_CSRF_COOKIE] = token.value
        response.cookies[_OLD_CSRF_COOKIE].update(token)


def _program_sends_old_token(request: HttpRequest) -> bool:
    """Logging in replaces only the new cookie, so from then on the two differ."""
    old = request.COOKIES.get(_OLD_CSRF_COOKIE)
    if not old or request.method != "POST" or _is_browser(request):
        return False
    in_form = not request_bodies.is_large(request) and request.POST.get("csrfmiddlewaretoken")
    return old == (in_form or request.META.get("HTTP_X_CSRFTOKEN"))
