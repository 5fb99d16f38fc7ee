"""Live rounds, with a browser for each person in the room."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from game.models import LiveRound
from game.services.groups.live import phases, playing, rounds, seats
from tests.browser.test_access import findings
from tests.support import MISSES, make_guest, make_member, play

PHONE = {"width": 360, "height": 640}
PATIENCE = 15_000
# How far anything on the host's screen, or any board on its wall, reaches past its space.
OVERFLOW = """() => {
    const page = document.documentElement, space = document.querySelector("#wall, #arrivals");
    const spills = (box) =>
        Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth);
    return Math.max(spills(page), space ? spills(space) : 0);
}"""


@pytest.fixture
def live_round(new_table, english, clock, monkeypatch):
    monkeypatch.setattr(phases, "COUNTDOWN", timedelta(seconds=3))
    return rounds.create_round(host=make_member("ada").user, source=english, size=2, seconds=120)


@pytest.fixture
def open_stage(new_table, live_round):
    def open_stage(**options):
        return new_table(**options).log_in("ada").open(f"/live/{live_round.pk}/host/")

    return open_stage


@pytest.fixture
def join(new_table, live_round):
    def join(name, **options):
        player = new_table(viewport=PHONE, **options).open("/join/")
        player.fill_in(code=live_round.code.lower(), name=name)
        return player

    return join


def answer_of(live_round):
    return phases.current_word(LiveRound.objects.get(pk=live_round.pk)).answer


def wait_for_boards(*players):
    for player in players:
        expect(player("#board")).to_be_visible(timeout=PATIENCE)
    for player in players:
        expect(player("#countdown")).to_be_hidden(timeout=PATIENCE)


def test_a_host_and_three_players_play_a_round(open_stage, join, live_round):
    host = open_stage()
    sam, kim, lee = players = [join(name) for name in ("Sam", "Kim", "Lee")]
    expect(host("#arrivals li")).to_have_count(3, timeout=PATIENCE)

    host("#start").click()
    wait_for_boards(*players)
    first = answer_of(live_round)
    sam.guess(MISSES[0], first)
    kim.guess(first)
    lee.guess(MISSES[0])
    host.expect_text("#solved", "2 of 3")
    lee.page.reload()
    assert len(lee.rows()) == 1
    host("#end-word").click()
    for table in (host, *players):
        table.expect_text("[data-answer]", first.upper())
        expect(table(".standings tbody th")).to_have_text(["Kim", "Sam", "Lee"], timeout=PATIENCE)
    kim.expect_text("#announcer", "You found it in 1")

    host("#next").click()
    wait_for_boards(*players)
    second = answer_of(live_round)
    sam.guess(second)
    kim.guess(*MISSES[:2], second)
    lee.type(f"{second}\n")  # The last to finish ends the word.
    host("#next").click()
    host.expect_text("#podium .place-1", "Sam")
    lee.expect_text("#own-result", "Place 3 of 3, with 6 points.")
    assert host("#confetti").count() == 0  # This host asks for reduced motion.

    host("#again").click()
    expect(host("#arrivals li")).to_have_count(3, timeout=PATIENCE)
    lee.expect_text("h1", "You’re in, Lee!")


def test_a_screen_reader_hears_the_start_the_last_ten_seconds_and_the_result(
    open_stage, join, live_round
):
    LiveRound.objects.update(seconds=12)
    host, sam = open_stage(), join("Sam")
    heard = []
    sam.page.expose_function("hear", heard.append)
    sam.page.add_init_script("""addEventListener("DOMContentLoaded", () => {
        const announcer = document.getElementById("announcer");
        new MutationObserver(() => hear(announcer.textContent))
            .observe(announcer, {childList: true});
    })""")
    host("#start").click()
    expect(sam("#announcer")).to_contain_text("Not this time", timeout=2 * PATIENCE)
    sam.page.evaluate("0")  # Lets the last call arrive.
    assert heard[-3:-1] == ["Go!", "Ten seconds left."]
    assert heard[-1].startswith(f"The word was {answer_of(live_round).upper()}")
    assert len(heard) <= 4


def test_a_player_who_loses_the_connection_comes_back_to_the_room(open_stage, join):
    host, sam = open_stage(), join("Sam")
    sam.page.context.set_offline(True)
    sam.expect_text("#offline", "No connection")
    host("#start").click()
    expect(host("#end-word")).to_be_visible()
    sam.page.context.set_offline(False)
    wait_for_boards(sam)
    expect(sam("#offline")).to_be_empty()


def test_a_player_without_javascript_follows_by_a_link(open_stage, join, live_round, clock):
    host, sam = open_stage(), join("Sam", java_script_enabled=False)
    host("#start").click()
    expect(host("#end-word")).to_be_visible()
    clock.shift(timedelta(seconds=5))
    sam(".refresh a").click()
    sam.fill_in("#guess-form", guess=answer_of(live_round))
    sam.expect_text("#own-result", "You found it in 1")


@pytest.mark.parametrize(("width", "height"), [(1920, 1080), (1024, 768)])
def test_two_hundred_players_fit_the_hosts_screen(open_stage, live_round, clock, width, height):
    for number in range(200):
        name = f"Player {number}"
        seats.take_seat(player=make_guest(name), live_round=live_round, name=name)
    host = open_stage(viewport={"width": width, "height": height})
    for button in ("#start", "#end-word", "#next", "#end-word", "#next", "#again"):
        expect(host(button)).to_be_visible()
        assert host.page.evaluate(OVERFLOW) <= 1, button
        with host.page.expect_navigation():
            host(button).click()
        clock.shift(timedelta(seconds=10))
        host.page.reload()


@pytest.mark.system
def test_axe_finds_nothing_in_a_round(open_stage, join, live_round):
    LiveRound.objects.update(size=1)
    host, sam, _kim = open_stage(), join("Sam"), join("Kim")

    def check(on_stage, on_phone):
        for table, selector in ((host, on_stage), (sam, on_phone)):
            expect(table(selector).first).to_be_visible(timeout=PATIENCE)
            assert findings(table) == [], selector

    check("#arrivals li", "#how")
    host("#start").click()
    wait_for_boards(sam)
    sam.guess(MISSES[0], answer_of(live_round))
    check("#leaders li", "#waiting-for-others")
    host("#end-word").click()
    check("#found", "#own-result")
    host("#open-room").click()
    check("#seats", "#own-result")
    host.press("Escape")
    host("#next").click()
    check("#podium", "#podium")
    sam("#all-results").click()
    check("#podium", "main table")


def test_the_podium_shows_a_long_name_whole(open_stage, live_round, clock):
    winner = make_guest("Christopher Robin")
    seats.take_seat(player=winner, live_round=live_round, name="Christopher Robin")
    phases.advance(host=live_round.host, round_id=live_round.pk, step=live_round.step)
    clock.shift(timedelta(seconds=5))
    game = playing.start_word(player=winner, round_id=live_round.pk, number=1)
    play(game, answer_of(live_round))
    phases.end_early(host=live_round.host, round_id=live_round.pk)
    name = open_stage(viewport={"width": 1024, "height": 768})("#podium bdi")
    expect(name).to_have_text("Christopher Robin")
    assert name.evaluate("name => name.scrollWidth <= name.clientWidth")


def test_a_button_that_has_just_been_drawn_takes_no_tap(open_stage, join):
    host, _sam = open_stage(), join("Sam")
    host("#open-room").click()
    expect(host("#seats li")).to_have_count(1)
    takes_taps = """() => new Promise((done) => {
        const button = () => document.querySelector("#seats button");
        const look = () => done(getComputedStyle(button()).pointerEvents != "none");
        document.addEventListener("htmx:afterSettle", look);
        button().click();
    })"""
    assert not host.page.evaluate(takes_taps)
    host("#seats button").click()
    host.expect_text("#seats button", "Remove")
