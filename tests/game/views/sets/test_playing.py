"""A word set, as its players meet it."""

import pytest

from accounts.errors import NeedsOwnAccount
from accounts.models import Player
from core.site_settings import save_site_settings
from game.models import Game, SuccessRate
from game.services import errors
from game.services.groups import leagues, standings
from game.services.groups.sets import set_play, word_sets
from game.services.players import stats
from tests.rosters import make_class, scan_card
from tests.support import TODAY, Web, make_guest, make_member, make_set, play_set_word

ANSWERS = {3: "cat", 6: "island", 7: "believe"}


@pytest.fixture
def word_set(ada):
    return make_set(ada, "cat\nbelieve - I believe you\nisland")


def enter(word_set, name="Sam"):
    web = Web()
    web.get(word_set.play_url)
    web.submit("main form", name=name)
    return web


def answer_on(page):
    return ANSWERS[int(page.select_one("main")["data-length"])]


def finish(web, *, misses=()):
    """Play on to the last word, and return the headings that were met."""
    headings = []
    while True:
        headings.append(web.page.says("h1"))
        answer = answer_on(web.page)
        page = web.guess(*["x" * len(answer)] * 6 if answer in misses else [answer])
        web.get(page.select_one("#result .actions a")["href"])
        if not page.select("[data-next]"):
            return headings


def change(word_set, **changes):
    word_sets.edit_set(user=word_set.maker, set_id=word_set.pk, changes=changes)


def test_a_guest_is_told_who_sees_their_guesses_and_gives_a_name(word_set, guest):
    assert "ada , who made this set, will see" in guest.get(word_set.play_url).says()
    assert "needs a letter" in guest.submit("main form", name="\u200b\u202e").says(".errorlist")
    page = guest.submit("main form", name=" <b>Sam</b>\u202e ")
    assert (page.says("h1"), str(Player.objects.get(user=None))) == ("1 of 3", "<b>Sam</b>")
    assert "Not <b>Sam</b>" in page.says("#banners")


def test_a_words_address_does_not_get_round_the_name(word_set, guest):
    address = word_set.words.first().get_absolute_url()
    for page in (guest.get(address), guest.post(address, guess="cat", turn=1)):
        assert page.select("main [name=name]")
    assert not Game.objects.exists()


def test_a_player_meets_each_word_once_and_retries_those_missed(word_set):
    web = enter(word_set)
    assert finish(web, misses=["cat", "believe"]) == ["1 of 3", "2 of 3", "3 of 3"]
    assert web.page.says("#score") == "You found 1 of 3 words."
    web.get(web.get(word_set.play_url).select_one("#retry")["href"])
    assert finish(web, misses=["cat"]) == ["1 of 2", "2 of 2"]
    assert sorted(web.page.table()) == [
        ["BELIEVEI believe you", "Found on a retry"],
        ["CAT", "Missed"],
        ["ISLAND", "1"],
    ]
    assert web.page.says("#retry") == "Retry the word that you missed"


def test_the_link_resumes_where_the_player_stopped(word_set):
    web = enter(word_set)
    web.get(web.guess(answer_on(web.page), htmx=True).select_one("[data-next]")["href"])
    rows = web.guess("x" * len(answer_on(web.page))).rows()
    page = web.get(word_set.play_url)
    assert (page.says("h1"), page.rows()) == ("2 of 3", rows)


def test_an_attempt_that_is_not_due_leads_to_the_next_word(word_set):
    web = enter(word_set)
    first = web.address
    for attempt in (2, 10**17):
        web.get(f"{first}?attempt={attempt}")
        assert web.address == first


def test_any_letters_are_a_guess_but_signs_and_foreign_letters_are_not(word_set):
    sam = make_guest("Sam")
    assert play_set_word(sam, word_set, "believe", "BELEIVE").words == ("beleive",)
    for guess in ("believ!", "believé", "belie_e"):
        with pytest.raises(errors.NotAWord):
            play_set_word(sam, word_set, "believe", guess)


def test_the_maker_can_require_dictionary_words(ada):
    word_set, sam = make_set(ada, "marta", needs_dictionary=True), make_guest("Sam")
    with pytest.raises(errors.NotAWord):
        play_set_word(sam, word_set, "marta", "abcde")
    assert play_set_word(sam, word_set, "marta", "crane", "marta").game.is_won


