"""What is posted, and when."""

import re
from datetime import date, timedelta

import pytest

from accounts.models import User
from core.models import Job
from game import services
from game.models import Chat, WaitingResult
from game.services.groups import leagues, seasons
from game.services.groups.chat import connections, delivery, messages
from tests.support import TODAY, Web, make_list, make_member, play, play_daily, seeded, set_daily


def choose(ada, league, **choices):
    connections.change_choices(user=ada.user, league_id=league.pk, choices=choices)


def opt_out(player, league):
    web = Web(player)
    web.get(league.get_absolute_url())
    return web.submit("#named-in-chat", named="no")


def test_a_result_is_a_grid_that_is_posted_after_the_request(chat, webhook, bob, wait):
    play_daily(bob, 2, hard=False, hint=True)
    assert webhook.paths == []
    wait(seconds=11)
    assert webhook.texts == ["bob: Wordhall 211 2/6 💡\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩"]


def test_results_that_bunch_go_together_and_what_does_not_fit_follows(
    chat, league, webhook, wait, monkeypatch
):
    monkeypatch.setattr(delivery, "GAP", timedelta(minutes=5))
    Chat.objects.update(service="discord")
    for number in range(25):
        member = make_member(f"member{number}")
        leagues.join_league(user=member.user, token=league.invite_token)
        play_daily(member, 0)
    wait(seconds=11)
    assert len(webhook) == 1  # The rest wait for their turn.
    assert Job.objects.waiting().filter(kind="chat_results").count() == 1
    wait(2, minutes=6)
    posted = "".join(body["content"] for body in webhook)
    assert (len(webhook), posted.count("X/6"), WaitingResult.objects.count()) == (2, 25, 0)


def test_only_games_that_count_in_the_league_are_posted(chat, webhook, bob, wait):
    other = make_list("other", "crane")
    play_daily(bob, 1)
    wait(seconds=11)
    play(services.start_daily(player=bob, word_list=other), set_daily(other, "crane").answer)
    seeded(bob, "solar", "solar")
    play_daily(bob, 1, day=TODAY - 5)
    play_daily(make_member("stranger"), 1)
    wait(seconds=11)
    assert (len(webhook), WaitingResult.objects.count()) == (1, 0)


@pytest.mark.parametrize("then", ["opts out", "leaves", "is switched off", "days pass"])
def test_a_waiting_result_is_dropped(chat, league, webhook, ada, bob, wait, clock, then):
    play_daily(bob, 1)
    if then == "opts out":
        opt_out(bob, league)
    elif then == "leaves":
        leagues.leave_league(user=bob.user, league_id=league.pk)
    elif then == "is switched off":
        choose(ada, league, posts_results=False)
    else:
        choose(ada, league, posts_winner=False)
        clock.shift(timedelta(days=4))
    wait(seconds=11)
    assert (webhook, WaitingResult.objects.count()) == ([], 0)


def test_the_recap_comes_once_at_the_leagues_hour_with_no_word(
    chat, league, webhook, ada, bob, wait
):
    choose(ada, league, posts_results=False, hour=8, time_zone="Europe/Berlin")
    play_daily(ada, 3)
    play_daily(bob, 3)
    play_daily(bob, 1, day=TODAY + 1)  # He is further east.
    wait(hours=15, minutes=58)
    assert webhook == []
    wait(minutes=3)
    assert webhook.texts == [
        "Club: 2 members played yesterday’s puzzle, number 211.\n\n"
        "Yesterday’s best\n1st, 4 points: ada and bob\n\n"
        "The table for July\n1st, 4 points: ada and bob\n\nhttps://site/1/"
    ]
    choose(ada, league, hour=10)
    wait(6, hours=1)
    assert len(webhook) == 1


def test_messages_are_in_the_language_that_the_owner_chose(chat, webhook, bob, wait, save):
    save(language="ru")
    play_daily(bob, 2)
    wait(seconds=11)
    wait(hours=19, minutes=1)
    result, recap = webhook.texts
    assert result == "bob: Wordhall 211 2/6\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩"
    assert set(re.findall("[A-Za-z]+", recap)) == {"Club", "bob", "https", "site"}


def test_a_new_chat_starts_in_the_owners_language(league, ada):
    page = Web(ada, headers={"Accept-Language": "tr"}).get(f"/leagues/{league.pk}/chat/")
    assert page.says("[name=language] [selected]") == "Türkçe"


def test_the_winner_is_posted_once_when_the_table_is_final(chat, league, webhook, ada, bob, wait):
    choose(ada, league, posts_results=False, posts_recap=False)
    play_daily(bob, 2)
    wait(hours=19, minutes=1)
    wait(days=1)
    assert webhook == []  # It is 09:01 on 1 August, and July's last puzzle is still open.
    wait(3, days=1)
    assert webhook.texts == ["🏆 Club: bob wins July 2026 with 5 points.\n\nhttps://site/1/"]


def test_a_member_who_opts_out_is_in_no_message(chat, league, webhook, ada, bob, wait):
    assert "Your name and results are left out" in opt_out(bob, league).says("#named-in-chat")
    leagues.leave_league(user=bob.user, league_id=league.pk)
    leagues.join_league(user=bob.user, token=league.invite_token)
    play_daily(bob, 1)
    play_daily(ada, 3)
    wait(seconds=11)
    wait(hours=19, minutes=1)
    wait(3, days=1)
    assert [text[:12] for text in webhook.texts] == [
        "ada: Wordhal",
        "Club: 2 memb",
        "🏆 Club: July",
    ]
    assert "bob" not in str(webhook.texts)


def test_a_deactivated_winner_is_not_named(chat, bob):
    User.objects.filter(pk=bob.user_id).update(is_active=False)
    winners = seasons.Winners(month=date(2026, 7, 1), members=[(bob.user_id, "bob")], points=6)
    assert messages.winner(chat, winners).blocks == [["🏆 Club: July 2026 is over. See who won."]]


def test_a_recap_that_is_hours_late_is_skipped_and_the_next_still_comes(
    chat, league, webhook, ada, wait
):
    choose(ada, league, posts_results=False)
    play_daily(ada, 3)
    wait(hours=32)
    play_daily(ada, 3)
    assert webhook == []
    wait(hours=11, minutes=1)
    assert "number 212" in webhook.texts[0]


def test_a_winner_of_weeks_ago_is_not_announced(chat, league, webhook, ada, bob, wait):
    choose(ada, league, posts_results=False, posts_recap=False, posts_winner=False)
    play_daily(bob, 2)
    wait(days=20)
    choose(ada, league, posts_winner=True)
    wait(hours=19, minutes=1)
    wait(14, days=1)
    assert webhook == []


def test_a_game_played_before_logging_in_is_posted(chat, webhook, guest, english, wait):
    set_daily(english, "solar")
    guest.get("/")
    guest.guess("solar")
    guest.log_in("bob")
    wait(seconds=11)
    assert webhook.texts == ["bob: Wordhall 211 1/6\n🟩🟩🟩🟩🟩"]
