from datetime import datetime, timedelta
from math import ceil

from django import template
from django.http import HttpRequest

from accounts.current_player import current_zone
from core.formats import format_date

register = template.Library()


@register.filter
def seconds(wait: timedelta) -> str:
    return str(ceil(wait.total_seconds()))


@register.filter
def hours_minutes_seconds(wait: timedelta) -> str:
    minutes, rest = divmod(ceil(wait.total_seconds()), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"


@register.filter
def own_time(moment: datetime, request: HttpRequest) -> str:
    """A moment of the next day or two, as the visitor's own clock shows it."""
    return format_date(moment.astimezone(current_zone(request)), "deadline")


@register.filter
def own_moment(moment: datetime, request: HttpRequest) -> str:
    return format_date(moment.astimezone(current_zone(request)), "moment")


@register.filter
def minutes_seconds(seconds: float) -> str:
    minutes, rest = divmod(max(ceil(seconds), 0), 60)
    return f"{minutes}:{rest:02}"
