"""Filters that every template may use, for what each language writes in its own way."""

from datetime import date

from django import template

from core import formats

register = template.Library()


@register.filter(expects_localtime=True)
def as_date(value: date | None, style: str) -> str:
    return formats.format_date(value, style) if value else ""


register.filter("ordinal", formats.ordinal)
register.filter("percent", formats.percent)
