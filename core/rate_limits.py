"""The hourly limits of `settings.HOURLY_LIMITS`."""

from django.conf import settings
from django.core.cache import cache
from django.db import transaction
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from core.errors import TooManyRequests
from core.models import HourlyCount

_HOUR = 3600


def client_address(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


@transaction.atomic
def count_use(limit: str, subject: object, *, uses: int = 1) -> None:
    """Count a use, or several, across all workers. Refuse them if they do not all fit."""
    hour, seconds_left = _clock()
    key = salted_hmac(limit, str(subject), algorithm="sha256").hexdigest()
    counter, is_new = HourlyCount.objects.get_or_create(hour=hour, key=key)
    if is_new:
        forget_past_hours()
    most = settings.HOURLY_LIMITS[limit]
    has_room = HourlyCount.objects.filter(pk=counter.pk, count__lte=most - uses)
    if not has_room.update(count=F("count") + uses):
        raise TooManyRequests(seconds_left)


def forget_past_hours() -> None:
    HourlyCount.objects.filter(hour__lt=_clock()[0]).delete()


def count_use_in_worker(limit: str, subject: object) -> None:
    """Count one use in this worker alone, where a database write for each would cost too much."""
    hour, seconds_left = _clock()
    key = f"{limit}:{subject}:{hour}"
    cache.add(key, 0, timeout=2 * _HOUR)
    if cache.incr(key) > settings.HOURLY_LIMITS[limit]:
        raise TooManyRequests(seconds_left)


def _clock() -> tuple[int, int]:
    hour, seconds_gone = divmod(int(timezone.now().timestamp()), _HOUR)
    return hour, _HOUR - seconds_gone
