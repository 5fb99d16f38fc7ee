import re

from tests.tour import tour

SPOKEN = ("alt", "aria-label", "placeholder", "title")
SAME_IN_RUSSIAN = re.compile(
    r"\S+/\S*|Wordhall( challenge)?|Wordle|Excel|Slack|Discord|Teams|Google Chat|Mattermost"
    r"|Incoming Webhooks?|Workflows"
)
# A decimal comma would break these.
MEASURES = ("style", "width", "height", "x", "y", "cx", "cy", "x1", "x2", "y1", "y2", "value")


def english_on(page):
    """The Latin words that a reader of this Russian page would see or hear. Codes are capitals."""
    for hidden in page.select("script, style, code, kbd, option, [lang]:not([lang=ru])"):
        hidden.decompose()
    texts = list(page.stripped_strings)
    for tag in page.find_all():
        for name, value in tag.attrs.items():
            # A script's sentences come in attributes too.
            if name in SPOKEN or (name.startswith("data-") and re.search("[a-z] [a-z]", value)):
                texts.append(value)
    return [text for text in texts if re.search("[a-z]{2}", SAME_IN_RUSSIAN.sub("", text))]


def broken_measures(page):
    values = (tag.get(name, "") for tag in page.find_all() for name in MEASURES)
    return [value for value in values if re.search(r"\d,\d", value)]


def test_no_page_has_english_left_on_it(english, clock):
    found = {}
    for web, address in tour(clock, "ru"):
        web.get(address, headers={"Accept-Language": "en"})  # Fills any cache with English.
        page = web.get(address)
        assert page.status == (404 if address == "/nowhere/" else 200), address
        assert page.html["lang"] == page.response["Content-Language"] == "ru"
        found |= dict.fromkeys(broken_measures(page) + english_on(page), address)
    assert not found, "\n".join(f"{address}: {text}" for text, address in found.items())
