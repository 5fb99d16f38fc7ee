"""Dates, ranks and percentages, as the active language writes them.

The patterns are translated like any other text, so that a language is one file. Django's own
formats would not do: they have no short or weekday styles, and their English is American.
"""

import re
from datetime import date

from django.utils import dateformat
from django.utils.translation import pgettext, pgettext_lazy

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
    # Translators: After "from" or "of", where some languages need another case: December 2026
    "from_month": pgettext_lazy("date pattern, after a preposition", "F Y"),
    # Translators: Dec 2026
    "short_month": pgettext_lazy("date pattern", "M Y"),
    # Translators: December
    "month_name": pgettext_lazy("date pattern", "F"),
    # Translators: Read aloud after a day's number: (30) December
    "after_day": pgettext_lazy("date pattern, after a day", "F"),
    # Translators: Dec
    "short_month_name": pgettext_lazy("date pattern", "M"),
    # Translators: 30 Dec, 14:05
    "short_moment": pgettext_lazy("date pattern", "j M, H:i"),
    # Translators: 30 Dec 2026, 14:05
    "moment": pgettext_lazy("date pattern", "j M Y, H:i"),
    # Translators: A deadline, after "until", "by" or "at": 14:05 on Wednesday 30 December
    "deadline": pgettext_lazy("date pattern", "H:i \\o\\n l j F"),
}


def format_date(value: date, style: str) -> str:
    pattern = str(_DATE_STYLES[style])
    if value.day == 1:
        # Translators: It takes the place of j in the patterns, as French needs for "1er décembre".
        first = "".join("\\" + each for each in pgettext("the first day of a month", "1"))
        pattern = re.sub(r"(?<!\\)j", lambda _day: first, pattern)
    return dateformat.format(value, pattern)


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
