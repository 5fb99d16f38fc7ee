"""A set's report: its grid, its hardest words, and what is made from it."""

import csv

import pytest

from accounts.models import User
from game import services
from game.models import Membership, WordSet
from game.services.groups import leagues
from game.services.groups.sets import word_sets
from tests.support import (
    TODAY,
    Web,
    make_guest,
    make_member,
    make_set,
    play,
    play_set_word,
    queries_for,
)


def grid(page):
    return page.table("#grid-1")


def names(web, word_set):
    return [row[0] for row in grid(web.get(word_set.get_absolute_url()))]


def downloaded(web, word_set):
    text = web.client.get(f"/sets/{word_set.pk}/report.csv").content.decode("utf-8-sig")
    return list(csv.reader(text.splitlines()))


def test_a_fresh_set_shows_its_link_and_then_its_words_and_rules(web, ada):
    word_set = make_set(ada, "cat - a pet\nisland", allows_hints=False)
    page = web.get(word_set.get_absolute_url())
    assert [each.name for each in page.select("[data-invite], .qr, #words")] == ["a", "svg", "ol"]
    assert page.says("#words") == "CAT a pet ISLAND"
    assert page.says("#rules") == (
        "Language: English . Any letters are a guess. Accents must be right. "
        "Clues show after each word. Hints are off."
    )
    assert page.says("#nobody-yet").startswith("Nobody has begun.")


def test_the_grid_shows_first_attempts_with_the_hardest_words_first(web, played_set):
    page = web.get(played_set.get_absolute_url())
    assert page.says("#grid-1 thead") == "Player Found BELIEVE ISLAND CAT"
    assert grid(page) == [["bob", "2/3", "↻", "2", "1"], ["Cy (guest)", "1/1", "3", "·", "…"]]
    assert [mark["aria-label"] for mark in page.select("#grid-1 .mark")] == [
        *["Missed, then found on a retry", "Found in 2", "Found in 1"],
        *["Found in 3", "Not begun", "In progress"],
    ]
    assert page.says("#summary dd") == "2/2 1 75%"


def test_hints_and_misses_have_signs_that_the_legend_explains(web, ada, bob):
    word_set = make_set(ada, "cat dog")
    game = play_set_word(bob, word_set, "cat").game
    services.take_hint(player=bob, game_id=game.pk)
    play(game, "cat")
    play_set_word(bob, word_set, "dog", *["dug"] * 6)
    play_set_word(bob, word_set, "dog", *["dig"] * 6, attempt=2)
    page = web.get(word_set.get_absolute_url())
    assert grid(page) == [["bob", "1/2", "✕", "1?"]]
    assert "3 ? With hints ✕ Missed" in page.says("#legend")
    assert "DIG" not in page.source


def test_misspellings_are_near_misses_counted_by_pupil(web, played_set):
    assert web.get(played_set.get_absolute_url()).table("#hardest table") == [
        ["BELIEVE BELEIVE ×2 BELEEVE ×1", "1 of 2", "3.0"],
        ["ISLAND ILANDE ×1", "0 of 1", "2.0"],
        ["CAT", "0 of 1", "1.0"],
    ]


def test_the_makers_trials_stay_out(web, ada, league):
    word_set = make_set(ada, "cat", leagues=[league])
    play_set_word(ada, word_set, "cat", *["kat"] * 6)
    page = web.get(word_set.get_absolute_url())
    assert grid(page) == [["bob", "–", "·"]]
    assert "KAT" not in page.source
    assert web.get(f"/sets/{word_set.pk}/players/{ada.pk}/").status == 404


def test_a_word_that_was_taken_out_leaves_the_report(web, ada, played_set):
    word_sets.edit_set(user=ada.user, set_id=played_set.pk, changes={"source": "island"})
    assert grid(web.get(played_set.get_absolute_url())) == [["bob", "1/1", "2"]]


