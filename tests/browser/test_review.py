import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import findings
from tests.browser.test_look import OVERFLOWING
from tests.support import SOLAR_GAME, run_jobs

TRAP = "/review/?guesses=raise+soils+skill+still+shill+swill"


@pytest.fixture
def phone(new_table):
    return new_table(viewport={"width": 320, "height": 568})


def try_word(table, number, word):
    table(f"#try-{number}").fill(word)
    table(f"#try-{number}").press("Enter")


def test_a_typed_game_is_reviewed_in_two_screens_and_opens_to_its_detail(phone):
    phone.open("/review/").fill_in(guesses="raise\nsoils\nskill\nstill\nshill\nswill")
    phone.expect_text(".lead", "You found SWILL in 6.")
    own, coachs = (phone(board).bounding_box() for board in ("#your-game", "#coach-game"))
    assert own["y"] == coachs["y"]
    assert phone("#ratings").bounding_box()["y"] < 2 * 568
    for summary in phone(".turn summary").all():
        assert summary.bounding_box()["height"] < 50
        summary.click()
    try_word(phone, 4, "photo")
    phone.expect_text("#turn-4 .tried", "PHOTO Excellent")
    expect(phone(".turn[open]")).to_have_count(6)
    assert phone.page.evaluate(OVERFLOWING) == []
    assert findings(phone) == []


def test_a_try_that_cannot_reach_the_site_says_so_and_keeps_the_word(phone):
    phone.page.route(re.compile("word=photo"), lambda route: route.abort(), times=1)
    phone.open(TRAP)("#turn-4 summary").click()
    try_word(phone, 4, "photo")
    phone.expect_text("#turn-4 .tried", "could not be reached")
    phone("#try-4").press("Enter")
    phone.expect_text("#turn-4 .tried", "PHOTO Excellent")


def test_a_reload_keeps_the_word_that_was_tried(phone):
    phone.open(TRAP)("#turn-4 summary").click()
    try_word(phone, 4, "photo")
    phone.expect_text("#turn-4 .tried", "PHOTO Excellent")
    phone.page.reload()
    phone.expect_text("#turn-4[open] .tried", "PHOTO Excellent")
    phone.expect_text(".lead", "You found SWILL in 6.")


def test_a_refused_try_opens_the_page_that_explains(phone, settings):
    phone.open(TRAP)("#turn-4 summary").click()
    settings.HOURLY_LIMITS = settings.HOURLY_LIMITS | {"reviews_per_address": 1}
    try_word(phone, 4, "photo")
    phone.expect_text("main", "Too many attempts")


def test_the_end_panel_gains_the_rating_without_moving(phone):
    phone.open().guess(*SOLAR_GAME)
    expect(phone("#rating")).to_be_attached()
    before = phone(".actions").bounding_box()
    run_jobs()
    phone.expect_text("#rating", "Skill")
    assert phone(".actions").bounding_box() == before
