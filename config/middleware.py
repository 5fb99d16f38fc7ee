"""Guards around every request."""

import ipaddress
import logging
from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.core.exceptions import BadRequest, MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed

from accounts import logged_out
from config import errors
from core import request_bodies
from core.errors import Refusal
from core.gone import Gone, is_missing_row
from core.requests import is_api
from core.work_pools import release_connection

logger = logging.getLogger(__name__)

Handler = Callable[[HttpRequest], HttpResponse]


class ProxyAddressMiddleware:
    """Behind the host's proxy, take the client's address from what that proxy appended."""

    def __init__(self, get_response: Handler) -> None:
        if not settings.HTTPS_ORIGIN:
            raise MiddlewareNotUsed
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # Only the last entry is the proxy's. The client can forge the earlier ones.
        last_hop = request.META.get("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2].strip()
        with suppress(ValueError):
            request.META["REMOTE_ADDR"] = str(ipaddress.ip_address(last_hop))
        return self.get_response(request)


class RequestLimitsMiddleware:
    """Refuse an oversized body before any of it is read, and an address that contains a NUL.

    A database query cannot hold a NUL.
    """

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if is_api(request):
            limit = settings.MAX_API_BODY
        elif request.path_info.startswith(("/admin/game/", "/admin/settings/")):
            limit = settings.MAX_ADMIN_BODY  # LargeUploadMiddleware checks who is sending it.
        else:
            limit = settings.MAX_FORM_BODY
        if request_bodies.length(request) > limit:
            return errors.too_large(request, limit)
        if "%00" in request.META.get("QUERY_STRING", "") or "\0" in request.path_info:
            raise BadRequest("NUL in the address")
        return self.get_response(request)


class LargeUploadMiddleware:
    """Take more than an ordinary form only from someone who may import words, as a superuser may.

    It needs the user and messages, and no middleware before it may read a body of that size.
    """

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not request_bodies.is_large(request):
            return self.get_response(request)
        may_import = request.user.is_staff and request.user.has_perm("game.change_wordlist")
        release_connection()  # The body may take minutes to arrive.
        if not may_import:
            request_bodies.discard(request)
            if request.user.is_authenticated:
                return errors.too_large(request, settings.MAX_FORM_BODY)
            return logged_out.send_to_login(request)
        request_bodies.read_remaining_chunks(request)
        if request_bodies.length(request) > settings.MAX_ADMIN_BODY:
            return errors.too_large(request, settings.MAX_ADMIN_BODY)
        return self.get_response(request)


class RefusalMiddleware:
    """Explain a refusal that no view handled itself, or a wrong method."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if isinstance(response, HttpResponseNotAllowed):
            return errors.wrong_method(request, allowed=response["Allow"])
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if is_missing_row(error):
            logger.warning("A row went while a request used it.", exc_info=error)
            error = Gone()
        return errors.refused(request, error) if isinstance(error, Refusal) else None
