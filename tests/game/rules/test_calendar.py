from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from game.rules import calendar


def at(text):
    return datetime.fromisoformat(f"{text}+00:00")


def test_numbers_count_calendar_dates():
    assert calendar.day_number(date(2026, 1, 1)) == 1
    assert calendar.day_date(211) == date(2026, 7, 30)


@pytest.mark.parametrize(
    ("moment", "zone", "day"),
    [
        ("2026-07-30T23:59:59", "UTC", 211),
        ("2026-07-31T00:00:00", "UTC", 212),
        ("2026-07-30T10:30", "Pacific/Kiritimati", 212),
        ("2026-07-30T10:30", "Pacific/Pago_Pago", 210),
        ("2026-03-29T22:59", "Europe/London", 88),
        ("2026-03-29T23:00", "Europe/London", 89),
    ],
)
def test_today_is_the_date_in_the_zone(moment, zone, day):
    assert calendar.day_at(at(moment), ZoneInfo(zone)) == day


@pytest.mark.parametrize(
    ("midnight", "zone", "hours"),
    [
        ("2026-03-29T00:00", "Europe/London", 23),
        ("2026-10-24T23:00", "Europe/London", 25),
        ("2026-07-29T23:00", "Europe/London", 24),
        ("2026-09-05T04:00", "America/Santiago", 24),  # The next midnight does not exist.
        ("2026-09-06T04:00", "America/Santiago", 23),
    ],
)
def test_the_countdown_follows_daylight_saving(midnight, zone, hours):
    local = at(midnight).astimezone(ZoneInfo(zone))
    assert calendar.until_next_day(local, ZoneInfo(zone)) == timedelta(hours=hours)


def test_a_puzzle_closes_an_hour_after_its_date_has_ended_everywhere():
    assert calendar.oldest_open_day(at("2026-07-31T12:59:59")) == 211
    assert calendar.oldest_open_day(at("2026-07-31T13:00:00")) == 212


def test_months():
    assert calendar.month_days(date(2026, 2, 1)) == range(32, 60)
    assert calendar.months_between(360, 366) == [date(2027, 1, 1), date(2026, 12, 1)]
