"""Who is asking: the player behind a request, and that player's time zone."""

import hashlib
import re
import secrets
from datetime import timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from accounts.cookies import cookie_name
from accounts.models import Player, User
from core.site_settings import site_settings

GUEST_COOKIE = cookie_name("guest")
GUEST_COOKIE_AGE = timedelta(days=400)  # The most that browsers allow; every page renews it.
ZONE_COOKIE = cookie_name("zone")  # Set by the page's script.
# The provider may still know a member who has logged out here, so it is told to ask who is next.
LOGGED_OUT_COOKIE = cookie_name("logged-out")
# Fields of the login and sign-up forms. The first holds the id of the guest whose games the page
# listed. The second is the box that keeps those games out of the account.
NAMED_GUEST_FIELD = "named_guest"
DECLINE_FIELD = "not_my_games"
# The session key for the page that a new member was going to when they signed up.
SIGNED_UP_FOR = "signed_up_for"
_GUEST_SECRET = re.compile(r"[\w-]{32}", re.ASCII)


def set_private_cookie(response: HttpResponse, name: str, value: str, age: timedelta) -> None:
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(name, value, age, secure=secure, httponly=True, samesite="Lax")


def guest_secret(request: HttpRequest) -> str:
    """Return the guest cookie's value, making one up for a browser that has none."""
    if not _GUEST_SECRET.fullmatch(request.COOKIES.get(GUEST_COOKIE, "")):
        request.COOKIES[GUEST_COOKIE] = secrets.token_urlsafe(24)
    return request.COOKIES[GUEST_COOKIE]


def guest_key(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def guest_player(request: HttpRequest) -> Player:
    key = guest_key(guest_secret(request))
    return Player.objects.find_guest(key) or Player(guest_key=key)


def member_player(user: User) -> Player:
    player = Player.objects.find_member(user) or Player()
    player.user = user
    return player


def current_player(request: HttpRequest) -> Player:
    """Return the visitor's player, which is unsaved until `Player.ensure_saved` is first needed."""
    player: Player | None = getattr(request, "_player", None)
    if player is None:
        user = request.user
        player = member_player(user) if user.is_authenticated else guest_player(request)
        request._player = player  # type: ignore[attr-defined]
    return player


def forget_player(request: HttpRequest) -> None:
    """Call this when the visitor becomes someone else."""
    request._player = None  # type: ignore[attr-defined]


def current_member(request: HttpRequest) -> User:
    """Return the user of a view that requires a login."""
    assert isinstance(request.user, User)
    return request.user


@cache
def zone_names() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


def player_zone(player: Player, browser_zone: str = "") -> ZoneInfo:
    """The zone in the player's preferences, else the browser's, else the site's."""
    known = (name for name in (player.time_zone, browser_zone) if name in zone_names())
    return next(map(ZoneInfo, known), None) or site_settings().time_zone


def current_zone(request: HttpRequest) -> ZoneInfo:
    return player_zone(current_player(request), request.COOKIES.get(ZONE_COOKIE, ""))
