"""Makes a form that is sent twice act once.

Django masks the CSRF token afresh for every page, so two posts with the same token, address and
fields are one form sent twice. The first runs. The second waits for it and gets a copy of its
redirect and cookies, since a browser throws the first reply away when it sends the second.
"""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from http import HTTPStatus
from http.cookies import SimpleCookie

from django.conf import settings
from django.db import DatabaseError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.utils import timezone
from django.utils.crypto import salted_hmac

from core import request_bodies
from core.models import Submission
from core.requests import is_api
from core.work_pools import release_connection

REMEMBERED_FOR = timedelta(minutes=15)
# A first copy that has not answered by then is taken to have died with its worker.
LONGEST_WAIT = timedelta(seconds=30)
_POLL_SECONDS = 0.1
_TOKEN_FIELD = "csrfmiddlewaretoken"


class DoubleSubmitMiddleware:
    """Goes before the session and CSRF middleware, because the first copy may change both."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not _is_form_of_a_page(request):
            return self.get_response(request)
        submission, is_first = _take_turn(request)
        if is_first:
            had = dict(request.COOKIES)
            response = self.get_response(request)
            # The form has already acted, so send its reply even if the reply cannot be recorded.
            with suppress(DatabaseError):
                _record_reply(submission, response, had)
            return response
        copy = _copy_of_reply(submission)
        # Only the browser that sent the first copy gets its reply. Otherwise another site could
        # make a visitor repeat that site's own login, and so give the visitor its cookies.
        return copy if _is_same_browser(request, submission, copy) else self.get_response(request)


def forget_old_submissions() -> None:
    Submission.objects.filter(received_at__lt=timezone.now() - REMEMBERED_FOR).delete()


def _is_form_of_a_page(request: HttpRequest) -> bool:
    # A move sent by htmx names the turn that it is for, and is too frequent to be recorded here.
    return (
        request.method == "POST"
        and "HX-Request" not in request.headers
        and not is_api(request)
        and settings.CSRF_COOKIE_NAME in request.COOKIES
        and not request_bodies.is_large(request)
        and len(request.POST.get(_TOKEN_FIELD, "")) == CSRF_TOKEN_LENGTH
    )


def _take_turn(request: HttpRequest) -> tuple[Submission, bool]:
    """Return this form's row, and whether this copy is the first and so should act.

    A later copy waits here until the first one's reply is stored in the row.
    """
    files = [(file.name, file.size) for _field, sent in request.FILES.lists() for file in sent]
    content = _digest(request, request.get_full_path(), list(request.POST.lists()), files)
    details = {"page": _digest(request), "browser": _browser_of(request)}
    while True:
        with transaction.atomic():
            forget_old_submissions()
            overdue = timezone.now() - LONGEST_WAIT
            Submission.objects.filter(
                content=content, location="", received_at__lt=overdue
            ).delete()
            submission, is_first = Submission.objects.get_or_create(details, content=content)
        if is_first or submission.location:
            return submission, is_first
        release_connection()
        time.sleep(_POLL_SECONDS)


@transaction.atomic
def _record_reply(submission: Submission, response: HttpResponse, had: dict[str, str]) -> None:
    row = Submission.objects.filter(pk=submission.pk)
    if response.status_code != HTTPStatus.FOUND:
        # Without a redirect the form has not acted, so a second copy can safely run again.
        row.delete()
        return
    # Sending A, B and then A from one page is three actions, so only the latest is kept.
    Submission.objects.filter(page=submission.page).exclude(location="").delete()
    # A cookie that is only renewed is left out, so that a guest's secret is not stored.
    changed = (c for c in response.cookies.values() if c.value != had.get(c.key))
    row.update(location=response["Location"], cookies=[cookie.OutputString() for cookie in changed])


def _copy_of_reply(submission: Submission) -> HttpResponse:
    response = HttpResponseRedirect(submission.location, headers={"Cache-Control": "no-store"})
    for cookie in submission.cookies:
        response.cookies.update(SimpleCookie(cookie))
    return response


def _is_same_browser(request: HttpRequest, submission: Submission, reply: HttpResponse) -> bool:
    # Logging in replaces the CSRF cookie, and the browser may or may not have got the new one.
    replaced = reply.cookies.get(settings.CSRF_COOKIE_NAME)
    has_new_cookie = replaced and replaced.value == request.COOKIES[settings.CSRF_COOKIE_NAME]
    return bool(has_new_cookie) or submission.browser == _browser_of(request)


def _browser_of(request: HttpRequest) -> str:
    return _digest(request, request.COOKIES[settings.CSRF_COOKIE_NAME])


def _digest(request: HttpRequest, *parts: object) -> str:
    text = json.dumps([request.POST[_TOKEN_FIELD], *parts])
    return salted_hmac("core.double_submits", text, algorithm="sha256").hexdigest()
