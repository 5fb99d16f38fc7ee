from datetime import timedelta

import pytest

from core.errors import Refusal
from game import services
from game.models import WordList
from game.services.groups import league_languages, leagues
from tests.support import TODAY, Web, make_list, make_member, play, play_daily, set_daily

DAY = timedelta(days=1)


@pytest.fixture
def spanish(league, ada):
    changes = {"allows_own_language": True}
    leagues.update_league(user=ada.user, league_id=league.pk, changes=changes)
    return make_list("es-5", "perro gatos", "leche", language="es", name="Español")


def choose(player, league, word_list, **more):
    return Web(player).post(f"/leagues/{league.pk}/language/", word_list=word_list.pk, **more)


def play_spanish(player, spanish, *words):
    set_daily(spanish, "perro")
    return play(services.start_daily(player=player, word_list=spanish), *words)


def standings(web, league):
    return [" ".join(row) for row in web.get(league.get_absolute_url()).table()]


def test_two_languages_share_a_table_and_only_the_chosen_one_counts(league, spanish, ada, bob, web):
    play_daily(bob, 1)
    assert "Drop my 1 game of “en-5”" in choose(bob, league, spanish).says("form")
    assert not league.language_choices.exists()
    page = choose(bob, league, spanish, drops_games="on")
    assert "in this league from the season of July 2026" in page.says(".messages")
    assert page.select_one("#play-today")["href"] == "/?list=es-5"
    play_spanish(bob, spanish, "leche", "perro")
    play_spanish(ada, spanish, "perro")
    play_daily(ada, 3)
    assert standings(web, league) == ["1 bob 1 5", "2 ada 1 4"]


def test_someone_who_plays_another_language_is_offered_it_on_joining(league, spanish, web):
    cyd = Web(player := make_member("cyd"))
    cyd.get("/?list=es-5")
    play_spanish(player, spanish, "perro")
    assert cyd.post(league.invitation_url).says("[name=word_list] [selected]") == "Español"
    assert not league.language_choices.exists()
    cyd.edit("main form")
    assert standings(web, league)[0] == "1 cyd 1 6"


@pytest.mark.parametrize(("slug", "is_allowed"), [("en-5", True), ("es-4", True), ("es-5", False)])
def test_nobody_else_is_asked_on_joining(league, spanish, ada, slug, is_allowed):
    make_list("es-4", "casa", language="es")
    changes = {"allows_own_language": is_allowed}
    leagues.update_league(user=ada.user, league_id=league.pk, changes=changes)
    cyd = Web(make_member("cyd"))
    cyd.get(f"/?list={slug}")
    cyd.post(league.invitation_url)
    assert cyd.address == league.get_absolute_url()


def test_a_league_can_be_joined_while_every_list_is_hidden(league, spanish):
    WordList.objects.update(is_published=False)
    cyd = make_member("cyd")
    assert Web(cyd).post(league.invitation_url).status == 200
    assert league.memberships.filter(user=cyd.user).exists()


def test_words_in_another_language_wait_until_the_viewer_finishes_that_puzzle(
    league, spanish, ada, bob, web
):
    choose(bob, league, spanish)
    play_spanish(bob, spanish, "leche", "perro")
    assert not web.get(league.get_absolute_url()).select(".small-row")
    play_daily(ada, 1)
    for address in (league.get_absolute_url(), f"/leagues/{league.pk}/day/{TODAY}/"):
        page = web.get(address)
        assert [row.text for row in page.select(".small-row")] == ["SOLAR", "", ""]
        assert "bob 2/6 Español" in page.says(".cards")
        assert "perro" not in page.source.lower()
    assert "solar" not in Web(bob).get(league.get_absolute_url()).source.lower()
    play_spanish(ada, spanish, "perro")
    rows = web.get(league.get_absolute_url()).select(".small-row")
    assert [row.text for row in rows] == ["SOLAR", "LECHE", "PERRO"]


