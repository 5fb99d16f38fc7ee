from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.cookies import cookie_name
from accounts.models import Player
from game.models import DailyPuzzle, Game, WordList
from tests.support import MISSES, SOLAR_GAME, Web, make_list, seeded, set_daily


@pytest.fixture(autouse=True)
def puzzle(english):
    return set_daily(english, "solar")


def test_a_guest_plays_the_daily_puzzle_to_the_end(guest):
    guest.get("/")
    page = guest.guess(*SOLAR_GAME)
    assert guest.address == "/"
    assert page.rows() == [
        "RENTS Y---Y",
        "SHRED G-Y--",
        "SLURS GY-Y-",
        "SOILS GG-Y-",
        "SOLAR GGGGG",
    ]
    assert page.says("[data-answer]") == "SOLAR"
    assert page.says(".definition") == "sense 13"
    assert page.says("[data-share]").startswith("Wordhall 211 5/6 🟨⬛⬛⬛🟨")
    assert page.says("#share-words").startswith(
        "Wordhall 211: won in 5 of 6. Guess 1: 0 correct, 2"
    )
    assert round(int(page.select_one("[data-countdown]")["data-countdown"]) / 3600) == 10


def test_keys_show_their_colours(guest):
    guest.get("/")
    page = guest.guess("shred")
    states = {key["data-key"]: key["data-state"] for key in page.select("[data-key]")}
    assert [states[key] for key in ("s", "r", "h", "a", "enter")] == [
        "correct",
        "present",
        "absent",
        "empty",
        "empty",
    ]
    assert page.select_one("[data-key=r]")["aria-label"] == "R, elsewhere"


@pytest.mark.parametrize(
    "address",
    [
        "/",
        "/daily/3/",
        "/practice/",
        "/archive/",
        "/stats/",
        "/leaderboard/",
        "/challenges/new/",
        "/preferences/",
        "/help/",
    ],
)
def test_looking_writes_nothing(guest, address):
    with CaptureQueriesContext(connection) as queries:
        assert guest.get(address).status == 200
    assert all(query["sql"].lstrip().startswith("SELECT") for query in queries)
    assert guest.client.cookies[cookie_name("guest")]["httponly"]


def test_a_refused_first_guess_keeps_the_letters_and_stores_nothing(guest):
    guest.get("/daily/3/")
    page = guest.guess("abcde")
    assert page.says("#notice").startswith("Not a word")
    assert page.select_one("#guess")["value"] == "abcde"
    assert (Player.objects.count(), DailyPuzzle.objects.count()) == (0, 1)


@pytest.mark.parametrize("htmx", [False, True])
@pytest.mark.parametrize(
    "fields",
    [
        {"guess": "", "turn": 2},
        {"guess": "x" * 100_000, "turn": 2},
        {"guess": "so\0ar", "turn": 2},
        {"guess": '"><script>', "turn": 2},
        {"guess": "beast"},
        {"turn": 2},
        {"guess": "beast", "turn": "²"},
        {"guess": "beast", "turn": "9" * 5000},
        {"do": "dance"},
        {"do": "report-answer"},
    ],
    ids=range(10),
)
def test_bad_input_gets_a_message_and_loses_nothing(guest, fields, htmx):
    guest.get("/")
    guest.guess("rents")
    page = guest.post("/daily/211/", htmx, **fields)
    assert page.says("#notice")
    assert '"><script>' not in page.source
    assert guest.get("/").rows() == ["RENTS Y---Y"]


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("/?list=nope", "no such word list"),
        ("/daily/212/", "in the future"),
        ("/daily/0/", "no such puzzle"),
        (f"/daily/{10**30}/", "in the future"),
        ("/game/999/", "no such game"),
        (f"/game/{10**30}/", "no such game"),
        ("/challenges/é/", "does not exist"),
        ("/stats/?mode=x", "no such mode"),
        ("/archive/?year=1999", "no puzzles"),
        ("/leaderboard/?country=XX", "no such leaderboard"),
        ("/nowhere", "nothing at this address"),
    ],
)
def test_unknown_things_get_a_clear_page(guest, address, message):
    page = guest.get(address)
    assert page.status == 404
    assert message in page.says()


@pytest.mark.parametrize("address", ["/?list=empty", "/practice/?list=empty"])
def test_an_empty_list_gets_a_clear_page(guest, address):
    make_list("empty", "", "only")
    assert "has no answers to play yet" in guest.get(address).says()


def test_a_game_opens_only_for_its_player(ada, web, guest):
    address = seeded(ada, "bland", "beast").game.get_absolute_url()
    assert web.get(address).rows() == ["BEAST G-G--"]
    assert guest.get(address).status == guest.post(address, guess="bland", turn=2).status == 404
    assert guest.post("/", guess="bland", turn=2, game=ada.games.get().pk).status == 404


def test_no_response_holds_a_live_answer(web, ada):
    pages = [web.get("/"), web.press("hint"), web.press("hint"), web.press("recap")]
    pages += [web.guess("rents", htmx=True), web.get("/"), web.guess("abcde", htmx=True)]
    game = ada.games.get()
    pages += [
        web.post("/", htmx=True, guess="beast", turn=1),
        web.press("give-up"),
        web.press("count"),
    ]
    pages += map(
        web.get,
        [
            f"/game/{game.pk}/",
            f"/game/{game.pk}/review/",
            "/stats/",
            "/archive/",
            "/download/everything.json",
            "/download/games.csv",
        ],
    )
    for page in pages:
        assert (
            "solar" not in f"{page.source} {page.response.headers} {page.response.cookies}".lower()
        )


