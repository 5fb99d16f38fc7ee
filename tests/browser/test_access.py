import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from game.models import Chat, WordList
from game.services.groups import challenges, leagues
from game.services.play import daily, new_games
from tests.support import make_list, make_member, play, play_daily

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
LOOKS = [("light", False), ("dark", False), ("light", True), ("dark", True)]
SET_LOOK = """([theme, contrast]) => {
    document.documentElement.dataset.theme = theme;
    document.documentElement.toggleAttribute("data-contrast", contrast);
}"""
SCROLLS_SIDEWAYS = "document.documentElement.scrollWidth > innerWidth"
# Describing what passed, and sending that to Python, would take longer than the checks.
RUN_AXE = """async ([context, runOnly]) => {
    const {violations} = await axe.run(context ?? document, {runOnly, resultTypes: ["violations"]});
    return violations.map(each => [each.id, each.nodes[0].html]);
}"""


def violations(page, rules, within=None):
    """Each broken rule, with the first element that breaks it."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(RUN_AXE, [within, rules])


def findings(table):
    """Check everything in the first look, and colours alone in the others."""
    found = ["scrolls sideways"] if table.page.evaluate(SCROLLS_SIDEWAYS) else []
    for look in LOOKS:
        table.page.evaluate(SET_LOOK, look)
        rules = WCAG if look == LOOKS[0] else ["color-contrast", "link-in-text-block"]
        found += [(look, *each) for each in violations(table.page, rules)]
    return found


@pytest.fixture
def phone(new_table):
    return new_table(viewport={"width": 320, "height": 568})


def test_axe_finds_a_fault_in_each_look(phone):
    phone.open("/help/")
    assert findings(phone) == []
    phone("h1").evaluate("heading => { heading.style.opacity = 0.1; }")
    assert [each[:2] for each in findings(phone)] == [(look, "color-contrast") for look in LOOKS]


def test_axe_finds_nothing_on_the_board(phone):
    phone.open().guess("soils")
    phone("#hint").click()
    phone.expect_text("#hints", "The word")
    phone.type("abcde\n")
    phone.expect_text("#notice", "Not a word")
    assert findings(phone) == []
    for opener in ("Help", "Preferences", "Menu"):
        phone.page.get_by_label(opener, exact=True).first.click()
        expect(phone("dialog[open], .menu[open]")).to_be_visible()
        assert findings(phone) == [], opener
        phone.press("Escape")
    phone.press(*["Backspace"] * 5)
    phone.guess("solar")
    expect(phone("[data-answer]")).to_be_visible()
    assert findings(phone) == []


def test_axe_finds_nothing_on_a_guests_pages(phone):
    pages = "accounts/login accounts/forgot accounts/forgot/sent accounts/reset/x/y help leagues no"
    for path in (*pages.split(), "stats", "accounts/signup"):
        assert findings(phone.open(f"/{path}/")) == [], path
    phone.open().guess("soils")
    phone.open("/accounts/signup/").fill_in(username="!", email="a@example.org", password="1")
    assert findings(phone) == []


@pytest.mark.system
def test_axe_finds_nothing_on_a_members_pages(phone, ada, english):
    longest = "W" * 60
    bob, today = make_member(longest, country="DE"), daily.site_today()
    league = leagues.create_league(
        user=ada.user, name=longest, word_list=english, today=today, allows_own_language=True
    )
    other = leagues.create_league(user=bob.user, name=longest, word_list=english, today=today)
    WordList.objects.update(name=longest)
    make_list("four", "tree")
    leagues.join_league(user=bob.user, token=league.invite_token)
    Chat.objects.create(
        league=league,
        service="teams",
        address="https://chat.invalid/",
        time_zone="UTC",
        is_on=False,
    )
    challenge = challenges.create_challenge(player=ada, word="marta", clue="W" * 140, address="")
    play(new_games.start_challenge(player=bob, challenge=challenge), "beast", "marta")
    play_daily(bob, 0)
    play_daily(ada, 0, day=today - 5)
    game = play_daily(ada, 3, hint=True).game
    here, month = league.get_absolute_url(), f"{game.date:%Y-%m}"
    phone.log_in("ada")
    for path in [
        *[
            "/stats/",
            "/stats/import/",
            "/archive/?year=2026",
            "/leaderboard/",
            "/preferences/",
            "/challenges/new/",
        ],
        *["/accounts/", "/accounts/password/", "/accounts/delete/", "/leagues/", "/leagues/new/"],
        *(
            here + page
            for page in (
                "",
                f"{month}/",
                f"day/{today}/",
                "language/",
                "chat/",
                "manage/",
                "leave/",
            )
        ),
        f"/leagues/join/{other.invite_token}/",
        challenge.get_absolute_url(),
        f"/game/{game.pk}/review/",
    ]:
        assert findings(phone.open(path)) == [], path
    phone.open("/stats/import/").fill_in(played="9", wins_4="8", current_streak="2")
    assert findings(phone) == []
    phone.open(f"{here}leave/").fill_in()
    assert findings(phone) == []


def test_results_are_named_marked_and_announced_once(table):
    table.guess("soils")
    expect(table("#announcer")).to_have_text(
        "SOILS: S correct, O correct, I absent, L elsewhere, S absent."
    )
    assert table("[aria-live], [role=status], [role=alert]").count() == 1
    expect(table("#row-1 [data-tile]").nth(3)).to_have_accessible_name("L, elsewhere")
    expect(table("[data-key=s]")).to_have_accessible_name("S, correct")
    cue = "e => getComputedStyle(e, '::after').borderBottomStyle"
    assert [table(f"[data-key={key}]").evaluate(cue) for key in "sli"] == [
        "solid",
        "dotted",
        "none",
    ]
    table.press("?")
    table.expect_text("#announcer", "S is first. O is second. L is in the word, but not fourth.")


def test_a_dialog_traps_focus_and_returns_it(table):
    opener = table.page.get_by_label("Preferences")
    opener.focus()
    table.press("Enter")
    expect(table("dialog")).to_be_visible()
    for key in ["Tab"] * 9 + ["Shift+Tab"] * 9:
        table.press(key)
        assert table("dialog :focus").count() == 1
    table.press("Escape")
    expect(opener.first).to_be_focused()


def test_the_on_screen_keyboard_is_one_tab_stop(table):
    table("#guess").focus()
    table.press("Tab", "ArrowDown", "ArrowRight", "Enter", "ArrowUp", "Space")
    assert table.rows() == ["SW"]
    table.press("Tab")
    assert table("#keyboard :focus").count() == 0


def test_focus_survives_the_last_hint_and_a_change_of_preferences(table):
    table("#hint").focus()
    for hints in (1, 3):
        table.press("Enter")
        expect(table("#hints p")).to_have_count(hints)
    expect(table("#guess")).to_be_focused()
    table("#open-preferences").press("Enter")
    table.page.get_by_label("Hard mode").press("Space")
    # The page calls replaceState before it reloads, which would pass for a navigation.
    with table.page.expect_event("load"):
        table.press("Escape")
    table.page.wait_for_load_state("networkidle")
    expect(table("#tools")).to_contain_text("Hard")
    expect(table("#open-preferences")).to_be_focused()
