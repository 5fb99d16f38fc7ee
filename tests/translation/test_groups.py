"""Sets, leagues and challenges, for people whose language is not the site's."""

import pytest

from game.models import WordSet
from game.services.groups import challenges, leagues
from tests.support import TODAY, make_guest, make_member, make_set, play_set_word


@pytest.mark.parametrize(
    ("interface", "words", "language"),
    [
        ("de", "Haus Schule Fahrrad", "de"),
        ("tr", "kedi okul", "tr"),
        ("de", "crane apple believe", "en"),
        ("ru", "Haus Schule", "en"),
    ],
)
def test_a_set_is_in_its_makers_language_unless_the_site_knows_its_words(
    browser_in, ada, interface, words, language
):
    browser_in(interface, ada).post("/sets/new/", name="1", words=words.replace(" ", "\n"))
    assert WordSet.objects.get().language == language


def test_a_report_opens_in_that_languages_spreadsheet(browser_in, ada):
    word_set, sam = make_set(ada, "cat\ndog"), make_guest("Sam")
    play_set_word(sam, word_set, "cat", "cat")
    play_set_word(sam, word_set, "dog", "cat", "dog")
    report = browser_in("de", ada).client.get(f"/sets/{word_set.pk}/report.csv")
    header, row = report.content.decode("utf-8-sig").splitlines()
    assert header.startswith("Person;")
    assert ";2;0;1,5;0;" in row


def test_a_table_sorts_accented_names_with_the_plain_ones(web, ada, english):
    league = leagues.create_league(user=ada.user, name="Club", word_list=english, today=TODAY)
    for name in ("Zoé", "Änne"):
        leagues.join_league(user=make_member(name).user, token=league.invite_token)
    table = web.get(league.get_absolute_url()).says("table.data")
    assert table.index("Änne") < table.index("Zoé")


def test_a_challenge_in_another_language_says_so(browser_in, ada):
    made = challenges.create_challenge(player=ada, word="crane", clue="", address="")
    guest = browser_in("es")
    assert guest.get(made.get_absolute_url()).says(".banner [lang=en]") == "en-5"
    assert not browser_in("en").get(made.get_absolute_url()).select(".banner [lang]")
    assert guest.guess("crane").says("#share-words").startswith("Wordhall (Desafío)")
