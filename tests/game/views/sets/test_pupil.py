"""A pupil's boards and progress, and the switch that hides the words from them and the report."""

from datetime import timedelta

from game.services.groups.sets import word_sets
from tests.support import Web, make_guest, make_member, make_set, play_set_word


def rows_of(card):
    return [row.get_text() for row in card.select(".small-row")]


def test_a_result_opens_all_attempts_at_its_word(web, played_set):
    cell = web.get(played_set.get_absolute_url()).select_one("#grid-1 td a")
    page = web.get(cell["href"])
    assert page.says("h1") == "bob"
    assert [rows_of(card) for card in page.select("#boards li")] == [
        ["ANOTHER", *["BELEIVE"] * 4, "BELEEVE"],
        ["BELIEVE"],
    ]
    assert page.select_one("#back")["href"].endswith(f"#{cell['id']}")


def test_a_word_or_a_player_from_elsewhere_is_not_found(web, ada, bob, played_set):
    other, stranger = make_set(ada), make_member("stranger")
    play_set_word(stranger, other, "cat", "cat")
    players = f"/sets/{played_set.pk}/players"
    assert web.get(f"{players}/{stranger.pk}/").status == 404
    for word in (other.words.first().pk, "x", ""):
        assert web.get(f"{players}/{bob.pk}/?word={word}").status == 404


def test_progress_covers_this_makers_sets_only(ada, bob, league, played_set, clock):
    clock.shift(timedelta(days=7))
    play_set_word(bob, make_set(ada, "dog hen", name="Week 4"), "dog", "dug", "dog")
    make_set(ada, name="Week 5", leagues=[league])
    make_set(ada, name="Another class’s")
    play_set_word(bob, make_set(make_member("rival"), name="Not Ada’s"), "cat", "cat")
    page = Web(ada).get(f"/sets/{played_set.pk}/players/{bob.pk}/")
    assert page.table("#progress") == [
        ["Week 3 30 Jul 2026 · 1 more on a retry", "2/3", "1.5", "0"],
        ["Week 4 6 Aug 2026 · 1 of 2 done", "1/1", "2.0", "0"],
        ["Week 5 Not begun", "–", "–", "–"],
    ]
    assert page.select_one(".line-chart")["aria-label"].endswith("30 Jul 67%, 6 Aug 100%")
    assert page.says("#boards .who span") == "BELIEVE BELIEVE ISLAND CAT"


def test_right_to_left_boards_read_that_way(web, ada):
    word_set, dana = make_set(ada, "שלום"), make_guest("דנה")
    play_set_word(dana, word_set, "שלום", "שלום")
    page = web.get(f"/sets/{word_set.pk}/players/{dana.pk}/")
    assert page.select_one("#boards .small-row")["dir"] == "rtl"


def test_hidden_words_are_in_no_response(web, ada, played_set):
    source = f"{played_set.source}\nextraordinary"
    word_sets.edit_set(user=ada.user, set_id=played_set.pk, changes={"source": source})
    secrets = ("believe", "island", "beleive", "ilande", "to trust", "extraordinary")
    report = web.get(played_set.get_absolute_url())
    links = [link["href"] for link in report.select("#grid-1 a, #csv")]
    addresses = [played_set.get_absolute_url(), f"/sets/{played_set.pk}/changes/", *links]

    def leaks():
        pages = [web.get(address) for address in addresses]
        assert {page.status for page in pages} == {200}
        found = [text for text in secrets if any(text in page.source.lower() for page in pages)]
        return found, any(page.says(".small-row") for page in pages)

    assert leaks() == (list(secrets), True)
    web.page = report
    page = web.submit("#words-switch")
    assert page.says("#grid-1 thead") == "Player Found Word 2 Word 3 Word 1"
    assert page.select(".projected .qr")
    assert leaks() == ([], False)
