"""Safari 15.4 and Chrome 100, played by a new Chromium that is denied what they lack."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_look import MISFITS, SCREENS
from tests.support import make_list

NEWER_CSS = re.compile(
    r"""(?<=\d)(cq(w|h|i|b|min|max)|[dsl]v[wh])\b | container(-type|-name)?\b | scripting
    | (?<=:)has(?=\() | color-mix | light-dark | oklch | subgrid | text-wrap | &
    | (?<![\w-])(translate|scale|rotate)(?=:) | (width|height)\s*[<>]=?""",
    re.VERBOSE,
)
FORGET_NEWER_SCRIPT = """
    for (const [owner, names] of [
        [Array.prototype, "toReversed toSorted toSpliced with"],
        [Document, "parseHTMLUnsafe"],
        [Element.prototype, "ariaLabel checkVisibility"],
        [HTMLElement.prototype, "inert popover showPopover"],
        [HTMLFormElement.prototype, "requestSubmit"],
        [Object, "groupBy"],
        [Promise, "withResolvers"],
    ]) for (const name of names.split(" ")) delete owner[name];
"""


def serve_with_newer_css_unknown(route):
    response = route.fetch()
    route.fulfill(response=response, body=NEWER_CSS.sub("unknown", response.text()))


@pytest.fixture
def old(new_table):
    table = new_table(permissions=["clipboard-read", "clipboard-write"])
    table.page.route("**/*.css", serve_with_newer_css_unknown)
    table.page.add_init_script(FORGET_NEWER_SCRIPT)
    return table


@pytest.mark.parametrize("length", [4, 5, 8])
def test_the_board_fits_every_screen(old, length):
    make_list("sized", "absolute"[:length])
    old.open("/?list=sized").type("ab")
    expect(old("#board")).to_have_css("container-type", "normal")
    for width, height in SCREENS:
        old.page.set_viewport_size({"width": width, "height": height})
        assert old.page.evaluate(MISFITS) == [], (width, height)


def test_playing_and_copying(old):
    old.open().guess("rents")
    assert old("#guess-form").bounding_box()["height"] <= 1
    expect(old("[data-key=r]")).to_have_accessible_name("R, elsewhere")
    old.guess("solar")
    old.page.get_by_text("Copy result").click()
    old.expect_text("#announcer", "Copied")
    assert old.page.evaluate("navigator.clipboard.readText()").endswith("🟩🟩🟩🟩🟩")
    assert old("[data-share]").bounding_box()["height"] <= 1
