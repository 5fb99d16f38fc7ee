import pytest
from playwright.sync_api import expect

from game.models import Challenge, Game
from game.services.groups import challenges, leagues
from game.services.play import daily
from tests.browser.test_access import findings
from tests.support import make_list, set_daily

SCREENS = [(320, 568), (375, 667), (568, 320), (844, 390), (768, 1024), (1366, 650), (1920, 1080)]
MISFITS = """(smallestTile) => {
    const boxes = (selector) =>
        [...document.querySelectorAll(selector)].map(e => e.getBoundingClientRect());
    const [tiles, keys] = [boxes("[data-tile]"), boxes("[data-key]")];
    const page = document.documentElement;
    const meet = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const isCut = (b) => b.left < 0 || b.top < 0 || b.right > innerWidth || b.bottom > innerHeight;
    return Object.entries({
        scrolls: page.scrollHeight > innerHeight || page.scrollWidth > innerWidth,
        cut: [...tiles, ...keys].some(isCut),
        overlaps: tiles.some(tile => keys.some(key => meet(tile, key))),
        tiny: tiles.some(tile => tile.width < (smallestTile ?? 22))
            || keys.some(key => key.width < 24),
        oblong: tiles.some(tile => Math.abs(tile.width - tile.height) > 1),
        crammed: [...document.querySelectorAll("[data-tile]")].some(
            tile => parseFloat(getComputedStyle(tile).fontSize) > tile.offsetHeight * .8),
    }).filter(([, isWrong]) => isWrong).map(([name]) => name);
}"""
OVERFLOWING = """() =>
    [...document.querySelectorAll("html, h1, .small-row, .small-row span")]
    .filter(element => element.scrollWidth > element.clientWidth).map(each => each.textContent)"""
# The fullest result: an archive game's, with Share and a definition as long as any that ships.
FILL_RESULT = """() => {
    document.querySelector("[data-send]").hidden = false;
    document.querySelector(".definition").textContent = "a trinket or piece of jewelry usually " +
        "hung about the neck and thought to be a magical protection against evil or disease";
    document.querySelector("#rating").textContent = "Skill 88 · Luck 88";
    // Only a daily game that was on time has leagues, and its longest caption is a milestone.
    const caption = document.querySelector(".counted");
    if (document.querySelector("#league-places")) {
        Object.assign(caption, {id: "milestone", textContent: "1000 daily puzzles in a row!"});
    } else caption.textContent = "Your practice games, not your daily streak";
}"""
RESULT_SCREENS = [
    (320, 568),
    (360, 640),
    (375, 667),
    (390, 780),
    (568, 320),
    (667, 375),
    (740, 340),
]
RESULT_FITS = """() => {
    const page = document.documentElement;
    return page.scrollHeight <= innerHeight && page.scrollWidth <= innerWidth
        && document.getElementById("result").getBoundingClientRect().bottom <= innerHeight;
}"""
ANIMATIONS = """() => document.getAnimations().map(animation => {
    const {delay, duration} = animation.effect.getTiming();
    return [animation.animationName ?? animation.transitionProperty, delay, duration];
})"""


@pytest.mark.parametrize("length", range(3, 13))
def test_board_and_keyboard_fit_every_screen_even_with_hints(new_table, length):
    make_list("sized", "whippersnapper"[:length], name="A list with a rather long name")
    table = new_table().open("/?list=sized")
    for hints in (1, 3):
        table("#hint").click()
        expect(table("#hints p")).to_have_count(hints)
    for width, height in SCREENS:
        table.page.set_viewport_size({"width": width, "height": height})
        # On the smallest phone held sideways, nine tiles or more share 220 px beside the keys.
        smallest_tile = 16 if length >= 9 and (width, height) == (568, 320) else 22
        assert table.page.evaluate(MISFITS, smallest_tile) == [], (width, height)


