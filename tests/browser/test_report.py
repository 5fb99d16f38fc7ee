"""A set's report in a real browser: on a phone, by keyboard, while it updates, and on paper."""

import pytest
from playwright.sync_api import expect

from game.services.groups import challenges
from tests.browser.test_access import findings
from tests.support import make_guest, make_set, play_set_word

PHONE = {"width": 320, "height": 568}
LONGEST = "W" * 60
WORDS = [f"{first}{second}mmmmmmmmmm" for first in "abcd" for second in "abcde"]


@pytest.fixture
def word_set(ada):
    source = "\n".join([f"{WORDS[0]} - {'W' * 200}", *WORDS[1:], "of"])
    return make_set(ada, source, name=LONGEST)


@pytest.fixture
def pupil(word_set):
    guest = make_guest(LONGEST)
    play_set_word(guest, word_set, WORDS[0], *[WORDS[1]] * 6)
    for word in WORDS[1:]:
        play_set_word(guest, word_set, word, word)
    play_set_word(guest, word_set, WORDS[0], WORDS[0], attempt=2)
    return guest


@pytest.fixture
def phone(new_table, ada):
    return new_table(viewport=PHONE).log_in("ada")


def test_axe_finds_nothing_on_a_fresh_report(phone, word_set):
    assert findings(phone.open(word_set.get_absolute_url())) == []


@pytest.mark.system
@pytest.mark.parametrize("is_hidden", [False, True])
def test_axe_finds_nothing_on_a_makers_pages(phone, ada, word_set, pupil, is_hidden):
    play_set_word(make_guest("Cy"), word_set, WORDS[0], WORDS[1])
    play_set_word(pupil, make_set(ada), "cat", "cat")
    challenge = challenges.create_challenge(player=ada, word="marta", address="")
    # A poll would replace the page while axe is reading it.
    phone.page.route("**/changes/**", lambda route: route.fulfill(status=204))
    phone.open(word_set.get_absolute_url())
    if is_hidden:
        phone.fill_in("#words-switch")
    links = [phone(f"#grid-1 {cell} a").last.get_attribute("href") for cell in ("th", "td")]
    for path in (word_set.get_absolute_url(), *links, challenge.get_absolute_url()):
        assert findings(phone.open(path)) == [], path


def test_an_update_keeps_the_scrolling_the_focus_and_what_is_open(phone, word_set, pupil):
    phone.open(word_set.get_absolute_url())
    phone("#open-easier").click()
    link = phone(f"#{phone('#grid-1 td a').last.get_attribute('id')}")
    link.focus()
    place = "grid => [grid.scrollLeft, Math.round(grid.getBoundingClientRect().top)]"
    before = phone("#grid-1").evaluate(place)
    assert before[0] > 0
    play_set_word(make_guest("Zoe"), word_set, WORDS[1], WORDS[2], WORDS[1])
    phone.expect_text("#grid-1", "Zoe")
    assert phone("#grid-1").evaluate(place) == pytest.approx(before, abs=1)
    expect(link).to_be_focused()
    expect(phone("#easier table")).to_be_visible()


def test_the_tab_key_can_skip_the_grid(phone, word_set, pupil):
    phone.open(word_set.get_absolute_url())("#open-easier").focus()
    phone.press("Tab", "Enter", "Tab")
    expect(phone("#try-set")).to_be_focused()


def test_nothing_is_cut_off_on_paper(new_table, word_set, pupil):
    a4_within_margins = {"width": 700, "height": 1030}
    table = new_table(viewport=a4_within_margins).log_in("ada").open(word_set.get_absolute_url())
    table.page.emulate_media(media="print")
    assert table("#grid-1").evaluate("grid => grid.scrollWidth <= grid.clientWidth")
    expect(table("#report-actions")).to_be_hidden()
