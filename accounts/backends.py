"""Logging in."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from accounts.models import User, fold


class LoginBackend(ModelBackend):
    def get_user(self, user_id: int) -> User | None:
        """Fetch the player too, since nearly every page needs both."""
        return User.objects.select_related("player").filter(pk=user_id, is_active=True).first()


def throttled_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Count failed logins per account, however its name or email was spelled."""
    typed = str((credentials or request.POST).get("username") or "").replace("\0", "")
    try:
        return User.objects.get_by_natural_key(typed).username_key
    except User.DoesNotExist:
        return fold(typed)