def test_a_second_choice_waits_for_the_next_season_even_after_rejoining(
    league, spanish, english, bob, web, clock
):
    choose(bob, league, spanish)
    play_spanish(bob, spanish, "leche", "perro")
    play_daily(bob, 1)
    leagues.leave_league(user=bob.user, league_id=league.pk)
    leagues.join_league(user=bob.user, token=league.invite_token)
    assert "from the season of August 2026" in choose(bob, league, english).says(".messages")
    assert standings(web, league)[0] == "1 bob 1 5"
    clock.shift(3 * DAY)
    play_daily(bob, 4)
    assert standings(web, league)[0] == "1 bob 1 3"
    assert web.get(f"/leagues/{league.pk}/2026-07/").table()[0][:3] == ["1", "bob", "5"]


def test_a_second_choice_cannot_bring_in_games_that_went_well(league, spanish, bob):
    choose(bob, league, make_list("de-5", "apfel", language="de"))
    play_spanish(bob, spanish, "perro")
    assert "from the season of August 2026" in choose(bob, league, spanish).says(".messages")


def test_a_choice_can_be_taken_back_before_a_game(league, spanish, english, bob, web):
    choose(bob, league, spanish)
    choose(bob, league, english)
    play_daily(bob, 1)
    assert standings(web, league)[0] == "1 bob 1 6"


def test_turning_the_choice_off_leaves_a_begun_season_alone(league, spanish, bob, web, clock):
    choose(bob, league, spanish)
    play_spanish(bob, spanish, "perro")
    web.get(f"/leagues/{league.pk}/manage/")
    assert "from August 2026" in web.edit("main form", allows_own_language=None).says(".messages")
    assert standings(web, league)[0] == "1 bob 1 6"
    coming = Web(bob).get(league.get_absolute_url()).says("#coming-language")
    assert coming == "From August 2026, you play “en-5” in this league."
    assert "does not let members choose" in choose(bob, league, spanish).says()
    clock.shift(3 * DAY)
    play_daily(bob, 4)
    assert standings(web, league)[0] == "1 bob 1 3"


def test_a_hidden_list_can_be_left_at_once(league, spanish, english, bob, web):
    choose(bob, league, spanish)
    play_spanish(bob, spanish, "perro")
    spanish.is_published = False
    spanish.save()
    assert "“Español” is hidden" in Web(bob).get(league.get_absolute_url()).says()
    choose(bob, league, english, drops_games="on")
    play_daily(bob, 4)
    assert standings(web, league)[0] == "1 bob 1 3"


def test_only_other_languages_of_the_same_length_are_offered(league, spanish, bob):
    others = [
        make_list("es-4", "gato", language="es"),
        make_list("easy", "apple"),
        make_list("de-5", "apfel", language="de", is_published=False),
    ]
    assert Web(bob).get(f"/leagues/{league.pk}/language/").says("option") == "en-5 Español"
    for word_list in others:
        assert choose(bob, league, word_list).select(".errorlist")
    assert not league.language_choices.exists()


def test_an_untouched_form_that_is_sent_late_undoes_nothing(league, bob, spanish):
    old_tab = Web(bob)
    old_tab.get(f"/leagues/{league.pk}/language/")
    choose(bob, league, spanish)
    assert old_tab.edit("main form").says(".messages") == "Nothing was changed."
    assert [each.word_list for each in league.language_choices.all()] == [spanish]


def test_a_choice_is_checked_again_as_it_is_saved(league, spanish, ada, bob):
    def save(word_list):
        league_languages.choose_list(
            user=bob.user, league_id=league.pk, word_list=word_list, today=TODAY
        )

    with pytest.raises(Refusal, match="not offered"):
        save(make_list("es-4", "gato", language="es"))
    changes = {"allows_own_language": False}
    leagues.update_league(user=ada.user, league_id=league.pk, changes=changes)
    with pytest.raises(Refusal, match="does not let members choose"):
        save(spanish)
    assert Web(bob).get(f"/leagues/{league.pk}/language/").status == 403


def test_an_owner_who_ends_the_choice_is_told_what_that_cancels(league, web, spanish):
    web.get(f"/leagues/{league.pk}/manage/")
    assert "waiting changes" in web.edit("main form", allows_own_language=None).says(".messages")
