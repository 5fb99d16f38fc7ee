"""Dates, ranks and percentages, as the active language writes them.

The patterns are translated like any other text, so that a language is one file. Django's own
formats would not do: they have no short or weekday styles, and their English is American.
"""

from datetime import date

from django.utils import dateformat
from django.utils.translation import gettext_noop, pgettext, pgettext_lazy

_DATE_STYLES = {
    # Translators: A pattern for Django's date filter, as are the next ones. 30 December
    "day": pgettext_lazy("date pattern", "j F"),
    # Translators: 30 Dec
    "short_day": pgettext_lazy("date pattern", "j M"),
    # Translators: 30 December 2026
    "date": pgettext_lazy("date pattern", "j F Y"),
    # Translators: 30 Dec 2026
    "short_date": pgettext_lazy("date pattern", "j M Y"),
    # Translators: Wednesday 30 December
    "weekday_day": pgettext_lazy("date pattern", "l j F"),
    # Translators: Wed 30 Dec 2026
    "short_weekday_date": pgettext_lazy("date pattern", "D j M Y"),
    # Translators: December 2026
    "month": pgettext_lazy("date pattern", "F Y"),
    # Translators: Dec 2026
    "short_month": pgettext_lazy("date pattern", "M Y"),
    # Translators: December
    "month_name": pgettext_lazy("date pattern", "F"),
    # Translators: Dec
    "short_month_name": pgettext_lazy("date pattern", "M"),
    # Translators: 30 Dec, 14:05
    "short_moment": pgettext_lazy("date pattern", "j M, H:i"),
    # Translators: 30 Dec 2026, 14:05
    "moment": pgettext_lazy("date pattern", "j M Y, H:i"),
    # Translators: A deadline, after "until", "by" or "at": 14:05 on Wednesday 30 December
    "deadline": pgettext_lazy("date pattern", "H:i \\o\\n l j F"),
}

# Django has these, but in some languages with a capital that is wrong inside a sentence. Marking
# them here lets our translations replace its own.
_NAMES_IN_DATES = (
    gettext_noop("January"),
    gettext_noop("February"),
    gettext_noop("March"),
    gettext_noop("April"),
    gettext_noop("May"),
    gettext_noop("June"),
    gettext_noop("July"),
    gettext_noop("August"),
    gettext_noop("September"),
    gettext_noop("October"),
    gettext_noop("November"),
    gettext_noop("December"),
    gettext_noop("Monday"),
    gettext_noop("Tuesday"),
    gettext_noop("Wednesday"),
    gettext_noop("Thursday"),
    gettext_noop("Friday"),
    gettext_noop("Saturday"),
    gettext_noop("Sunday"),
)


def format_date(value: date, style: str) -> str:
    return dateformat.format(value, str(_DATE_STYLES[style]))


def ordinal(rank: int) -> str:
    """Plain text, unlike Django's, which has markup in French and so cannot go into a chat."""
    if rank == 1:
        return pgettext("a rank", "1st")
    endings = {
        1: pgettext("a rank such as 21", "%dst"),
        2: pgettext("a rank such as 2", "%dnd"),
        3: pgettext("a rank such as 3", "%drd"),
    }
    other = pgettext("any other rank", "%dth")
    return (other if rank % 100 in (11, 12, 13) else endings.get(rank % 10, other)) % rank


def percent(number: object) -> str:
    return pgettext("a percentage", "%s%%") % number
