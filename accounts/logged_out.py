"""What becomes of a member's form that is sent after their login has ended.

It must not act for a guest. If it holds their work, it waits in a cookie while they log in, and
the page that they come back to offers to send it again.
"""

from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core import signing
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from accounts.cookies import cookie_name
from accounts.current_player import set_private_cookie

# The id of the member that a form was shown to. A link can carry it in its query too.
SENDER_FIELD = "sender"
# A description of the form's contents. Only a form that has one is kept during the login.
SUBJECT_FIELD = "subject"
UNSENT_COOKIE = cookie_name("unsent")
_KEPT_FOR = timedelta(hours=1)
_LARGEST_COOKIE = 3_500


def is_from_members_page(request: HttpRequest) -> bool:
    if request.method != "POST":
        return SENDER_FIELD in request.GET
    view = request.resolver_match
    is_admins = view and view.namespace == "admin" and view.url_name not in ("login", "logout")
    return bool(is_admins) or SENDER_FIELD in request.POST


def login_has_ended(request: HttpRequest) -> bool:
    """Whether the browser has sent a cookie for a session that no longer exists."""
    return (
        bool(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
        and not request.user.is_authenticated
        and request.session.is_empty()
    )


def page_address(request: HttpRequest) -> str:
    """The page that the visitor is on. A form may have been posted from another address."""
    referrer = request.headers.get("Referer", "")
    if request.method == "POST" and url_has_allowed_host_and_scheme(referrer, request.get_host()):
        address = urlsplit(referrer)._replace(scheme="", netloc="").geturl()
        if url_has_allowed_host_and_scheme(address, None):
            return address
    return request.get_full_path()


def send_to_login(request: HttpRequest) -> HttpResponse:
    response = redirect_to_login(page_address(request))
    if request.htmx:  # type: ignore[attr-defined]
        return response  # The page stays open, with all that was typed.
    messages.info(request, _("You were logged out, so nothing was changed. Log in to go on."))
    _keep_form(request, response)
    return response


def offer_again(request: HttpRequest) -> HttpResponse | None:
    """For a form of this site whose CSRF token a later login of the same member has replaced."""
    if request.htmx or not request.user.is_authenticated:  # type: ignore[attr-defined]
        return None
    if request.POST.get(SENDER_FIELD) != str(request.user.pk):
        return None
    response = HttpResponseRedirect(page_address(request))
    return response if _keep_form(request, response) else None


def _keep_form(request: HttpRequest, response: HttpResponse) -> bool:
    if not (subject := request.POST.get(SUBJECT_FIELD)):
        return False
    fields = [pair for pair in request.POST.items() if pair[0] != "csrfmiddlewaretoken"]
    form = {"action": request.get_full_path(), "subject": subject, "fields": fields}
    value = signing.dumps(form, salt=_salt(request.POST.get(SENDER_FIELD)), compress=True)
    has_password = any("password" in name and text for name, text in fields)
    if len(value) > _LARGEST_COOKIE or has_password:
        return False
    set_private_cookie(response, UNSENT_COOKIE, value, _KEPT_FOR)
    return True


def unsent_form(request: HttpRequest) -> dict[str, Any] | None:
    """Return the waiting form's `action`, `subject` and `fields`, to its own sender alone."""
    if UNSENT_COOKIE not in request.COOKIES or not request.user.is_authenticated:
        return None
    try:
        form: dict[str, Any] = signing.loads(
            request.COOKIES[UNSENT_COOKIE], salt=_salt(request.user.pk), max_age=_KEPT_FOR
        )
    except signing.BadSignature:
        return None
    return form


def _salt(sender: object) -> str:
    return f"accounts.logged_out.{sender}"
