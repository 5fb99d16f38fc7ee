"""Pages that update themselves by polling.

What a page shows has a revision, a number that rises whenever the page would change. The page polls
an address from `poll_address`, and its view is wrapped in `unless_unchanged`. After a change, the
view builds what many viewers see alike through `shared`. No connection is held open.
"""

import threading
import time
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import lru_cache, wraps
from http import HTTPStatus
from typing import Any, TypeVar, cast
from urllib.parse import urlencode

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import activate, get_language

from core.languages import ignores_visitor, is_available

T = TypeVar("T")
View = Callable[..., HttpResponse]

# No address or shared value is trusted for longer. So a page also follows what has no revision,
# such as a login that was ended from another device.
TRUSTED_FOR = timedelta(minutes=10)
_MOST_SHARED_VALUES = 256


def poll_address(
    request: HttpRequest,
    path: str,
    *,
    revision: object,
    until: datetime | None = None,
    query: Mapping[str, object] | None = None,
) -> str:
    """Return what a page polls. `until` is when the clock alone will change that page."""
    latest = timezone.now() + TRUSTED_FOR
    expiry = str(int(min(until or latest, latest).timestamp()))
    seen = f"{expiry}-{_signature(request, path, revision, expiry)}"
    return f"{path}?{urlencode({**(query or {}), 'lang': get_language(), 'seen': seen})}"


def unless_unchanged(read_revision: Callable[..., object]) -> Callable[[View], View]:
    """Answer a poll with 204 if its address is still current, without reading session or user.

    `read_revision` gets the view's arguments, and returns None for something that has gone. Any
    other request goes to the view, which must itself check who is asking, even on a site for
    members only.
    """

    def decorate(view: View) -> View:
        @ignores_visitor
        @login_not_required
        @wraps(view)
        def poll(request: HttpRequest, **arguments: Any) -> HttpResponse:
            expiry, _dash, signature = request.GET.get("seen", "").partition("-")
            current = _signature(request, request.path, read_revision(**arguments), expiry)
            if constant_time_compare(signature, current) and time.time() < int(expiry):
                return HttpResponse(status=HTTPStatus.NO_CONTENT)
            # What replaces part of a page is in that page's language.
            if is_available(language := request.GET.get("lang", "")):
                activate(language)
            return view(request, **arguments)

        return poll

    return decorate


def shared(key: Hashable, revision: int, build: Callable[[], T]) -> T:
    """Build a value once in this worker, for all who ask with this key, revision and language.

    The key must hold all else that the value depends on: above all what the viewer may see, and
    their time zone if it shows a time. Read the revision before anything that `build` uses. The
    value is not copied, so nobody may change it.
    """
    slot = _slot(key, get_language())
    # Polls arrive together after a change. One builds the value, and the others wait for it.
    with slot.lock:
        if slot.revision < revision or slot.expiry < time.monotonic():
            slot.value = build()
            slot.revision, slot.expiry = revision, time.monotonic() + TRUSTED_FOR.total_seconds()
        return cast(T, slot.value)


def settled_revision(key: Hashable, revision: int, *, every: timedelta) -> int:
    """Return a revision that follows the real one only so often, for what is costly to build.

    Give it to both `shared` and `poll_address`, so that the page's next poll fetches the rest.
    """
    period = int(time.time() / every.total_seconds())
    return min(shared((settled_revision, key), period, lambda: revision), revision)


@dataclass
class _Slot:
    lock: threading.Lock = field(default_factory=threading.Lock)
    revision: int = -1
    expiry: float = 0
    value: object = None


# Django's cache would unpickle a whole league's table for each view of one page of it.
@lru_cache(maxsize=_MOST_SHARED_VALUES)
def _slot(key: Hashable, language: str) -> _Slot:
    return _Slot()


def _signature(request: HttpRequest, path: str, revision: object, expiry: str) -> str:
    # Logging in or out changes the session cookie, and so ends that browser's addresses at once.
    session = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    signed = repr((path, revision, expiry, session))
    return salted_hmac("core.polling", signed, algorithm="sha256").hexdigest()[:32]
