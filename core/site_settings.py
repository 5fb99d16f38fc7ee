"""What a host has chosen for the site. Call `site_settings()` where a value is used.

A value in the environment wins, then one saved in the browser, then the default.

Reading the saved row in every request would slow every guess, so a worker reuses it for half a
second. `save_site_settings` waits that long, so when it returns every worker has the new values.
"""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import transaction
from django.utils.functional import lazy

from core.models import SavedSettings

REUSED_FOR_SECONDS = 0.5
# Each field's Django setting. Its environment variable has the same name after WORDHALL_.
_DJANGO_SETTINGS = {
    "site_name": "SITE_NAME",
    "contact": "CONTACT",
    "time_zone": "TIME_ZONE",
    "members_only": "REQUIRE_LOGIN",
    "signups_open": "SIGNUPS_OPEN",
    "sso_signups": "OIDC_SIGNUPS",
    "password_login": "PASSWORD_LOGIN",
}
_SAVED_ONLY = ("logo_digest", "sso_league_id", "starts_in_own_language")


@dataclass(frozen=True)
class SiteSettings:
    name: str
    contact: str
    time_zone: ZoneInfo
    members_only: bool
    signups_open: bool
    starts_in_own_language: bool
    logo_digest: str
    sso_name: str  # Empty if no provider is set up. The three below then have no effect.
    sso_signups: bool
    sso_league_id: int | None
    password_login: bool


class _LastRead:
    """This process's copy of the saved row, and when it goes out of date."""

    def __init__(self) -> None:
        self.copy: tuple[dict[str, Any], float] = ({}, -1)

    def current(self) -> dict[str, Any]:
        values, expires = self.copy
        if (now := _clock()) >= expires:
            values = SavedSettings.objects.values(*_DJANGO_SETTINGS, *_SAVED_ONLY).first() or {}
            # Timed from before the read, and stored in one step, since other threads share it.
            self.copy = values, now + REUSED_FOR_SECONDS
        return values


_last_read, _clock = _LastRead(), time.monotonic


def site_settings() -> SiteSettings:
    return _combined(_last_read.current())


def last_known_site_settings() -> SiteSettings:
    """For an error page, which must not wait for a database that may have caused the error."""
    return _combined(_last_read.copy[0])


def locked_fields() -> dict[str, str]:
    """The fields that the environment sets, each with the name of its variable."""
    variables = {field: f"WORDHALL_{name}" for field, name in _DJANGO_SETTINGS.items()}
    return {field: name for field, name in variables.items() if name in settings.SET_IN_ENVIRONMENT}


@transaction.atomic
def save_site_settings(changes: Mapping[str, object]) -> None:
    SavedSettings.objects.update_or_create(changes, pk=1)
    transaction.on_commit(_wait_for_other_workers)
    _last_read.copy = _last_read.copy[0], -1


def _wait_for_other_workers() -> None:
    time.sleep(REUSED_FOR_SECONDS)


def _combined(saved: Mapping[str, Any]) -> SiteSettings:
    locked, has_provider = locked_fields(), bool(settings.OIDC_ISSUER)

    def value(field: str) -> Any:
        chosen = None if field in locked else saved.get(field)
        return getattr(settings, _DJANGO_SETTINGS[field]) if chosen is None else chosen

    return SiteSettings(
        name=value("site_name"),
        contact=value("contact"),
        time_zone=ZoneInfo(value("time_zone")),
        members_only=value("members_only"),
        signups_open=value("signups_open"),
        starts_in_own_language=saved.get("starts_in_own_language", True),
        logo_digest=saved.get("logo_digest", ""),
        sso_name=settings.OIDC_NAME if has_provider else "",
        sso_signups=has_provider and value("sso_signups"),
        sso_league_id=saved.get("sso_league_id"),
        password_login=not has_provider or value("password_login"),
    )


# For the libraries that take the name once, at import. It is looked up each time it is shown.
LAZY_SITE_NAME = lazy(lambda: site_settings().name, str)()
