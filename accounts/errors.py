"""The kinds of refusal that services raise. The message is written for the player."""

import math

from django.utils.translation import gettext as _
from django.utils.translation import ngettext


class Refusal(Exception):
    """Something that the rules do not allow. `code` is stable, for programs."""

    code = "refused"


class BadInput(Refusal):
    code = "invalid"


class NotFound(Refusal):
    code = "not_found"


class NotLoggedIn(Refusal):
    code = "unauthorized"


class NoToken(Refusal):
    code = "no_token"


class Conflict(Refusal):
    code = "conflict"


class SignupsClosed(Refusal):
    code = "signups_closed"

    def __init__(self) -> None:
        super().__init__(_("This site is not taking new members."))


class OnlyAdmin(Refusal):
    code = "only_admin"

    def __init__(self) -> None:
        super().__init__(
            _("That would leave the site without an admin. Make someone else a superuser first.")
        )


class TooManyRequests(Refusal):
    code = "too_many_requests"

    def __init__(self, retry_after: int) -> None:
        minutes = math.ceil(retry_after / 60)
        message = ngettext(
            "Too many attempts. Try again in %(minutes)d minute.",
            "Too many attempts. Try again in %(minutes)d minutes.",
            minutes,
        )
        super().__init__(message % {"minutes": minutes})
        self.retry_after = retry_after


class LockedOut(TooManyRequests):
    """Too many wrong passwords for one account."""
