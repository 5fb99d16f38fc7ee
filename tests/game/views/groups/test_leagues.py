from datetime import timedelta

from game import services
from game.services.groups import leagues
from tests.support import TODAY, Web, make_member, play, play_daily, queries_for, set_daily

DAY = timedelta(days=1)


def table(web, league, month=""):
    page = web.get(f"{league.get_absolute_url()}{month}")
    return [" ".join(row).strip() for row in page.table()]


def set_rules(web, league, **rules):
    web.post(f"/leagues/{league.pk}/manage/", name="Club", **rules)


def test_words_show_only_once_the_viewer_has_finished(league, ada, bob, web, english):
    play_daily(bob, 2)
    game = services.start_daily(player=ada, word_list=english, day=TODAY, today=TODAY)
    play(game, "beast")
    for path in ("", "changes/"):
        page = web.get(league.get_absolute_url() + path)
        assert page.says(".cards") == "bob 2/6 ada Playing"
        assert not page.select(".small-row")
        assert "solar" not in page.source.lower()
    play(game, "solar")
    rows = web.get(league.get_absolute_url()).select(".cards .small-row")
    assert [row.text for row in rows] == ["BEAST", "SOLAR", "CRYPT", "SOLAR"]


def test_today_is_the_viewers_own_puzzle(league, bob, web):
    play_daily(bob, 2)
    web.client.cookies["zone"] = "Pacific/Auckland"
    page = web.get(league.get_absolute_url())
    assert page.says("#today, #play-today, #waiting") == (
        "Play today’s puzzle Today: puzzle 212 Yet to play: ada, bob"
    )


def test_scoring_and_shared_ranks(league, ada, bob, web, clock):
    cyd = make_member("cyd")
    leagues.join_league(user=cyd.user, token=league.invite_token)
    play_daily(ada, 3)
    play_daily(bob, 2, hint=True)
    play_daily(cyd, 0)
    clock.shift(3 * DAY)
    play_daily(cyd, 1, day=TODAY + 1)  # Too late.
    assert table(web, league, "2026-07/") == ["1 ada 4 4", "1 bob 4 4", "3 cyd 0 0"]


def test_hard_mode_and_dropped_days(league, ada, bob, web, clock):
    set_rules(web, league, hard_mode_only="on", drop_worst=15)
    for ada_guesses in (4, 2):
        play_daily(ada, ada_guesses, hard=True)
        play_daily(bob, 1)
        clock.shift(DAY)
    assert table(web, league, "2026-07/") == ["1 ada 5 3 dropped 5", "2 bob 0 0 0 dropped"]
    assert "best day of the season’s 2 counts" in web.page.says()


def test_once_a_season_has_scores_new_rules_wait_for_the_next(league, ada, web, clock):
    play_daily(ada, 3)
    set_rules(web, league, hard_mode_only="on")
    assert table(web, league)[0] == "1 ada 1 4"
    assert web.page.says(".coming") == (
        "New rules from August 2026: Only games in hard mode score. Every day counts."
    )
    clock.shift(2 * DAY)
    play_daily(ada, 3)
    assert table(web, league)[0] == "1 ada 1 0"


def test_a_table_is_final_once_its_last_day_has_closed(league, ada, bob, web, clock):
    play_daily(bob, 1)
    clock.shift(timedelta(hours=46))
    assert table(web, league, "2026-07/") == ["1 bob 6 6", "2 ada 0"]
    assert "Final" not in web.page.says("h1")
    play_daily(ada, 4, day=TODAY + 1)
    clock.shift(timedelta(hours=2))
    bob.user.delete()
    leagues.join_league(user=make_member("cyd").user, token=league.invite_token)
    assert table(web, league, "2026-07/") == ["1 A former member 6 6", "2 ada 3  3"]
    assert "Final" in web.page.says("h1")


def test_the_csv_keeps_names_as_text(league, web):
    sneaky = make_member("+SUM")
    leagues.join_league(user=sneaky.user, token=league.invite_token)
    play_daily(sneaky, 3)
    lines = web.get(f"/leagues/{league.pk}/2026-07.csv").source.splitlines()
    assert lines[:2] == ["\ufeffRank,Member,Points,2026-07-30,2026-07-31", "1,'+SUM,4,4,"]


