"""The languages with the longest words, on the narrowest phone."""

import pytest

from tests.tour import tour

# Whatever leaves the screen or its own box, and any word that is cut in two, except in an address.
MISFITS = r"""() => {
    const found = [], all = selector => document.querySelectorAll(selector);
    const isSeen = each => !each.closest(".spoken, .skip, .copy-source") && each.checkVisibility();
    const [board, result] = [...all("#board, #result")].map(each => each.getBoundingClientRect());
    if (result?.height && board.bottom > result.top + 1) found.push("The result covers the board");
    for (const details of all(".page details:not(.picker)")) details.open = true;
    if (document.documentElement.scrollWidth > innerWidth) found.push("The page is too wide");
    for (const each of [...all("a, button, summary, label, h1, h2, dt, dd, th")].filter(isSeen)) {
        const isClipped = getComputedStyle(each).textOverflow === "ellipsis";
        if (!isClipped && each.clientWidth && each.scrollWidth > each.clientWidth + 1)
            found.push(each.textContent.trim());
    }
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text, range = new Range(); (text = texts.nextNode()); ) {
        if (text.data.includes("/") || !isSeen(text.parentElement)) continue;
        for (const word of text.data.matchAll(/\p{L}+/gu)) {
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            if (range.getClientRects().length > 1) found.push(word[0]);
        }
    }
    return found;
}"""


@pytest.mark.parametrize("language", ["de", pytest.param("ru", marks=pytest.mark.system)])
def test_every_page_fits(new_table, clock, language):
    phone, found = new_table(viewport={"width": 320, "height": 568}, locale=language), []
    for web, address in tour(clock, language):
        cookies = {"helped": "1"} | {name: each.value for name, each in web.client.cookies.items()}
        phone.page.context.clear_cookies()
        phone.page.context.add_cookies(
            [{"name": name, "value": value, "url": phone.url} for name, value in cookies.items()]
        )
        found += [f"{address}: {each}" for each in phone.open(address).page.evaluate(MISFITS)]
        phone.page.goto("about:blank")  # Its polls would go on while the site changes.
    assert not found, "\n".join(found)