@pytest.mark.parametrize("max_guesses", [4, 8])
def test_a_board_with_other_rows_fits(new_table, max_guesses):
    table = new_table().open()
    table.guess("beast")
    Game.objects.update(max_guesses=max_guesses)
    expect(table.open()(".row")).to_have_count(max_guesses)
    for width, height in SCREENS:
        table.page.set_viewport_size({"width": width, "height": height})
        assert table.page.evaluate(MISFITS) == [], (width, height)


def test_a_long_word_stays_inside_its_cards_and_its_review(new_table):
    make_list("long", "whimsicality", "commonwealth")
    maker, player = (new_table(viewport={"width": 320, "height": 568}) for _ in range(2))
    maker.open("/challenges/new/").fill_in(word="whimsicality")
    player.open(Challenge.objects.get().get_absolute_url())
    for word in ("commonwealth", "whimsicality"):
        player.guess(word)
    player.page.get_by_role("link", name="Review").click()
    expect(player(".turn")).to_have_count(2)
    maker.page.reload()
    for table in (maker, player):
        assert table.page.evaluate(OVERFLOWING) == []


def test_the_result_fits_small_screens(new_table, english):
    set_daily(english, "solar", day=1)
    table = new_table().open("/daily/1/")
    table.guess("solar")
    expect(table("#result")).to_be_visible()
    expect(table(".spread")).to_be_visible()
    assert_the_fullest_result_fits(table)


def test_the_result_fits_small_screens_with_many_leagues(new_table, ada, english):
    for _ in range(5):
        today = daily.site_today()
        leagues.create_league(user=ada.user, name="W" * 60, word_list=english, today=today)
    table = new_table().log_in("ada")
    table.guess("solar")
    expect(table("#league-places li")).to_have_count(5)
    assert_the_fullest_result_fits(table)


def assert_the_fullest_result_fits(table):
    table.page.evaluate(FILL_RESULT)
    misfits = []
    for width, height in RESULT_SCREENS:
        table.page.set_viewport_size({"width": width, "height": height})
        if not table.page.evaluate(RESULT_FITS):
            misfits.append((width, height, table("body").bounding_box()["height"]))
    assert misfits == []


def test_the_extras_are_fetched_after_the_tiles_have_turned(new_table):
    table = new_table(reduced_motion="no-preference").open()
    table.page.evaluate("""() => addEventListener("htmx:beforeRequest", () => {
        window.wasTurning = document.querySelector(".revealing") !== null;
    })""")
    table.guess("solar")
    expect(table(".spread .marked")).to_be_visible(timeout=15_000)
    assert table.page.evaluate("wasTurning") is False


@pytest.mark.parametrize("is_phone", [False, True])
def test_a_desktop_has_the_sections_in_view_and_the_keys_in_help(new_table, is_phone):
    phone = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
    table = new_table(**(phone if is_phone else {})).open("/help/")
    expect(table.page.get_by_role("link", name="Leagues")).to_be_visible(visible=not is_phone)
    expect(table("kbd").first).to_be_visible(visible=not is_phone)


def test_the_lists_name_shows_beside_every_tool_on_a_narrow_phone(new_table):
    make_list("sized", "absolute", name="A list with a rather long name")
    table = new_table(viewport={"width": 320, "height": 568}).open("/preferences/")
    table.page.get_by_label("Hard mode").check()
    table.fill_in()
    table.open("/?list=sized")("#hint").click()
    table.expect_text("#hint", "More hints")
    heading, name, tag = (
        table(selector).bounding_box()
        for selector in ("h1", ".picker summary span:last-child", "#tools .tag")
    )
    assert name["width"] >= 80
    assert all(box["x"] + box["width"] <= tag["x"] for box in (heading, name))
    assert findings(table) == []


