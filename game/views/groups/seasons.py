"""A league's seasons day by day, and the boards of any one day."""

from datetime import date
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import override

from accounts.current_player import current_member, current_player
from core.languages import active_language
from game.models import Season
from game.rules import calendar
from game.services.groups import league_days, league_games, leagues, seasons
from game.views.common import today_of, translated_csv_download
from game.views.groups.league_lists import LeagueLists
from game.views.groups.member_lists import chosen_pages
from game.views.list_choice import list_query


@login_required
def season(request: HttpRequest, league_id: int, month: date) -> HttpResponse:
    user, today = current_member(request), today_of(request)
    found = leagues.membership_in(user=user, league_id=league_id).league
    lists = LeagueLists(found, found.revision, user.pk, chosen_pages(request, "table"))
    table, _lines = lists.table(month, today)
    months = seasons.months(found, today)
    context = {
        "league": found,
        "table": table,
        "today": today,
        "columns": list(zip(table.days, table.dates, strict=True)),
        "grid": lists.table_page(month, today, "game/groups/lines/season.html"),
        "months": months,
        "coming_rules": seasons.coming_rules(table.season) if month == months[0] else [],
        "list_query": list_query(request, league_games.list_of(found, user.pk, month)),
    }
    return render(request, "game/groups/season.html", context)


@login_required
def season_csv(request: HttpRequest, league_id: int, month: date) -> HttpResponse:
    found = leagues.membership_in(user=current_member(request), league_id=league_id).league
    # Programs read the bare address, so only the page's link asks for the page's language.
    with override(active_language() if "translated" in request.GET else "en"):
        table = seasons.table(league=found, month=month, today=today_of(request))
        header = [_("Rank"), _("Member"), _("Points"), *(day.isoformat() for day in table.dates)]
        rows = ([line.rank, line.name, line.points, *line.days] for line in table.lines)
        return translated_csv_download(f"league-{league_id}-{month:%Y-%m}.csv", [header, *rows])


@login_required
def league_day(request: HttpRequest, league_id: int, day: int) -> HttpResponse:
    user, today = current_member(request), today_of(request)
    found = leagues.membership_in(user=user, league_id=league_id).league
    league_days.require_day(found, day, today)
    lists = LeagueLists(found, found.revision, user.pk, chosen_pages(request, "boards", "waiting"))
    rules = seasons.season_of(found, calendar.month_of(day))
    context = {
        "league": found,
        "day": day,
        "date": calendar.day_date(day),
        "month": rules.month,
        "day_before": day - 1 if day > found.first_day else None,
        "day_after": day + 1 if day < today else None,
    }
    return render(
        request, "game/groups/league_day.html", context | day_context(request, lists, day, rules)
    )


def day_context(
    request: HttpRequest, lists: LeagueLists, day: int, rules: Season
) -> dict[str, Any]:
    """What `partials/day_boards.html` shows, and the list that the viewer plays on that day."""
    word_list = league_games.list_of(lists.league, lists.viewer_id, calendar.month_of(day))
    known = league_days.known_answers(current_player(request), lists.league, day)
    boards, waiting = lists.day(day, known, rules)
    return {
        "word_list": word_list,
        "list_query": list_query(request, word_list),
        "boards": boards,
        "waiting": waiting,
        "shows_words": any(list_id == word_list.pk for list_id, _answer in known),
    }
