import pytest
from django.contrib.admin.models import LogEntry

from game.models import DailyPuzzle, Standing
from tests.support import TODAY, Web, make_editor, make_member, play_daily, set_daily

SCHEDULE = "/admin/game/dailypuzzle/"


def act(editor, do, day, **fields):
    return editor.post(SCHEDULE, list="en-5", do=do, day=day, **fields)


def test_looking_draws_nothing_and_shows_no_word(editor, english):
    set_daily(english, "solar")
    page = editor.get(SCHEDULE)
    assert len(page.table("table.wide")) == 61
    assert "17 of 18 answers are unused" in page.says()
    assert "solar" not in page.source.lower()
    assert DailyPuzzle.objects.count() == 1


@pytest.mark.parametrize("do", ["reveal", "set"])
def test_whoever_learns_a_word_is_logged_and_scores_nothing(editor, edith, english, ada, do):
    set_daily(english, "solar")
    assert "SOLAR" in act(editor, do, TODAY, word="Solar").says("#day-211")
    entry = LogEntry.objects.get()
    assert (entry.user, entry.change_message.endswith("word of 2026-07-30.")) == (edith.user, True)
    other = Web(make_editor("otto"))
    for address in (SCHEDULE, "/admin/", f"/admin/game/wordlist/{english.pk}/history/"):
        assert "solar" not in other.get(address).source.lower()
    assert (play_daily(edith, 1).game.points, play_daily(ada, 1).game.points) == (None, 6)
    assert not Standing.objects.filter(user=edith.user).exists()


def test_an_editor_cannot_score_by_playing_as_a_guest(editor, guest, edith):
    act(editor, "set", TODAY, word="solar")
    guest.get("/")
    guest.guess("solar")
    guest.log_in("edith")
    assert edith.games.get().points is None


def test_a_redraw_is_a_new_word_that_the_editor_may_play(editor, edith):
    act(editor, "set", TODAY, word="solar")
    assert "Hidden" in act(editor, "redraw", TODAY).says("#day-211")
    assert DailyPuzzle.objects.get().answer != "solar"
    assert play_daily(edith, 1).game.points == 6


@pytest.mark.parametrize(
    ("do", "day", "word", "message"),
    [
        ("set", TODAY, "crane", "Someone has begun"),
        ("redraw", TODAY, "", "Someone has begun"),
        ("set", TODAY + 1, "beast", "not one of this list's answers"),
        ("set", TODAY + 61, "crane", "not in the schedule"),
        ("reveal", "x", "", "not in the schedule"),
    ],
)
def test_refusals_change_nothing(editor, ada, english, do, day, word, message):
    play_daily(ada, 2)
    set_daily(english, "solar", TODAY + 1)
    assert message in act(editor, do, day, word=word).says(".messagelist")
    assert [puzzle.answer for puzzle in DailyPuzzle.objects.all()] == ["solar"] * 2


def test_past_days_show_players_win_rate_and_distribution(editor, english):
    for n, guesses in enumerate([2, 2, 4, 0]):
        play_daily(make_member(f"p{n}"), guesses, day=TODAY - 1)
    row = editor.get(f"{SCHEDULE}?before={TODAY}").table("table.wide")[0]
    assert row[2:6] == ["Hidden", "4", "75%", "0 · 2 · 0 · 1 · 0 · 0"]
