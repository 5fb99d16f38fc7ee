"""Keeps django-axes' table of failed logins small, whoever floods it."""

from typing import Any

from axes.handlers.database import AxesDatabaseHandler
from axes.models import AccessAttempt
from django.conf import settings
from django.db.models import Exists, OuterRef
from django.utils import timezone

from accounts.models import User

MOST_ROWS = 10_000


class FailedLoginHandler(AxesDatabaseHandler):
    """Stores a name, an address, a path and a count, and nothing else that the visitor sent."""

    def user_login_failed(
        self, sender: object, credentials: dict[str, Any], request: Any = None, **kwargs: Any
    ) -> None:
        if request is not None:
            # Axes would also start a new row for each user agent.
            request.axes_user_agent = request.axes_http_accept = ""
        super().user_login_failed(sender, credentials, request, **kwargs)
        _drop_excess_rows()

    def post_save_access_attempt(self, instance: AccessAttempt, **kwargs: Any) -> None:
        AccessAttempt.objects.filter(pk=instance.pk).update(get_data="", post_data="")


def forget_expired() -> None:
    """Axes does this only at a login, so a quiet site would keep the names and addresses."""
    ended = timezone.now() - settings.AXES_COOLOFF_TIME
    AccessAttempt.objects.filter(attempt_time__lt=ended).delete()


def _drop_excess_rows() -> None:
    """Drop made-up names first, and the oldest first. A member's lock-out is never dropped."""
    excess = AccessAttempt.objects.count() - MOST_ROWS
    if excess <= 0:
        return
    is_member = Exists(User.objects.filter(username_key=OuterRef("username")))
    droppable = (
        AccessAttempt.objects.annotate(is_member=is_member)
        .exclude(is_member=True, failures_since_start__gte=settings.AXES_FAILURE_LIMIT)
        .order_by("is_member", "attempt_time")
    )
    AccessAttempt.objects.filter(pk__in=droppable.values("pk")[:excess]).delete()
