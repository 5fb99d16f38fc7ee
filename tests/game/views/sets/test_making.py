"""Making, editing, copying, closing and deleting word sets."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from core.site_settings import save_site_settings
from game.models import Challenge, Game, WordList, WordSet
from game.services.groups import leagues
from game.services.groups.sets import set_contents, word_sets
from tests.support import (
    TODAY,
    Web,
    make_guest,
    make_list,
    make_member,
    make_set,
    play,
    play_set_word,
)


def make(web, words, **fields):
    web.get("/sets/new/")
    return web.submit("main form", **{"name": "Week 3", "words": words} | fields)


def words_of(word_set=None):
    words = (word_set or WordSet.objects.get()).words.in_use().order_by("pk")
    return dict(words.values_list("answer", "clue"))


def edit(web, word_set, **changes):
    shown = web.get(f"/sets/{word_set.pk}/edit/").select_one("textarea").text.strip()
    return web.edit("main form", **{"words": shown} | changes)


def test_a_member_pastes_mixed_words_and_lands_on_the_report(web):
    page = make(web, "cat\r\nBelieve - to trust\r\nextraordinary\r\nof\r\nneighbouring")
    word_set = WordSet.objects.get()
    assert web.address == word_set.get_absolute_url()
    assert words_of() == {"cat": "", "believe": "to trust", "neighbouring": ""}
    assert page.says("[data-invite]") == f"http://testserver{word_set.play_url}"
    assert page.select("svg.qr, .qr svg")
    assert page.says("#left-out li") == (
        "extraordinary It has more than 12 letters. of It has fewer than 3 letters."
    )
    assert "extraordinary" in web.get(f"/sets/{word_set.pk}/edit/").says("textarea")


def test_a_set_shows_in_no_list_of_the_site(web):
    make(web, "cat dog")
    assert [each.slug for each in WordList.objects.all()] == ["en-5"]
    assert "CAT" not in web.get("/challenges/new/").says()
    assert web.get(f"/challenges/{Challenge.objects.first().token}/").status == 404
    assert "Week 3" not in Web().get("/sets/").says()


def test_a_file_is_read_and_its_words_can_be_edited_afterwards(web):
    file = SimpleUploadedFile("w.csv", "word;clue\nárbol;a tree, tall\nniño;a boy".encode("cp1252"))
    make(web, "sol, luna", file=file)
    assert words_of() == {"sol": "", "luna": "", "árbol": "a tree, tall", "niño": "a boy"}
    word_set = WordSet.objects.get()
    assert word_set.language == "es"
    edit(web, word_set, words=f"{word_set.source}\nmar")
    assert list(words_of()) == ["sol", "luna", "árbol", "niño", "mar"]


@pytest.mark.parametrize(
    ("words", "fields", "message"),
    [
        ("", {}, "Paste some words"),
        ("of\nto", {}, "“of”: It has fewer than 3 letters."),
        (
            "cat\ncrane",
            {"needs_dictionary": "on"},
            "no dictionary of English for words of 3 letters",
        ),
        ("cat", {"name": ""}, "required"),
        ("<html>cat", {}, "web page"),
        (
            "\n".join("".join(map(chr, range(n, n + 3))) for n in range(0x4E00, 0x4F00, 3)),
            {},
            "keyboard",
        ),
    ],
    ids=["empty", "too short", "no dictionary", "no name", "markup", "Chinese"],
)
def test_a_refused_set_keeps_what_was_typed(web, words, fields, message):
    page = make(web, words, **fields)
    assert message in page.says(".errorlist")
    assert page.select_one("textarea").text.strip() == words
    assert not WordSet.objects.exists()


def test_a_refused_form_keeps_its_files_words(web):
    page = make(web, "", name="", file=SimpleUploadedFile("w.txt", b"cat\ndog"))
    assert page.says("textarea") == "cat dog"


def test_a_set_holds_200_words(web):
    words = [f"w{a}{b}" for a in "abcdefghijklmno" for b in "abcdefghijklmno"]
    assert "That is 201 words" in make(web, " ".join(words[:201])).says(".errorlist")
    make(web, " ".join(words[:200]))
    assert len(words_of()) == set_contents.MAX_WORDS


def test_a_text_that_is_mostly_not_words_is_refused(web, monkeypatch):
    monkeypatch.setattr(set_contents, "MAX_WORDS", 2)
    assert "Most of that is not words" in make(web, "cat\nr2d2\nc3po\nbb8").says(".errorlist")


def test_a_text_that_is_far_too_long_is_refused(web):
    assert "far more text" in make(web, f"cat\n# {'x' * 100_000}").says(".errorlist")


def test_a_member_keeps_only_so_many_sets(web, ada, monkeypatch):
    monkeypatch.setattr(word_sets, "MAX_SETS_PER_MEMBER", 1)
    make_set(ada)
    assert "which is the limit" in make(web, "dog").says(".errorlist")
    assert WordSet.objects.count() == 1


def test_saving_words_is_limited_and_closing_a_set_is_not(web, ada, settings):
    settings.HOURLY_LIMITS = settings.HOURLY_LIMITS | {"set_saves_per_member": 1}
    word_set = make_set(ada)
    assert "Too many" in make(web, "dog").says(".errorlist")
    web.get(f"/sets/{word_set.pk}/edit/")
    assert "Too many" in web.edit("main > form", words="dog").says(".errorlist")
    assert "The set is closed" in web.post(f"/sets/{word_set.pk}/close/").says(".messages")


def test_a_blocked_word_is_left_out(web, english):
    english.words.filter(text="slurs").update(is_blocked=True)
    assert make(web, "slurs\ncat").says("#left-out li") == "slurs It is blocked on this site."


def test_the_sites_own_language_is_assumed_where_the_letters_allow(web):
    WordList.objects.update(is_default=False)
    make_list("fr", "forêt", language="fr", is_default=True)
    make(web, "chat chien")
    assert WordSet.objects.get().language == "fr"


def test_no_edit_changes_a_game_that_has_begun(web, ada):
    word_set, sam = make_set(ada, "café - a drink\ncat\ndog", shows_clues=True), make_guest("Sam")
    game = play_set_word(sam, word_set, "café", "cafe").game
    page = edit(web, word_set, words="cat\nhen", folds_accents="on", hints_off="on")
    assert "that have left the report, until you put them back: café." in page.says(".messages")
    assert list(words_of()) == ["cat", "hen"]
    board = play(game, "cafe")
    assert (board.game.is_over, board.clue, board.game.allows_hints) == (False, "a drink", True)
    assert play(game, "café").game.is_won
    edit(web, word_set, words="café\ncat")
    assert Game.objects.get().challenge in word_set.words.in_use()


def test_a_late_edit_changes_only_what_its_user_changed(web, ada):
    word_set, other_tab = make_set(ada, "cat\ndog"), Web(ada)
    other_tab.get(f"/sets/{word_set.pk}/edit/")
    edit(web, word_set, words="hen", shows_clues="on")
    other_tab.edit("main form", name="Renamed", words="cat\ndog")
    word_set.refresh_from_db()
    assert (word_set.name, word_set.shows_clues, list(words_of())) == ("Renamed", True, ["hen"])


def test_a_copy_starts_from_the_words_rules_and_leagues(web, ada, english):
    league = leagues.create_league(user=ada.user, name="4B", word_list=english, today=TODAY)
    word_set = make_set(ada, "cat - a pet", allows_hints=False, leagues=[league])
    web.get(f"/sets/new/?copy={word_set.pk}")
    web.edit("main form", words=web.page.select_one("textarea").text)
    copy = WordSet.objects.latest("pk")
    assert (copy.name, copy.allows_hints, words_of(copy)) == ("Week 4", False, {"cat": "a pet"})
    assert (copy.leagues.get(), copy.token != word_set.token) == (league, True)


def test_a_form_sent_twice_makes_one_set(web):
    web.get("/sets/new/")
    web.submit_twice("main form", name="Week 3", words="cat")
    assert web.address == WordSet.objects.get().get_absolute_url()


@pytest.mark.parametrize("page", ["", "edit/", "close/", "delete/"])
def test_only_its_maker_can_see_or_change_a_set(ada, page):
    word_set, bob = make_set(ada), Web(make_member("bob"))
    assert bob.post(f"/sets/{word_set.pk}/{page}", name="x", words="cat").status == 404
    assert bob.get(f"/sets/new/?copy={word_set.pk}").status == 404
    assert Web().get(f"/sets/{word_set.pk}/{page}").says("h1") == "Log in"
    assert WordSet.objects.values_list("name", "is_closed").get() == ("Week 3", False)


def test_deleting_a_set_leaves_players_their_games(web, ada):
    word_set, bob = make_set(ada), make_member("bob")
    game = play_set_word(bob, word_set, "cat", "cot").game
    address = game.challenge.get_absolute_url()
    web.post(f"/sets/{word_set.pk}/delete/")
    player = Web(bob)
    assert "has been deleted" in player.get(word_set.play_url).says()
    assert "no longer in a set" in player.get(address).says()
    assert player.guess("cat").says("[data-answer]") == "CAT"


def test_an_admin_removes_a_set_without_seeing_its_words(ada):
    word_set, admin = make_set(ada), Web(make_member("root", is_staff=True, is_superuser=True))
    found = admin.get("/admin/game/wordset/", data={"q": f"http://testserver{word_set.play_url}"})
    assert "Week 3" in found.says("#result_list")
    for page in ("change", "delete"):
        assert "believe" not in admin.get(f"/admin/game/wordset/{word_set.pk}/{page}/").source
    admin.submit("#content form")
    assert not Challenge.objects.exists()


def test_an_edits_messages_name_no_word_while_words_are_hidden(web, ada):
    word_set = make_set(ada, "island")
    play_set_word(make_guest("Sam"), word_set, "island", "island")
    web.get(word_set.get_absolute_url())
    web.submit("form:has(#switch-words)", words="hide")
    page = edit(web, word_set, words="perro, dog\ncaballo, horse")
    assert "read as clues" in page.says(".messages")
    assert not any(word in page.source.lower() for word in ("island", "perro"))


def test_what_a_file_leaves_out_keeps_its_true_reason(web):
    file = SimpleUploadedFile("w.csv", b"word,clue\ncat,a pet\nof,short\ndog,barks at words")
    assert make(web, "", file=file).says("#left-out li") == (
        "word, clue It looks like a header. of It has fewer than 3 letters."
    )


def test_a_late_edit_of_the_words_asks_before_it_replaces_another(web, ada):
    word_set, desktop = make_set(ada, "cat\ndog"), Web(ada)
    desktop.get(f"/sets/{word_set.pk}/edit/")
    edit(web, word_set, words="cat\ndog\nhen")
    assert "lose: hen" in desktop.edit("main form", words="cat\ndog\npig").says(".errorlist")
    assert list(words_of()) == ["cat", "dog", "hen"]
    desktop.edit("main form", words="cat\ndog\npig")
    assert list(words_of()) == ["cat", "dog", "pig"]


def test_a_late_upload_adds_to_the_words_as_they_are_now(web, ada):
    word_set, desktop = make_set(ada, "cat"), Web(ada)
    desktop.get(f"/sets/{word_set.pk}/edit/")
    edit(web, word_set, words="cat\nhen")
    desktop.edit("main form", words="cat", file=SimpleUploadedFile("w.txt", b"pig"))
    assert list(words_of()) == ["cat", "hen", "pig"]


@pytest.mark.parametrize(("chosen", "after"), [("", "es"), ("en", "en")])
def test_a_guessed_language_follows_the_words_and_a_chosen_one_stays(web, ada, chosen, after):
    edit(web, make_set(ada, "cat", language=chosen), words="niño\nárbol")
    assert WordSet.objects.get().language == after


def test_a_set_can_be_taken_off_a_league_that_was_handed_over(web, ada, english):
    league = leagues.create_league(user=ada.user, name="4B", word_list=english, today=TODAY)
    leagues.create_league(user=ada.user, name="5B", word_list=english, today=TODAY)
    word_set, bob = make_set(ada, leagues=[league]), make_member("bob").user
    leagues.join_league(user=bob, token=league.invite_token)
    leagues.hand_over(user=ada.user, league_id=league.pk, member_id=bob.pk)
    assert "no longer run" in make(web, "cat", leagues=league.pk).says(".errorlist")
    edit(web, word_set, leagues=None)
    assert not word_set.leagues.exists()


def test_the_report_says_when_guests_cannot_use_its_link(web):
    save_site_settings({"members_only": True})
    assert "for members only" in make(web, "cat").says()


def test_a_set_for_a_league_that_has_gone_is_not_made_in_silence(web):
    assert "no longer run" in make(web, "cat", leagues=99).says(".errorlist")