def test_polling_is_cheap_until_something_changes(league, bob, web, django_assert_num_queries):
    poll = web.get(league.get_absolute_url()).select_one("#live")["hx-get"]
    with django_assert_num_queries(1):
        assert web.get(poll).status == 204
    play_daily(bob, 2)
    assert "bob 2/6" in web.get(poll).says(".cards")


def test_queries_do_not_grow_with_members(league, ada, web):
    play_daily(ada, 2)
    pages = [f"/leagues/{league.pk}/{path}" for path in ("", "2026-07/", "manage/")] + ["/leagues/"]
    few = [queries_for(web, page) for page in pages]
    for n in range(12):
        player = make_member(f"p{n}")
        leagues.join_league(user=player.user, token=league.invite_token)
        play_daily(player, 2)
    assert [queries_for(web, page) for page in pages] == few


def test_a_guests_game_cannot_join_a_season_that_has_closed(league, guest, english, clock):
    set_daily(english, "solar")
    guest.get("/")
    guest.guess("solar")
    clock.shift(20 * DAY)
    guest.log_in("ada")
    assert table(guest, league, "2026-07/") == ["1 ada 0", "1 bob 0"]


def test_a_hard_mode_league_says_so_and_offers_it(league, bob, web):
    set_rules(web, league, hard_mode_only="on")
    play_daily(bob, 2)
    assert "Not hard mode: no score" in web.get(league.get_absolute_url()).says(".cards")
    assert web.submit("#live form").says("#tools .tag") == "Hard"


def test_hard_mode_is_not_offered_for_a_game_that_has_begun(league, web, ada):
    set_rules(web, league, hard_mode_only="on")
    stale = web.get(league.get_absolute_url())
    web.get("/")
    web.guess("beast")
    said = web.get(league.get_absolute_url()).says("#live form")
    assert said.endswith(
        "so yours scores 0 today. Finish it anyway Use hard mode from my next game"
    )
    web.page = stale
    assert "That one had already begun" in web.submit("#live form").says(".messages")
    assert not web.page.select("#live form button")


def poll(web):
    return web.get(web.page.select_one("#live")["hx-get"])


def test_an_open_page_follows_a_first_guess_the_link_and_the_owner(league, ada, bob, english):
    web, owner = Web(bob), {"user": ada.user, "league_id": league.pk}
    web.get(league.get_absolute_url())
    play(services.start_daily(player=ada, word_list=english), "beast")
    assert "ada Playing Yet to play: bob" in poll(web).says("#live")
    leagues.replace_invitation(**owner)
    league.refresh_from_db()
    assert poll(web).select_one("[data-invite]")["href"].endswith(league.invitation_url)
    leagues.hand_over(member_id=bob.user_id, **owner)
    assert "Manage the league" in poll(web).says(".links")


def test_the_page_says_until_when_yesterday_counts_and_then_stops(league, web, clock):
    clock.shift(timedelta(hours=22))
    assert "by 13:00 on Friday 31 July" in web.get(league.get_absolute_url()).says(".catch-up")
    clock.shift(timedelta(hours=1))
    assert poll(web).select("#live:not(:has(.catch-up))")


def test_catching_up_in_a_hard_mode_league_starts_in_hard_mode(league, web, clock):
    set_rules(web, league, hard_mode_only="on")
    clock.shift(timedelta(hours=20))
    assert not web.get(league.get_absolute_url()).select(".catch-up a")
    page = web.submit(".catch-up form", day=TODAY)
    assert (page.says("h1"), page.says("#tools .tag")) == ("Puzzle 211", "Hard")


def test_new_rules_do_not_reach_a_game_in_progress(league, bob, web, english):
    play(services.start_daily(player=bob, word_list=english), "beast")
    set_rules(web, league, hard_mode_only="on")
    assert "apply from August 2026" in web.page.says(".messages")
    assert web.page.says(".cards") == "bob Playing"
