"""Puzzle numbers, and when a puzzle begins and ends."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo

FIRST_DATE = date(2026, 1, 1)
# A date ends last at UTC-12, and a game may finish an hour after that.
_ON_TIME_SPAN = timedelta(days=1, hours=12 + 1)


def day_number(day: date) -> int:
    return (day - FIRST_DATE).days + 1


def day_date(number: int) -> date:
    return FIRST_DATE + timedelta(days=number - 1)


def day_at(moment: datetime, zone: tzinfo) -> int:
    return day_number(moment.astimezone(zone).date())


def until_next_day(moment: datetime, zone: tzinfo) -> timedelta:
    midnight = datetime.combine(day_date(day_at(moment, zone) + 1), time.min, zone)
    # In UTC, because Python subtracts times in one zone by the wall clock.
    return midnight.astimezone(UTC) - moment.astimezone(UTC)


def on_time_until(number: int) -> datetime:
    return datetime.combine(day_date(number), time.min, UTC) + _ON_TIME_SPAN


def oldest_open_day(moment: datetime) -> int:
    """The earliest puzzle that can still be finished on time."""
    return day_at(moment - _ON_TIME_SPAN, UTC) + 1


def month_of(number: int) -> date:
    return day_date(number).replace(day=1)


def next_month(month: date) -> date:
    return (month.replace(day=28) + timedelta(days=4)).replace(day=1)


def month_days(month: date) -> range:
    return range(day_number(month), day_number(next_month(month)))


def months_between(first_day: int, last_day: int) -> list[date]:
    """The first date of each month that these puzzles span, newest first."""
    months = [month_of(first_day)]
    while (following := next_month(months[0])) <= day_date(last_day):
        months.insert(0, following)
    return months
