from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.urls import reverse

from accounts import logged_out
from accounts.current_player import (
    GUEST_COOKIE,
    GUEST_COOKIE_AGE,
    LOGGED_OUT_COOKIE,
    guest_secret,
    set_private_cookie,
)
from core.requests import is_api
from core.site_settings import site_settings


class VisitorMiddleware:
    """Renews a guest's cookie, sends visitors to the login where needed, and forbids caching."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response
        self.login_check = LoginRequiredMiddleware(get_response)

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        response.setdefault("Cache-Control", "no-store")
        if request.htmx and self.leads_to_login(response):  # type: ignore[attr-defined]
            # htmx would follow the redirect and put the login page inside the current one.
            return HttpResponse(status=HTTPStatus.UNAUTHORIZED)
        # A post from another site comes without cookies and is refused. Setting a guest cookie on
        # that refusal would replace the browser's real one.
        is_own = request.method == "GET" or response.status_code < HTTPStatus.BAD_REQUEST
        if is_own and request.session.accessed and not request.user.is_authenticated:
            self.keep_guest_cookie(request, response)
        if getattr(request, "has_logged_out", False) and site_settings().sso_name:
            set_private_cookie(response, LOGGED_OUT_COOKIE, "1", GUEST_COOKIE_AGE)
        is_page = response.status_code == HTTPStatus.OK and not request.htmx  # type: ignore[attr-defined]
        if (
            logged_out.UNSENT_COOKIE in request.COOKIES
            and is_page
            and request.user.is_authenticated
        ):
            # This page has offered to send the form again, so the cookie is no longer needed.
            response.delete_cookie(logged_out.UNSENT_COOKIE)
        return response

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponseBase | None:
        if is_api(request):
            return None  # The API has its own tokens.
        if logged_out.is_from_members_page(request) and not request.user.is_authenticated:
            return logged_out.send_to_login(request)
        # Django's check reads the user even for an open view, which a poll has to avoid.
        if getattr(view[0], "login_required", True) and site_settings().members_only:
            return self.login_check.process_view(request, *view)
        return None

    @staticmethod
    def keep_guest_cookie(request: HttpRequest, response: HttpResponse) -> None:
        if request.method == "POST" and GUEST_COOKIE not in request.COOKIES:
            # A logout has dropped the cookie. The next page makes a new one, because the reply to
            # a post is stored for double submits and must not hold the secret.
            response.delete_cookie(GUEST_COOKIE)
        else:
            set_private_cookie(response, GUEST_COOKIE, guest_secret(request), GUEST_COOKIE_AGE)

    @staticmethod
    def leads_to_login(response: HttpResponse) -> bool:
        location = response.get("Location")
        return location is not None and location.startswith(reverse(settings.LOGIN_URL))