@pytest.mark.parametrize(
    ("answer", "plain"), [("árbol", "arbol"), ("café", "cafe"), ("λόγος", "ΛΟΓΟΣ")]
)
@pytest.mark.parametrize("folds_accents", [False, True])
def test_accents_must_be_right_unless_the_maker_folds_them(ada, answer, plain, folds_accents):
    language = "en" if answer == "café" else ""
    word_set = make_set(ada, answer, language=language, folds_accents=folds_accents)
    board = play_set_word(make_guest("Sam"), word_set, answer, plain)
    assert board.game.is_won == folds_accents
    assert set(board.game.folding.fold(answer)) <= set(board.keyboard)


def test_a_clue_is_asked_for_and_never_holds_a_live_answer(ada):
    web = enter(make_set(ada, "believe - I believe you"))
    assert not web.page.select("#clue")
    assert web.press("clue").says("#clue") == "Clue: I ___ you"
    for address in (
        web.address,
        "/sets/",
        "/download/everything.json",
        web.page.select_one(".set-name")["href"],
    ):
        assert "believe" not in web.get(address).source.lower()
    web.get(Game.objects.get().get_absolute_url())
    assert web.guess("believe").says(".definition") == "I believe you"


def test_the_maker_can_show_clues_and_turn_hints_off(ada):
    web = enter(make_set(ada, "cat - a cat is a pet", shows_clues=True, allows_hints=False))
    assert web.page.says("#clue") == "Clue: a ___ is a pet"
    assert not web.page.select("#hint")
    assert web.press("hint").says("#notice") == "This word set has no hints."


def test_a_closed_set_lets_a_begun_word_end_and_no_other_begin(word_set):
    begun, waiting = enter(word_set), enter(word_set, "Kim")
    answer = answer_on(begun.page)
    begun.guess("x" * len(answer))
    change(word_set, is_closed=True)
    assert "has been closed" in waiting.guess(answer_on(waiting.page)).says()
    begun.get(word_set.play_url)
    assert begun.guess(answer).says("#result .actions") == "See how you did"
    change(word_set, is_closed=False)
    assert begun.get(word_set.play_url).says("h1") == "2 of 3"


def test_a_word_that_goes_under_an_open_board_leads_on_to_the_next(word_set):
    web = enter(word_set)
    answer = answer_on(web.page)
    change(word_set, source="hen")
    page = web.guess(answer)
    assert ("taken out" in page.says(".messages"), page.says("h1")) == (True, "1 of 1")


def test_a_set_counts_in_no_statistics_or_standings(word_set):
    bob = make_member("bob")
    game = play_set_word(bob, word_set, "cat", "cat").game
    standings.refresh(user_id=bob.user_id)
    assert not SuccessRate.objects.exists()
    assert stats.overall_record(player=bob)[0].played == 0
    web = Web(bob)
    assert "set:" not in web.get("/stats/").source
    assert web.get(f"/game/{game.pk}/review/").status == 404
    assert "CAT" in web.get("/download/games.csv").source


def test_the_maker_can_try_their_own_set(word_set, web):
    assert "trying your own set" in web.get(word_set.play_url).says("#banners")
    assert len(finish(web)) == 3


def test_the_next_guest_at_a_shared_computer_starts_afresh(word_set):
    web = enter(word_set)
    finish(web)
    asked = web.get(web.page.select_one("#not-you")["href"])
    assert "BELIEVE" not in asked.source
    web.submit("#hand-over", **{"hand-over": ""})
    assert web.submit("main form", name="Kim").says("h1") == "1 of 3"
    assert {str(game.player) for game in Game.objects.all()} == {"Sam"}


def test_a_guest_who_logs_in_keeps_their_place_and_the_members_games_stand(word_set):
    web, bob = enter(word_set), make_member("bob")
    finish(web)
    own = play_set_word(bob, word_set, "cat", "cot").game
    web.log_in("bob")
    assert Game.objects.get(challenge__answer="cat") == own
    assert web.get(word_set.play_url).says("h1") == "3 of 3"
    copy = Game.objects.get(challenge=None)
    assert web.get(copy.get_absolute_url()).says("[data-answer]") == "CAT"


def test_a_members_only_site_stays_closed_to_guests(word_set, guest):
    save_site_settings({"members_only": True})
    for address in (word_set.play_url, word_set.words.first().get_absolute_url()):
        assert guest.get(address).says("h1") == "Log in"