def test_without_javascript_a_notice_covers_nothing_and_the_board_keeps_its_size(new_table):
    table = new_table(java_script_enabled=False, viewport={"width": 320, "height": 568}).open()
    table.fill_in("#guess-form", guess="soils")
    table("#more").click()
    table("#recap").click()
    table.expect_text(".toast", "S is first")
    above, toast, below = (table(part).bounding_box() for part in ("#board", ".toast", "#guess"))
    assert above["y"] + above["height"] <= toast["y"] <= below["y"] - toast["height"]
    table.fill_in("#guess-form", guess="solar")
    expect(table("[data-share]")).to_be_visible()
    expect(table.page.get_by_text("Copy result")).to_be_hidden()
    assert table("[data-tile]").first.bounding_box()["width"] >= 36


def test_a_browser_that_translates_the_page_leaves_the_letters_alone(new_table):
    table = new_table(is_first_visit=True).open()
    table.press("Escape")
    table.guess("rents")
    for letters in ("[data-tile]", "[data-key]", ".small-row span", "dialog b"):
        assert set(table(letters).evaluate_all("all => all.map(e => e.translate)")) == {False}


def test_tiles_flip_in_turn_keys_follow_a_win_bounces_and_a_reload_replays_nothing(new_table):
    table = new_table(reduced_motion="no-preference").open()
    table.page.evaluate(f"""() => {{
        window.seen = [];
        const look = () => seen.push(...({ANIMATIONS})());
        for (const name of ["animationstart", "transitionrun"]) addEventListener(name, look);
        // On a busy machine an animation can be over before its first event.
        new MutationObserver(look).observe(document.body, {{attributes: true, subtree: true}});
    }}""")
    table.guess("solar")
    expect(table("[data-answer]")).to_be_visible(timeout=15_000)
    seen = {
        (name, round(delay), round(duration))
        for name, delay, duration in table.page.evaluate("seen")
    }
    assert {("flip", 200 * place, 500) for place in range(5)} <= seen
    assert {("background-color", 1300, 200), ("bounce", 0, 600)} <= seen
    table.page.reload()
    assert table.page.evaluate(ANIMATIONS) == []


@pytest.mark.parametrize(("motion", "duration"), [("no-preference", "0.1s"), ("reduce", "0s")])
def test_a_letter_pops_unless_motion_is_reduced(new_table, motion, duration):
    table = new_table(reduced_motion=motion).open()
    table.type("s")
    expect(table("[data-state=draft]")).to_have_css("animation-duration", duration)


def test_reduced_motion_shows_colours_at_once(table):
    table.guess("rents")
    assert table.page.evaluate(ANIMATIONS) == []


def test_help_opens_on_the_first_visit_only(new_table):
    table = new_table(is_first_visit=True).open()
    table.expect_text("dialog[open]", "Find the word in six guesses")
    expect(table("dialog kbd")).to_have_count(0)
    table.press("Enter")
    expect(table("dialog")).to_be_hidden()
    table.page.reload()
    expect(table("dialog")).to_be_hidden()


def test_preferences_apply_at_once_and_come_with_the_page(table):
    table.type("ren")
    table.page.get_by_label("Preferences").click()
    table.page.get_by_label("Dark").check()
    expect(table("body")).to_have_css("background-color", "rgb(24, 26, 27)")
    table.page.get_by_label("Hard mode").check()
    table("[name=keyboard_layout]").select_option("dvorak")
    with table.page.expect_navigation():
        table.page.get_by_text("Done").click()
    expect(table("#keyboard div").first).to_have_text("PYFGCRL")
    expect(table("#row-1")).to_have_text("REN")
    table.expect_text("#tools", "Hard")
    assert 'data-theme="dark"' in table.page.request.get(table.url).text()


def test_the_last_key_row_stays_in_view_under_the_longest_clue_and_hints(new_table, ada):
    challenge = challenges.create_challenge(player=ada, word="marta", clue="Aunt " * 28, address="")
    table = new_table().open(challenge.get_absolute_url())
    for hints in (1, 3):
        table("#hint").click()
        expect(table("#hints p")).to_have_count(hints)
    for width, height in RESULT_SCREENS:
        table.page.set_viewport_size({"width": width, "height": height})
        expect(table("[data-key=enter]")).to_be_in_viewport(ratio=0.99)
