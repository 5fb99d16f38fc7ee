"""What the migrations work out for rows that an earlier release stored."""

from datetime import date, timedelta

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from core.site_settings import site_settings
from game.models import Game, ImportedRecord, Season, Word, WordList
from game.services.coach import ratings
from game.services.errors import NotAWord
from tests.support import play, run_jobs

FORMAT_1 = [("game", "0001_initial"), ("accounts", "0001_initial")]


@pytest.fixture
def old(transactional_db):
    """Makes rows as the first release did."""
    # Starting from nothing is much quicker than migrating backwards.
    with connection.schema_editor() as editor:
        for table in connection.introspection.table_names():
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})
    executor = MigrationExecutor(connection)
    executor.migrate(FORMAT_1)
    apps = executor.loader.project_state(FORMAT_1).apps
    yield lambda model, **fields: apps.get_model(model).objects.create(**fields)
    call_command("migrate", verbosity=0)


def test_the_migrations_can_be_undone_and_done_again(transactional_db):
    tables = connection.introspection.table_names()
    try:
        MigrationExecutor(connection).migrate(FORMAT_1)
        assert "game_liveround" not in connection.introspection.table_names()
    finally:
        call_command("migrate", verbosity=0)
    assert connection.introspection.table_names() == tables


def test_streaks_tables_and_challenges_stay_as_they_were(old):
    word_list = old("game.WordList", name="English", slug="en-5")
    ada, bob = (old("accounts.Player", guest_key=key) for key in "ab")
    figures = {"wins": [0, 0, 5, 0, 0, 0], "losses": 0, "current_streak": 5, "best_streak": 5}
    for player in (ada, bob):
        old("game.ImportedRecord", player=player, word_list=word_list, day=211, **figures)
    puzzle = old("game.DailyPuzzle", word_list=word_list, date=date(2026, 7, 30), answer="solar")
    challenge = old("game.Challenge", maker=ada, word_list=word_list, answer="marta")
    game = {"player": bob, "word_list": word_list, "day": 211}
    old("game.Game", mode="daily", puzzle=puzzle, is_on_time=True, **game)
    old("game.Game", mode="challenge", challenge=challenge, **game)
    league = old("game.League", word_list=word_list, first_day=208, open_month=date(2026, 9, 1))
    for month in (7, 8, 9):
        old("game.Season", league=league, month=date(2026, month, 1), drop_worst=4)

    call_command("migrate", verbosity=0)

    def column(model, name):
        return list(model.objects.order_by("pk").values_list(name, flat=True))

    assert column(ImportedRecord, "last_win_day") == [211, 210]
    assert column(Season, "best_of") == [1, 27, None]
    assert column(Game, "challenge_token") == ["", challenge.token]


@pytest.mark.parametrize("is_old_site", [True, False])
def test_only_a_new_sites_newcomers_start_in_their_own_language(old, is_old_site):
    if is_old_site:
        old("game.WordList", name="English", slug="en-5")
    call_command("migrate", verbosity=0)
    assert site_settings().starts_in_own_language is not is_old_site


def test_games_keep_their_rules_and_no_time_is_made_up_for_a_guess(old):
    player = old("accounts.Player", guest_key="a")
    for slug, answer in [("es", "niños"), ("ru", "черепаха")]:
        word_list = old("game.WordList", slug=slug, length=len(answer))
        game = old("game.Game", player=player, word_list=word_list, day=1, answer=answer)
        old("game.Guess", game=game, turn=1, word=answer)

    call_command("migrate", verbosity=0)

    rules = Game.objects.order_by("pk").values_list("length", "max_guesses", "guesses__played_at")
    assert list(rules) == [(5, 6, None), (8, 6, None)]


def test_the_lists_that_can_draw_an_answer_are_offered(old):
    source = old("game.WordList", slug="source")
    old("game.Word", word_list=source, text="crane", is_answer=True)
    old("game.Word", word_list=source, text="nasty", is_blocked=True)
    old("game.Word", word_list=old("game.WordList", slug="guesses"), text="crane")
    borrower = old("game.WordList", slug="all-blocked", guesses_from=source)
    old("game.Word", word_list=borrower, text="nasty", is_answer=True)

    call_command("migrate", verbosity=0)

    assert [each.slug for each in WordList.objects.offered()] == ["source"]
    assert len({word.shuffle_key for word in Word.objects.all()}) == 4


def test_a_stored_list_stays_strict_and_its_greek_is_corrected(old):
    player = old("accounts.Player", guest_key="a")
    letters = {"alphabet": "γκλοσυόύ", "keyboard": "όύ γκλοσυ", "vowels": "ουό"}
    greek = old("game.WordList", slug="el", language="el", **letters)
    for text in ("λόγοσ", "λύκοσ"):
        old("game.Word", word_list=greek, text=text, is_answer=True)
    puzzle = old("game.DailyPuzzle", word_list=greek, date=date(2026, 7, 30), answer="λύκοσ")
    details = {"mode": "daily", "puzzle": puzzle, "day": 211, "answer": "λύκοσ"}
    game = old("game.Game", player=player, word_list=greek, **details)
    old("game.Guess", game=game, turn=1, word="λόγοσ")

    call_command("migrate", verbosity=0)

    greek = WordList.objects.get()
    assert (greek.is_strict, greek.keyboard, greek.vowels) == (True, "όύ γκλοσυ", "ουόύ")
    assert set(greek.words.values_list("text", "unaccented")) == {
        ("λόγος", "λογοσ"),
        ("λύκος", "λυκοσ"),
    }
    assert greek.puzzles.get().answer == "λύκος"
    game = Game.objects.get()
    with pytest.raises(NotAWord):
        play(game, "ΛΥΚΟΣ")
    board = play(game, "ΛΎΚΟΣ")
    assert (board.words, board.answer) == (("λόγος", "λύκος"), "ΛΎΚΟΣ")


def test_games_that_ended_before_ratings_were_kept_are_rated_after_the_upgrade(old, monkeypatch):
    monkeypatch.setattr(ratings, "_OLDER_BATCH", 2)
    monkeypatch.setattr(ratings, "_OLDER_PAUSE", timedelta())
    word_list = old("game.WordList", name="English", slug="en-5")
    old("game.Word", word_list=word_list, text="solar", is_answer=True)
    shared = {"player": old("accounts.Player", guest_key="a"), "word_list": word_list, "day": 211}
    for result, count in [("won", 1)] * 4 + [("playing", 0), ("lost", 0), ("won", 1)]:
        game = old(
            "game.Game", mode="practice", answer="solar", result=result, guess_count=count, **shared
        )
        if count:
            old("game.Guess", game=game, turn=1, word="solar")

    call_command("migrate", verbosity=0)
    run_jobs()

    skills = Game.objects.order_by("pk").values_list("skill", flat=True)
    assert list(skills) == [99, 99, 99, 99, None, None, 99]
