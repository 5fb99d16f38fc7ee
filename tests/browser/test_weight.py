"""What a real server sends to a real browser."""

from tests.browser.table import Table


def size(request):
    sizes = request.sizes()
    return sizes["responseHeadersSize"] + sizes["responseBodySize"]


def test_a_first_visit_and_a_guess_are_light(browser_type_launch_args, new_context, new_site):
    site = new_site().start()
    table = Table(new_context(timezone_id="UTC").new_page(), site.url).open()
    table.page.wait_for_load_state("networkidle")
    # A browser with a window also fetches these two; one without does not.
    extras = [table(f"link[rel={rel}]").get_attribute("href") for rel in ("icon", "manifest")]
    for path in extras:
        table.page.evaluate("path => fetch(path).then(reply => reply.text())", path)
    visit = {request.url: size(request) for request in table.requests}
    print(f"First visit: {sum(visit.values())} bytes in {len(visit)} requests")
    assert all(url.startswith(site.url) for url in visit)
    assert len(visit) <= 8
    assert sum(visit.values()) <= 40_000

    table.press("Escape")
    table.guess("salet", "roate")
    print(f"A guess: {size(table.posts[-1])} bytes")
    assert size(table.posts[-1]) <= 2_000
    manifest = table.page.request.get(site.url + extras[1]).json()
    assert {
        table.page.request.get(site.url + icon["src"]).status for icon in manifest["icons"]
    } == {200}
    assert table.errors == []
