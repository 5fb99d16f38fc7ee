from datetime import date, datetime

import pytest

from core import formats


@pytest.mark.parametrize(
    ("rank", "written"),
    [(1, "1st"), (2, "2nd"), (3, "3rd"), (4, "4th"), (11, "11th"), (21, "21st"), (113, "113th")],
)
def test_english_ranks(rank, written):
    assert formats.ordinal(rank) == written


def test_english_dates_put_the_day_first():
    assert formats.format_date(date(2026, 12, 30), "date") == "30 December 2026"
    moment = datetime.fromisoformat("2026-12-30 14:05Z")
    assert formats.format_date(moment, "deadline") == "14:05 on Wednesday 30 December"