def test_members_find_an_assigned_set_at_their_login_and_in_the_league(ada, english):
    league = leagues.create_league(user=ada.user, name="4B", word_list=english, today=TODAY)
    bob, web = make_member("bob"), Web()
    leagues.join_league(user=bob.user, token=league.invite_token)
    word_set = make_set(ada, "cat dog", leagues=[league])
    assert web.log_in("bob").select_one(".messages a")["href"] == word_set.play_url
    play_set_word(bob, word_set, "cat", "cat")
    for address in ("/sets/", league.get_absolute_url()):
        assert web.get(address).says(f"a[href='{word_set.play_url}']") == "Week 3 1 of 2 done"
    play_set_word(bob, word_set, "dog", "dog")
    assert not set_play.waiting_for(bob).exists()


def test_only_a_leagues_owner_assigns_to_it(ada, english):
    league = leagues.create_league(user=ada.user, name="4B", word_list=english, today=TODAY)
    bob = make_member("bob")
    leagues.join_league(user=bob.user, token=league.invite_token)
    assert not make_set(bob, leagues=[league]).leagues.exists()


def test_a_guest_can_give_a_name_on_a_challenge(web, guest):
    web.post("/challenges/new/", word="marta")
    assert "ada will see your guesses" in guest.get(web.address).says("#guest-name")
    guest.guess("crane")
    page = guest.submit("#guest-name", name="Sam")
    assert (len(page.rows()), page.select("#guest-name")) == (1, [])
    assert "Sam" in web.get(web.address).says(".who")


def test_a_set_leaves_a_league_with_its_maker(ada, english):
    league = leagues.create_league(user=ada.user, name="4B", word_list=english, today=TODAY)
    leagues.join_league(user=make_member("bob").user, token=league.invite_token)
    make_set(ada, leagues=[league])
    leagues.leave_league(user=ada.user, league_id=league.pk)
    assert not league.word_sets.exists()


def test_a_sets_link_leads_to_the_names_only_on_the_class_computer(ada, guest):
    league, sam = make_class(ada, "Sam")
    word_set, shared = make_set(ada, leagues=[league]), scan_card(sam)
    shared.submit("#next-player")
    assert shared.get(word_set.play_url).select_one("#use-card a")["href"] == league.names_url
    assert "login card" in guest.get(word_set.play_url).says("#use-card")
    assert league.roster_token not in guest.page.source
    assert not shared.get(make_set(ada).play_url).select("#use-card")


def test_a_roster_member_cannot_make_a_set(ada):
    _league, sam = make_class(ada, "Sam")
    pupil = scan_card(sam)
    assert not pupil.get("/sets/").select("[href='/sets/new/']")
    assert pupil.post("/sets/new/", name="Mine", words="cat").status >= 400
    assert pupil.get("/sets/new/").status == 403
    with pytest.raises(NeedsOwnAccount):
        make_set(sam.player)
    assert not sam.word_sets.exists()


def test_a_tab_left_open_cannot_act_for_the_next_guest(word_set):
    web = Web(enforce_csrf_checks=True)
    web.get(word_set.play_url)
    old_tab = web.submit("main form", name="Amy")
    web.get(old_tab.select_one("#not-you")["href"])
    web.submit("#hand-over", **{"hand-over": ""})
    web.submit("main form", name="Ben")
    web.page = old_tab
    assert web.guess(answer_on(old_tab)).status == 403
    assert not Game.objects.exists()


def test_a_class_computer_does_not_assume_its_last_guest(ada):
    league, sam = make_class(ada, "Sam")
    word_set = make_set(ada, leagues=[league])
    shared = scan_card(sam, enter(word_set, "Visitor"))
    shared.submit("#next-player")
    for address in ("/accounts/login/", word_set.play_url):
        assert shared.get(address).select_one("#use-card a")["href"] == league.names_url
    assert shared.get(shared.page.select_one("#carry-on")["href"]).says("h1") == "1 of 3"


def test_a_named_guest_can_correct_the_name_from_a_challenge(word_set, web):
    guest = enter(word_set, "Tpyo")
    web.post("/challenges/new/", word="marta")
    assert "sees your name and guesses" in guest.get(web.address).says("#banners")
    guest.get(guest.page.select_one("#not-you")["href"])
    assert "Not Typo" in guest.submit("#rename", name="Typo").says("#banners")
