"""A league's own page, and the list of a member's leagues."""

from datetime import datetime, time
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.current_player import current_member, current_player, current_zone
from accounts.models import User
from accounts.services import save_preferences
from core import polling
from game.models import League, Membership
from game.rules import calendar
from game.services import Board
from game.services.groups import (
    league_days,
    league_games,
    league_languages,
    league_pages,
    leagues,
    seasons,
)
from game.services.play import daily, moves, new_games
from game.services.play.boards import board_of
from game.views.addresses import reachable_url
from game.views.common import today_of, whole_number
from game.views.groups import invitations
from game.views.groups.league_lists import LeagueLists
from game.views.groups.member_lists import chosen_pages
from game.views.groups.seasons import day_context
from game.views.list_choice import list_query


def my_leagues(request: HttpRequest) -> HttpResponse:
    user, today = request.user, today_of(request)
    own = list(leagues.leagues_of(user)) if user.is_authenticated else []
    context = {
        "leagues": own,
        "summaries": [_summary(each, current_member(request), today) for each in own],
        "invited_to": invitations.waiting(request),
    }
    return render(request, "game/groups/leagues.html", context)


@login_required
def league(request: HttpRequest, league_id: int) -> HttpResponse:
    membership = leagues.membership_in(user=current_member(request), league_id=league_id)
    context = _live_context(request, membership, membership.league.revision)
    return render(request, "game/groups/league.html", context)


@polling.unless_unchanged(league_pages.read_revision)
@login_required
def league_changes(request: HttpRequest, league_id: int) -> HttpResponse:
    """What an open league page polls."""
    membership = leagues.membership_in(user=current_member(request), league_id=league_id)
    context = _live_context(request, membership, league_pages.revision_for_polls(membership.league))
    return render(request, "game/groups/partials/league_live.html", context)


@login_required
def play_hard(request: HttpRequest, league_id: int) -> HttpResponse:
    found = leagues.membership_in(user=current_member(request), league_id=league_id).league
    # The redirect after a login can arrive here as a GET, which must change nothing.
    if request.method != "POST":
        return redirect(found)
    player = current_player(request)
    save_preferences(player=player, choices={"hard_mode": True})
    moves.follow_hard_mode_preference(player=player)  # In case the preference was on already.
    today = today_of(request)
    day = min(whole_number(request.POST.get("day")) or today, today)
    own = _own_board(request, found, day)
    if not own.game.hard_mode:
        messages.info(
            request, _("Hard mode is on from your next game. That one had already begun.")
        )
        return redirect(found)
    board = reverse("today") if day == today else reverse("daily", args=[day])
    return redirect(board + list_query(request, own.word_list))


def _next_change_of_day(request: HttpRequest, today: int) -> datetime:
    """When the visitor's puzzle changes, or an earlier one can no longer be caught up."""
    midnight = datetime.combine(calendar.day_date(today + 1), time.min, current_zone(request))
    return min(midnight, calendar.on_time_until(daily.oldest_open_day()))


def _own_board(request: HttpRequest, found: League, day: int) -> Board:
    player = current_player(request)
    word_list = league_games.list_of(found, current_member(request).pk, calendar.month_of(day))
    game = new_games.daily_game(player=player, word_list=word_list, day=day)
    return board_of(game) if game else new_games.blank_board(player, word_list, day=day)


def _outside_hard_mode(request: HttpRequest, found: League, day: int) -> Board | None:
    """The visitor's board for a day, if it is not in hard mode and the season requires that."""
    if not seasons.season_of(found, calendar.month_of(day)).hard_mode_only:
        return None
    board = _own_board(request, found, day)
    return None if board.game.hard_mode else board


def _summary(league: League, user: User, today: int) -> dict[str, Any]:
    """A line in the list of leagues."""
    seasons.store_final_tables(league)
    lists = LeagueLists(league, league.revision, user.pk, {})
    _table, lines = lists.table(seasons.months(league, today)[0], today)
    finishers = league_days.day_points(league, today)
    return {
        "league": league,
        "own_line": lines.line_of(user.pk),
        "size": len(lines.lines),
        "finishers": len(finishers),
        "has_played": user.pk in finishers,
    }


def _live_context(request: HttpRequest, membership: Membership, revision: int) -> dict[str, Any]:
    found, today = membership.league, today_of(request)
    chosen = chosen_pages(request, "boards", "waiting", "table")
    poll_address = polling.poll_address(
        request,
        reverse("league_changes", args=[found.pk]),
        revision=(revision, found.word_list.is_published),
        until=_next_change_of_day(request, today),
        query=chosen,
    )
    lists = LeagueLists(found, revision, membership.user_id, chosen)
    standings = _standings_context(lists, today)
    about = lists.about(standings["table"])
    return {
        "league": found,
        "membership": membership,
        "is_kept_out": about["chat"] and found.kept_out_of_chat.contains(current_member(request)),
        "today": today,
        "poll_address": poll_address,
        "link": reachable_url(request, found.invitation_url),
        **about,
        **standings,
        **day_context(request, lists, today, standings["table"].season),
        **_to_play_context(request, membership, today),
    }


def _standings_context(lists: LeagueLists, today: int) -> dict[str, Any]:
    month = seasons.months(lists.league, today)[0]
    table, lines = lists.table(month, today)
    rises = lists.rises(table, today)
    return {
        "table": table,
        "standings": lists.table_page(month, today, "game/groups/lines/standing.html", rises),
        "own_line": lines.line_of(lists.viewer_id),
        "own_rise": rises.get(lists.viewer_id, 0),
    }


def _to_play_context(request: HttpRequest, membership: Membership, today: int) -> dict[str, Any]:
    found, first_day = membership.league, leagues.first_day_of(membership)
    catch_up = []
    for day in range(max(first_day, daily.oldest_open_day()), today):
        board = _own_board(request, found, day)
        if board.word_list.is_published and not board.game.is_over:
            not_hard = _outside_hard_mode(request, found, day)
            catch_up.append((board.game, not_hard, list_query(request, board.word_list)))
    return {
        "starts_on": calendar.day_date(first_day) if today < first_day else None,
        "not_hard": _outside_hard_mode(request, found, today),
        "catch_up": catch_up,
        "coming": league_languages.coming_choice(found, current_member(request), today),
    }