def test_namesakes_are_told_apart(web, ada, league, english):
    other = leagues.create_league(user=ada.user, name="4B", word_list=english, today=TODAY)
    for each in (league, other):
        sam = User.objects.create(username=f"r{each.pk}", roster_name="Sam", password="!")
        Membership.objects.create(league=each, user=sam)
    word_set = make_set(ada, leagues=[league, other])
    for name in ("Sam", "sam", "Émile"):
        play_set_word(make_guest(name), word_set, "cat")
    assert names(web, word_set) == [
        *["bob", "Émile (guest)", "Sam (<i>Club</i>)", "Sam (4B)"],
        *["Sam (guest 1)", "sam (guest 2)"],
    ]


def test_a_maker_who_has_left_a_league_no_longer_sees_its_members(web, ada, league):
    word_set = make_set(ada, leagues=[league])
    assert names(web, word_set) == ["bob"]
    leagues.leave_league(user=ada.user, league_id=league.pk)
    assert not web.get(word_set.get_absolute_url()).select("#players")


def test_a_long_set_is_split_into_tables_that_fit_on_paper(web, ada, league):
    words = " ".join(f"w{a}{b}" for a in "abcdefg" for b in "abcdef")
    page = web.get(make_set(ada, words, leagues=[league]).get_absolute_url())
    assert [len(table.select(".mark")) for table in page.select(".marks")] == [14, 14, 14]


def test_queries_do_not_grow_with_pupils(web, ada, league):
    word_set = make_set(ada, leagues=[league])
    addresses = [word_set.get_absolute_url(), f"/sets/{word_set.pk}/report.csv"]

    def queries_with(*pupils):
        for name in pupils:
            member = make_member(name)
            leagues.join_league(user=member.user, token=league.invite_token)
            for player in (member, make_guest(name)):
                play_set_word(player, word_set, "cat", "kat", "cat")
        web.get(addresses[0])
        return [queries_for(web, address) for address in addresses]

    assert queries_with("cy") == queries_with("di", "ed", "flo", "gus")


@pytest.mark.parametrize("page", ["", "changes/", "report.csv", "missed/", "players/{}/"])
def test_only_the_maker_sees_any_of_it(played_set, bob, page):
    address = played_set.get_absolute_url() + page.format(bob.pk)
    assert Web(bob).get(address).status == Web(bob).post(address).status == 404
    assert Web().client.get(address).url.startswith("/accounts/login/")


def test_the_csv_has_a_row_for_each_pupil(web, played_set):
    assert downloaded(web, played_set) == [
        ["Player", "Found", "Missed", "Mean guesses", "With hints", "cat", "believe", "island"],
        ["bob", "2", "1", "1.5", "0", "1", "missed, then found on a retry", "2"],
        ["Cy (guest)", "1", "0", "3.0", "0", "in progress", "3", ""],
    ]


def test_names_stay_text(web, ada):
    word_set, name = make_set(ada, name="<b>"), "=1+<script>"
    play_set_word(make_guest(name), word_set, "cat")
    assert names(web, word_set) == [f"{name} (guest)"]
    assert web.get(web.page.select_one("#grid-1 th a")["href"]).says("h1 > bdi") == name
    assert downloaded(web, word_set)[1][0] == f"'{name} (guest)"


def test_one_tap_makes_one_set_of_the_missed_words(web, played_set):
    WordSet.objects.update(name="W" * 60, shows_clues=True)
    web.get(played_set.get_absolute_url())
    page = web.submit_twice("#report-actions")
    made = WordSet.objects.exclude(pk=played_set.pk).get()
    assert web.address == made.get_absolute_url()
    assert page.says("#words") == "BELIEVE to trust"
    assert (made.name, made.shows_clues) == (f"Missed in {'W' * 49}…", True)


def test_no_set_is_made_by_a_get_or_without_a_miss(web, ada, bob, played_set):
    web.get(f"/sets/{played_set.pk}/missed/")
    word_set = make_set(ada)
    play_set_word(bob, word_set, "cat", "cat")
    page = web.get(word_set.get_absolute_url())
    assert not page.select("#from-missed")
    assert page.says("#none-missed").startswith("Nobody has missed a word.")
    assert "no set was made" in web.submit("#report-actions").says(".messages")
    assert WordSet.objects.count() == 2
