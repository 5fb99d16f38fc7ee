import csv
import json
from datetime import UTC, datetime, timedelta

import pytest

from accounts.models import Player
from game.models import Game
from tests.support import TODAY, make_list, make_member, play_daily, queries_for, seeded


def test_the_page_shows_figures_chart_calendar_openers_and_history(ada, web, clock):
    for guesses in (3, 5, 0, 5):
        clock.shift(timedelta(days=1))
        game = play_daily(ada, guesses).game
    page = web.get("/stats/")
    assert (
        page.says(".figures")
        == "Played 4 Won 3 Win % 75 Current streak 1 Best streak 2 Mean guesses 4.33"
    )
    assert page.table(".bars")[2:] == [
        ["3", "1"],
        ["4", "0"],
        ["5", "2 latest"],
        ["6", "0"],
        ["Lost", "1"],
    ]
    assert "puzzle 214, lost" in page.says(".calendar .lost")
    assert page.select_one(".line-chart")["aria-label"].endswith("Jul 3.0, Aug 5.0")
    assert page.table() == [["CRYPT", "4", "3"]]
    assert page.select_one("#history + table a")["href"] == game.get_absolute_url()


def test_history_is_paged_in_a_fixed_number_of_queries(ada, web):
    seeded(ada, "bland", "bland")
    few = queries_for(web, "/stats/?mode=seeded")
    for _ in range(24):
        seeded(ada, "crane", "crane")
    assert queries_for(web, "/stats/?mode=seeded") == few
    last = web.get(web.address.partition("?")[0] + web.page.select_one("[rel=next]")["href"])
    assert [row[0] for row in last.table("#history + table")] == ["CRANE"] * 4 + ["BLAND"]


def test_the_archive_links_every_puzzle_so_far_without_spoilers(ada, web):
    play_daily(ada, 4, day=40)
    page = web.get("/archive/")
    assert {link["href"] for link in page.select(".calendar a")} == {
        f"/daily/{n}/" for n in range(1, TODAY + 1)
    }
    assert "puzzle 40, late, won in 4" in page.says(".calendar .won")
    assert "solar" not in page.source.lower()


def test_the_archive_has_a_page_a_year(web, clock):
    clock.shift(timedelta(days=160))
    assert len(web.get("/archive/").select(".calendar a")) == 6
    assert len(web.get("/archive/?year=2026").select(".calendar a")) == 365


def test_downloads(ada, web):
    play_daily(ada, 2, hint=True)
    seeded(ada, "bland", "beast")
    web.post("/leagues/new/", name="Club")
    web.post("/challenges/new/", word="marta", clue="aunt")
    everything = json.loads(web.get("/download/everything.json").source)
    assert everything["account"]["email"] == "ada@example.org"
    assert "password" not in everything["account"]
    assert [(g["answer"], g["guesses"]) for g in everything["games"]] == [
        ("SOLAR", ["CRYPT", "SOLAR"]),
        (None, ["BEAST"]),
    ]
    assert (everything["leagues"][0]["name"], everything["challenges"][0]["clue"]) == (
        "Club",
        "aunt",
    )
    rows = list(csv.DictReader(web.get("/download/games.csv").source.splitlines()))
    assert [(row["puzzle"], row["guesses"], row["points"]) for row in rows] == [
        ("211", "CRYPT SOLAR", "4"),
        ("", "BEAST", ""),
    ]


def test_downloads_give_every_field_in_the_players_zone_and_alphabet(ada, web, clock):
    Player.objects.filter(pk=ada.pk).update(time_zone="Europe/London")
    seeded(make_member("bob"), "bland", "crane")
    daily = play_daily(ada, 2, hint=True).game
    turkish = make_list("tr-4", "kedi ılık", language="tr")
    running = seeded(ada, "ılık", "kedi", word_list=turkish).game
    # The clocks go back between the two guesses, and an old release stored no guess's time.
    summer = datetime(2026, 10, 25, 0, 59, 59, 999_999, UTC)
    winter = datetime(2026, 10, 25, 1, tzinfo=UTC)
    Game.objects.update(started_at=summer)
    Game.objects.finished().update(finished_at=winter)
    Game.objects.filter(pk=daily.pk).update(hints=[["first_letter", "s"], ["vowels", 2]])
    Game.objects.filter(pk=running.pk).update(hints=[["first_letter", "ı"]], hard_mode=True)
    daily.guesses.filter(turn=1).update(played_at=summer)
    daily.guesses.filter(turn=2).update(played_at=winter)
    running.guesses.update(played_at=None)

    before, after = "2026-10-25T01:59:59+01:00", "2026-10-25T01:00:00+00:00"
    won = {
        "id": daily.pk,
        "list": "en-5",
        "mode": "daily",
        "puzzle": 211,
        "started_at": before,
        "finished_at": after,
        "result": "won",
        "on_time": True,
        "hard_mode": False,
        "counted_words_left": False,
        "points": 4,
        "answer": "SOLAR",
        "guesses": ["CRYPT", "SOLAR"],
        "hints": ["The word starts with the letter S", "The word contains 2 vowels"],
        "max_guesses": 6,
        "skill": None,
        "luck": None,
        "mistake": None,
        "guessed_at": [before, after],
    }
    playing = won | {
        "id": running.pk,
        "list": "tr-4",
        "mode": "seeded",
        "puzzle": None,
        "finished_at": None,
        "result": "playing",
        "on_time": False,
        "hard_mode": True,
        "points": None,
        "answer": None,
        "guesses": ["KEDİ"],
        "hints": ["The word starts with the letter I"],
        "guessed_at": [None],
    }
    download = web.get("/download/everything.json")
    assert download.response["Content-Type"] == "application/json"
    assert json.loads(download.source)["games"] == [won, playing]
    assert web.get("/download/games.csv").source.splitlines()[1:] == [
        f"{daily.pk},en-5,daily,211,{before},{after},won,True,False,False,4,SOLAR,CRYPT SOLAR,"
        "The word starts with the letter S; The word contains 2 vowels",
        f"{running.pk},tr-4,seeded,,{before},,playing,False,True,False,,,KEDİ,"
        "The word starts with the letter I",
    ]


@pytest.mark.parametrize("address", ["/download/everything.json", "/download/games.csv"])
def test_a_download_takes_a_fixed_number_of_queries(ada, web, address):
    seeded(ada, "bland", "bland")
    few = queries_for(web, address)
    seeded(ada, "crane", "bland", "crane")
    seeded(ada, "tree", "lake", word_list=make_list("week", "tree lake"))
    assert queries_for(web, address) == few


def test_a_hidden_list_keeps_its_players_records(ada, web, guest):
    week = make_list("week", "tree lake", is_published=False)
    done, running = (seeded(ada, word, "tree", word_list=week).game for word in ("tree", "lake"))
    links = [link["href"] for link in web.get(done.get_absolute_url()).select("#result a")]
    assert {web.get(link).status for link in links} == {200}
    page = web.get("/stats/?list=week&mode=seeded")
    assert page.says(".figures").startswith("Played 1")
    assert page.select(f"a[href='{running.get_absolute_url()}']")
    assert guest.get("/stats/?list=week").status == 404
