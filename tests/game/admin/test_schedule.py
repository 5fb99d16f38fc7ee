import pytest
from django.contrib.admin.models import LogEntry

from game import services
from game.models import DailyPuzzle, Standing
from game.services.groups import leagues
from tests.support import (
    TODAY,
    Web,
    make_editor,
    make_list,
    make_member,
    play,
    play_daily,
    set_daily,
)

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


def scheduled():
    return dict(DailyPuzzle.objects.values_list("date__day", "answer"))


@pytest.mark.parametrize("button", ["save", f"reveal-{TODAY + 5}"])
def test_every_typed_day_is_set_whichever_button_is_pressed(editor, button):
    editor.get(SCHEDULE)
    editor.edit(
        "#days", do=button, **{"word-211": "crane", "word-212": "Solar", "word-213": "apple"}
    )
    assert scheduled().items() >= {30: "crane", 31: "solar", 1: "apple"}.items()


def test_every_bad_word_is_named_at_once(editor):
    editor.get(SCHEDULE)
    page = editor.edit("#days", do="save", **{"word-212": "beast", "word-213": "ab"})
    assert "Puzzle 212: " in page.says(".messagelist")
    assert "Puzzle 213: " in page.says(".messagelist")


def test_one_bad_word_sets_nothing_and_loses_nothing(editor):
    editor.get(SCHEDULE)
    page = editor.edit("#days", do="save", **{"word-211": "crane", "word-212": "beast"})
    assert "Nothing was changed. Puzzle 212: That is not one" in page.says(".messagelist")
    assert scheduled() == {}
    editor.edit("#days", do="save", **{"word-212": "solar"})
    assert scheduled() == {30: "crane", 31: "solar"}


def test_a_schedule_sent_late_does_not_replace_another_editors_word(editor, other_editor):
    editor.get(SCHEDULE)
    act(other_editor, "set", TODAY, word="solar")
    page = editor.edit("#days", do="save", **{"word-211": "crane"})
    assert ("has changed since" in page.says(".messagelist"), scheduled()) == (True, {30: "solar"})


def test_a_redraw_with_no_other_word_says_so(editor):
    two = make_list("two", "tree lake")
    set_daily(two, "tree")
    set_daily(two, "lake", TODAY + 1)
    page = editor.post(SCHEDULE, list="two", do="redraw", day=TODAY)
    assert "Every other answer is in use" in page.says(".messagelist")
    assert scheduled() == {30: "tree", 31: "lake"}


def test_a_withdrawn_word_stays_with_those_who_began_and_nobody_suffers(
    editor, edith, ada, english
):
    bob, cyd = make_member("bob"), make_member("cyd")
    league = leagues.create_league(user=ada.user, name="Club", word_list=english, today=TODAY)
    for player in (bob, cyd):
        leagues.join_league(user=player.user, token=league.invite_token)
    play_daily(ada, 2)
    play_daily(edith, 2)
    begun = services.start_daily(player=bob, word_list=english)
    page = editor.get(SCHEDULE)
    editor.edit("#days", do=f"withdraw-{TODAY}")
    assert "Hidden" in editor.page.says("#day-211")
    assert (play(begun, "solar").game.points, english.words.get(text="solar").is_blocked) == (
        6,
        True,
    )

    late = services.start_daily(player=cyd, word_list=english)
    assert (late.answer != "solar", play(late, late.answer).game.points) == (True, 6)
    assert Standing.objects.filter(leaderboard="streak", points=1).count() == 4
    seen = Web(cyd).get(league.get_absolute_url())
    assert [row[1::2] for row in seen.table()] == [["bob", "6"], ["cyd", "6"], ["ada", "5"]]
    assert "solar" not in seen.source.lower()

    editor.page = page
    page = editor.edit("#days", do=f"withdraw-{TODAY}", csrfmiddlewaretoken=None)
    assert ("has changed since" in page.says(".messagelist"), scheduled()) == (
        True,
        {30: late.answer},
    )


def test_an_editor_who_knew_only_the_withdrawn_word_scores_on_the_new_one(editor, edith, ada):
    act(editor, "set", TODAY, word="solar")
    play_daily(ada, 2)
    act(editor, "withdraw", TODAY)
    assert play_daily(edith, 1).game.points == 6


@pytest.mark.parametrize("button", ["", "bogus-5", "redraw-9999999"])
def test_a_button_that_the_page_lacks_is_refused(editor, english, button):
    page = editor.post("/admin/game/dailypuzzle/", list=english.slug, do=button)
    assert page.says(".messagelist").startswith("Nothing was changed.")
