"""A player's statistics."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.defaultfilters import floatformat
from django.utils.translation import gettext_lazy as _

from accounts.current_player import current_player
from core.formats import format_date
from game.rules import calendar
from game.services import errors
from game.services.coach import recent_form, summaries
from game.services.players import stats
from game.views import charts
from game.views.common import today_of
from game.views.list_choice import chosen_list
from game.views.play import archive

_HISTORY_PAGE_SIZE = 20
_CALENDAR_MONTHS = 2


def statistics(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    word_list, context = chosen_list(request, stats.unoffered_lists_played(player))
    usual = stats.Kind.CHALLENGE if word_list.is_dictionary else stats.Kind.DAILY
    if (mode := request.GET.get("mode") or usual) not in stats.Kind.values:
        raise errors.NotFound(_("There is no such mode."))
    kind = stats.Kind(mode)
    record = stats.player_record(player=player, word_list=word_list, kind=kind)
    games = stats.finished_games(player=player, word_list=word_list, kind=kind)
    page = Paginator(record.days, _HISTORY_PAGE_SIZE).get_page(request.GET.get("page"))
    start = (page.number - 1) * _HISTORY_PAGE_SIZE
    months = [(month, results) for month, results in record.by_month() if results.won]
    means = [
        (format_date(m, "short_month_name"), r.mean_guesses, floatformat(r.mean_guesses, 1))
        for m, r in months
    ]
    heights = [mean for _label, mean, _shown in means] or [0]
    context |= {
        "kinds": stats.kinds_shown(player, word_list, chosen=kind),
        "kind": kind,
        "record": record,
        "bars": charts.bars(record.distribution, record.latest_score),
        "trend": charts.line(means, min(heights) - 0.5, max(heights) + 0.2),
        "openers": stats.favourite_openers(games),
        "unfinished": stats.unfinished_games(player=player, word_list=word_list, kind=kind),
        "page": page,
        "games": games.order_by("-day", "-pk")[start : start + _HISTORY_PAGE_SIZE],
    }
    if form := recent_form.form_of(games):
        context |= _form_context(form)
    if kind in (stats.Kind.DAILY, stats.Kind.ARCHIVE) and word_list.is_offered:
        recent = calendar.months_between(1, today_of(request))[:_CALENDAR_MONTHS]
        context |= archive.calendars(request, word_list, recent)
    return render(request, "game/players/stats.html", context)


def _form_context(form: recent_form.Form) -> dict[str, Any]:
    points = [
        (format_date(calendar.day_date(day), "short_day"), skill, floatformat(skill, 0))
        for day, skill in form.trend
    ]
    skills = [skill for _day, skill in form.trend]
    return {
        "form": form,
        "skill_trend": charts.line(points, min(skills) - 10, max(skills) + 2),
        "mistake": form.habit and summaries.MISTAKES[form.habit.mistake],
    }
