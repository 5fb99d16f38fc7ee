"""The one place where errors become responses: a page for people, JSON for programs."""

import logging
import sys
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import REASON_BAD_ORIGIN
from django.shortcuts import redirect
from django.template.defaultfilters import filesizeformat
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.log import log_response
from django.utils.translation import gettext as _

from accounts.errors import LockedOut, SignupsClosed
from accounts.languages import use_preferred_language
from accounts.logged_out import offer_again, page_address
from core.errors import BadInput, Conflict, NotFound, NotLoggedIn, Refusal, TooManyRequests
from core.requests import is_api
from core.site_settings import last_known_site_settings
from game.services.errors import GameInProgress, InLiveRound

_STATUSES: dict[type[Refusal], HTTPStatus] = {
    BadInput: HTTPStatus.BAD_REQUEST,
    NotLoggedIn: HTTPStatus.UNAUTHORIZED,
    NotFound: HTTPStatus.NOT_FOUND,
    Conflict: HTTPStatus.CONFLICT,
    TooManyRequests: HTTPStatus.TOO_MANY_REQUESTS,
    Refusal: HTTPStatus.FORBIDDEN,
}
_OWN_PAGES: dict[type[Refusal], str] = {
    LockedOut: "accounts/locked_out.html",
    SignupsClosed: "accounts/signups_closed.html",
    GameInProgress: "game/coach/in_progress.html",
    InLiveRound: "game/live/in_round.html",
}
# These errors are temporary, so their page links back to the form.
_TEMPORARY = {"stale_form", "too_large", "too_many_requests", "unavailable", "server_error"}
_logger = logging.getLogger(__name__)


def problem(
    request: HttpRequest, status: int, code: str, detail: str, template: str = "error.html"
) -> HttpResponse:
    if is_api(request):
        return JsonResponse({"code": code, "detail": detail}, status=status)
    context = {
        "status": status,
        "detail": detail,
        "site_name": last_known_site_settings().name,
        "section": request.path_info.lstrip("/").partition("/")[0],
        "try_again": page_address(request) if code in _TEMPORARY else "",
        "is_for_the_host": code == "wrong_address",
    }
    # The full page reads the visitor from the database, which may be what has just failed.
    knows_visitor = status < HTTPStatus.INTERNAL_SERVER_ERROR and hasattr(request, "user")
    page = render_to_string(template, context, request if knows_visitor else None)
    return HttpResponse(page, status=status)


def refused(request: HttpRequest, error: Refusal) -> HttpResponse:
    status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
    template = _OWN_PAGES.get(type(error), "error.html")
    response = problem(request, status, error.code, str(error), template)
    if isinstance(error, TooManyRequests):
        response["Retry-After"] = error.retry_after
    elif isinstance(error, NotLoggedIn):
        response["WWW-Authenticate"] = "Bearer"
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return _unknown_host(request)
    return problem(request, 400, "bad_request", _("That request could not be understood."))


def _unknown_host(request: HttpRequest) -> HttpResponse:
    detail = _(
        "This site is not set up for this host name. Whoever runs it must add the name to "
        "WORDHALL_ALLOWED_HOSTS, or behind an HTTPS proxy set WORDHALL_HTTPS_ORIGIN."
    )
    response = problem(request, 400, "bad_request" if is_api(request) else "wrong_address", detail)
    line = (
        "Refused the host name '%s'. If it is this site's, add it to WORDHALL_ALLOWED_HOSTS, "
        "or behind an HTTPS proxy set WORDHALL_HTTPS_ORIGIN."
    )
    # Logged in this way, it takes the place of Django's traceback.
    log_response(line, request.headers.get("Host", ""), response=response, logger=_logger)
    return response


def _unknown_origin(request: HttpRequest, origin: str) -> HttpResponse:
    detail = _(
        "This site is not set up for the address that you are using, so nothing was changed. "
        "Whoever runs it must set WORDHALL_HTTPS_ORIGIN to its public https:// address, and have "
        "its proxy pass on the Host header."
    )
    response = problem(request, 403, "wrong_address", detail)
    line = (
        "Refused a form from '%s', which reached this server as '%s://%s'. If the first is this "
        "site's address, set WORDHALL_HTTPS_ORIGIN to it if it is https, and have the proxy pass "
        "on the Host header."
    )
    seen = (origin, request.scheme, request.get_host())
    log_response(line, *seen, response=response, logger=_logger)
    return response


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, 403, "forbidden", _("You do not have access to this page."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.resolver_match is None and not is_api(request):
        use_preferred_language(request)  # With no view to call, the middleware has not done it.
    return problem(request, 404, "not_found", _("There is nothing at this address."))


def wrong_method(request: HttpRequest, allowed: str) -> HttpResponse:
    detail = _("This address does not take %s requests.") % request.method
    response = problem(request, 405, "method_not_allowed", detail)
    response["Allow"] = allowed
    return response


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    origin = request.headers.get("Origin", "null")
    # A form that the browser says is another site's is no sign of a wrong setting.
    is_foreign = origin == "null" or request.headers.get("Sec-Fetch-Site") == "cross-site"
    if reason == REASON_BAD_ORIGIN % origin and not is_foreign:
        return _unknown_origin(request, origin)
    is_login_form = request.path in (reverse("login"), reverse("signup"))
    if is_login_form and request.user.is_authenticated:
        # Another tab has logged in, which replaced the CSRF token. Reload the page, which sends a
        # logged-in member on to `next`.
        return redirect(request.get_full_path())
    if request.path == reverse("sso_start") and request.user.is_authenticated:
        return redirect(page_address(request))  # The login page, which does the same.
    # Only this site's own pages get the offer, or another site could word a form for the member.
    if not is_foreign and (offer := offer_again(request)):
        return offer
    detail = _("That page had expired, or cookies are off. Go back, reload it and try again.")
    return problem(request, 403, "stale_form", detail)


def too_large(request: HttpRequest, limit: int) -> HttpResponse:
    detail = _("That is too much to send. The limit is %(size)s.") % {"size": filesizeformat(limit)}
    return problem(request, 413, "too_large", detail)


def locked_out(request: HttpRequest, *_axes_details: Any) -> HttpResponse:
    return refused(request, LockedOut(int(settings.AXES_COOLOFF_TIME.total_seconds())))


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        detail = _("The database is not available just now. Nothing is lost: try again shortly.")
        response = problem(request, 503, "unavailable", detail)
        response["Retry-After"] = 5
        return response
    return problem(request, 500, "server_error", _("Something went wrong on our side."))
