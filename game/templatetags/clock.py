from datetime import timedelta
from math import ceil

from django import template

register = template.Library()


@register.filter
def seconds(wait: timedelta) -> str:
    return str(ceil(wait.total_seconds()))


@register.filter
def hours_minutes_seconds(wait: timedelta) -> str:
    minutes, rest = divmod(ceil(wait.total_seconds()), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"