def test_hints_survive_a_reload(guest):
    guest.get("/")
    first = guest.press("hint").says("#hints")
    assert first.startswith("The word")
    assert guest.get("/").says("#hints") == first
    assert len(guest.press("hint").select("#hints p")) == 3


def test_what_i_know_so_far(guest):
    guest.get("/")
    guest.guess("rents", "shred")
    assert guest.press("recap").says("#notice") == (
        "S is first. R is in the word, but not first or third. "
        "Not in the word: D, E, H, N, T. This is guess 3 of 6."
    )


def test_practice_resumes_can_be_given_up_and_starts_again(guest):
    guest.get("/practice/")
    guest.guess("beast")
    assert guest.address == Game.objects.get().get_absolute_url()
    assert len(guest.get("/practice/").rows()) == 1
    assert guest.press("give-up").says("[data-answer]") == Game.objects.get().answer.upper()
    assert guest.get("/practice/").rows() == []


def test_a_mid_game_reply_holds_only_what_changed(guest):
    guest.get("/")
    guest.guess("rents")
    reply = guest.guess("soils", htmx=True)
    assert reply.rows() == ["SOILS GG-Y-"]
    assert [key.text for key in reply.select("[data-key]")] == list("SOIL")
    assert (
        reply.says("#announcer") == "SOILS: S correct, O correct, I absent, L elsewhere, S absent."
    )


def test_today_follows_preference_then_browser_then_site(guest, settings):
    assert guest.get("/").says("h1") == "Puzzle 211"
    settings.TIME_ZONE = "Pacific/Kiritimati"
    assert guest.get("/").says("h1") == "Puzzle 212"
    guest.client.cookies["zone"] = "../../etc/passwd"
    assert guest.get("/").says("h1") == "Puzzle 212"
    guest.client.cookies["zone"] = "Europe/London"
    assert guest.get("/").says("h1") == "Puzzle 211"
    guest.post(
        "/preferences/", theme="system", keyboard_layout="qwerty", time_zone="Pacific/Auckland"
    )
    assert guest.get("/").says("h1") == "Puzzle 212"


def test_a_game_that_crosses_midnight_keeps_its_day(guest, clock):
    clock.move_to(datetime(2026, 7, 30, 23, 58, tzinfo=UTC))
    guest.get("/")
    guest.guess("rents")
    clock.shift(240)
    other_tab = Web()
    other_tab.client.cookies.update(guest.client.cookies)
    assert "Yesterday’s puzzle is unfinished" in other_tab.get("/").says()
    assert guest.guess("solar").says("[data-share]").startswith("Wordhall 211 2/6")
    assert guest.address == "/daily/211/"
    assert Game.objects.get().is_on_time


def test_a_hidden_list_leaves_the_picker_but_its_games_go_on(web, ada):
    other = make_list("four", "tree", "lake")
    assert "four" in web.get("/").says(".picker")
    game = seeded(ada, "tree", "lake", word_list=other).game
    WordList.objects.filter(slug="four").update(is_published=False)
    assert web.get("/?list=four").status == 404
    web.get(game.get_absolute_url())
    assert web.guess("tree").says("[data-answer]") == "TREE"


def test_a_loss_shows_the_answer(guest):
    guest.get("/")
    assert guest.guess(*MISSES).says("#result h2") == "The word was SOLAR"


def test_query_counts(web, django_assert_num_queries):
    web.get("/")
    web.guess("rents")
    with django_assert_num_queries(6):  # Session, user, player, lists, game, guesses.
        web.get("/")
    # Session, user, player; then in a savepoint, game, list, guesses, word and insert.
    # PostgreSQL locks the player first.
    with django_assert_num_queries(8 + 2 + (connection.vendor == "postgresql")):
        web.guess("shred", htmx=True)


@pytest.mark.parametrize("move", ["report-answer", "easy", "recap"])
def test_these_buttons_start_no_game(guest, move):
    assert guest.post("/daily/3/", do=move).says("#notice")
    assert (Game.objects.count(), DailyPuzzle.objects.count()) == (0, 1)


def test_help_comes_with_a_newcomers_first_board_even_after_signing_up(guest):
    assert guest.sign_up("zoe").select("[data-first-visit]")
    assert guest.guess("beast").select_one("#guess").has_attr("autofocus")
    assert not guest.get("/practice/").select("[data-first-visit]")


def test_a_hint_asked_for_twice_from_one_page_is_one_hint(guest):
    guest.get("/")
    assert [len(guest.press("hint", htmx=True).select("#hints p")) for _ in range(2)] == [1, 1]


@pytest.mark.parametrize(
    ("vowels", "note"),
    [("aeiou", "Vowels are A, E, I, O, U. Y does not count."), ("ay", "Vowels are A, Y.")],
)
def test_the_vowel_hint_says_whether_y_counts(guest, vowels, note):
    WordList.objects.update(vowels=vowels)
    guest.get("/")
    guest.press("hint")
    assert guest.press("hint").says("#hints small") == note


@pytest.mark.parametrize(
    ("move", "after"), [("give-up", ("lost", True)), ("easy", ("playing", False))]
)
def test_a_move_that_cannot_be_undone_is_confirmed_first(guest, move, after):
    guest.post("/preferences/", theme="system", keyboard_layout="qwerty", hard_mode="on")
    guest.get("/practice/")
    assert not guest.guess("beast").select(f"#tools [value={move}]")
    state = Game.objects.values_list("result", "hard_mode").get
    guest.press(f"ask-{move}")
    assert state() == ("playing", True)
    guest.submit("#notice form", do=guest.page.select_one("#notice [name=do]")["value"])
    assert state() == after
