"""A league's monthly tables."""

from dataclasses import dataclass
from datetime import date

from django.db import transaction
from django.utils.translation import gettext as _

from game.models import Game, League, Season, SeasonResult
from game.models.games import GameQuerySet
from game.rules import calendar, scoring
from game.services import daily
from game.services.errors import NotFound


@dataclass(frozen=True)
class Line:
    rank: int
    user_id: int | None
    name: str
    points: int
    days: list[int | None]  # The points of each day of the season, or None where unplayed.

    @property
    def played(self) -> int:
        return len(self.days) - self.days.count(None)


@dataclass(frozen=True)
class Table:
    season: Season
    days: range
    lines: list[Line]
    is_final: bool

    @property
    def counted_days(self) -> int:
        return scoring.counted_days(len(self.days), self.season.drop_worst)

    @property
    def dates(self) -> list[date]:
        return [calendar.day_date(day) for day in self.days]


def months(league: League, today: int) -> list[date]:
    """The league's seasons so far, newest first."""
    return calendar.months_between(league.first_day, today)


def table(*, league: League, month: date, today: int) -> Table:
    if month not in months(league, today):
        raise NotFound(_("This league has no such season."))
    season = season_of(league, month)
    if month >= league.open_month:
        return Table(season, _days(league, month), _live_lines(season), is_final=False)
    results = season.results.order_by("rank", "pk")
    lines = [
        Line(rank, user_id, name or _("A former member"), points, days)
        for rank, user_id, name, points, days in results.values_list(
            "rank", "user", "user__username", "points", "days"
        )
    ]
    return Table(season, _days(league, month), lines, is_final=True)


def season_of(league: League, month: date) -> Season:
    """Return a month's fixed rules, else an unsaved season with the league's present ones."""
    return league.seasons.filter(month=month).first() or Season(
        league=league,
        month=month,
        hard_mode_only=league.hard_mode_only,
        drop_worst=league.drop_worst,
    )


def member_games(league: League) -> GameQuerySet:
    # As a subquery, so that the database starts from the members and not from all the games.
    members = league.memberships.values("user__player")
    return Game.objects.daily(league.word_list_id).filter(player__in=members)


def store_final_tables(league: League) -> None:
    """Store each season that can no longer be played on time.

    Everything that reads or changes a league calls this first, so a table is stored with the
    members and rules that it ended with, and no scheduler is needed.
    """
    first_open = calendar.month_of(daily.oldest_open_day())
    if league.open_month >= first_open:
        return
    with transaction.atomic():
        league.refresh_from_db(from_queryset=League.objects.select_for_update(no_key=True))
        while league.open_month < first_open:
            season = season_of(league, league.open_month)
            season.save()
            SeasonResult.objects.bulk_create(
                SeasonResult(
                    season=season,
                    user_id=line.user_id,
                    rank=line.rank,
                    points=line.points,
                    days=line.days,
                )
                for line in _live_lines(season)
            )
            league.open_month = calendar.next_month(league.open_month)
        league.save(update_fields=["open_month"])


def fix_rules_of_scored_seasons(league: League) -> None:
    """Keep the present rules for every open season that has scores."""
    since = _days(league, league.open_month).start
    scored = member_games(league).ranked().filter(day__gte=since).values_list("day", flat=True)
    for month in {calendar.month_of(day) for day in scored.distinct()}:
        season_of(league, month).save()


def _days(league: League, month: date) -> range:
    whole = calendar.month_days(month)
    return range(max(whole.start, league.first_day), whole.stop)


def _live_lines(season: Season) -> list[Line]:
    days = _days(season.league, season.month)
    members = list(season.league.memberships.values_list("user__player", "user", "user__username"))
    grid: dict[int, list[int | None]] = {member[0]: [None] * len(days) for member in members}
    games = member_games(season.league).ranked().filter(day__range=(days[0], days[-1]))
    for player_id, day, points, hard in games.values_list("player", "day", "points", "hard_mode"):
        if player_id in grid:
            grid[player_id][day - days.start] = points if hard or not season.hard_mode_only else 0
    best_of = scoring.counted_days(len(days), season.drop_worst)
    totals = {
        player_id: scoring.season_points(filter(None, points), best_of)
        for player_id, points in grid.items()
    }
    members.sort(key=lambda member: (-totals[member[0]], member[2].casefold()))
    ranks = scoring.shared_ranks([totals[member[0]] for member in members])
    return [
        Line(rank, user_id, name, totals[player_id], grid[player_id])
        for rank, (player_id, user_id, name) in zip(ranks, members, strict=True)
    ]
