"""A league's monthly tables.

A table ranks those who were members when its month ended in the site's time zone. Its lines are
stored before the first change of members after that, and once more when it becomes final.
Everything that reads or changes a league comes through here first, so no scheduler is needed.
"""

from dataclasses import dataclass
from datetime import date, datetime, time
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, Q
from django.utils.translation import gettext as _

from accounts.models import display_name_of
from core.site_settings import site_settings
from game.models import Game, League, Season, SeasonResult
from game.rules import calendar, scoring
from game.rules.folding import alphabetical
from game.services.errors import NotFound
from game.services.groups import league_games
from game.services.play import daily

Days = list[int | None]  # The points of each day of a season, or None where unplayed.


@dataclass(frozen=True)
class Line:
    rank: int
    user_id: int | None
    name: str
    points: int
    days: Days
    best_of: int

    @property
    def played(self) -> int:
        return len(self.days) - self.days.count(None)

    @property
    def marked_days(self) -> list[tuple[int | None, bool]]:
        """Each day's points, and whether they are dropped."""
        dropped = scoring.dropped_days(self.days, self.best_of)
        return [(points, place in dropped) for place, points in enumerate(self.days)]


@dataclass(frozen=True)
class Table:
    season: Season
    days: range
    lines: list[Line]
    is_final: bool

    @property
    def counted_days(self) -> int:
        return _best_of(self.season)

    @property
    def dates(self) -> list[date]:
        return [calendar.day_date(day) for day in self.days]

    @property
    def open_until(self) -> datetime | None:
        """The deadline for the last games of a month that has ended but is not final, else None."""
        has_ended = self.season.month < daily.site_month()
        return calendar.on_time_until(self.days[-1]) if has_ended and not self.is_final else None

    def points_before(self, day: int) -> dict[int | None, int]:
        """Each member's points, by user id, without the games of this day and later ones."""
        end = max(day - self.days.start, 0)
        return {
            line.user_id: scoring.season_points(line.days[:end], line.best_of)
            for line in self.lines
        }

    def rises_since(self, day: int) -> dict[int | None, int]:
        """How many places each member has gained by the games of this day and later ones."""
        earlier = self.points_before(day)
        if not any(earlier.values()):
            return {}
        ranks = scoring.ranks_by_points(earlier.values())
        return {line.user_id: ranks[earlier[line.user_id]] - line.rank for line in self.lines}


class Winners(NamedTuple):
    month: date
    points: int
    members: list[tuple[int | None, str]]  # Each one's user id and name. Several may tie.

    @property
    def names(self) -> list[str]:
        return [name for _user_id, name in self.members]


class _Entrant(NamedTuple):
    user_id: int | None  # None for a deleted account, whose `days` are as they were stored.
    player_id: int | None
    name: str | None
    days: Days


def months(league: League, today: int) -> list[date]:
    """The league's seasons so far, newest first."""
    return calendar.months_between(league.first_day, today)


def require_season(league: League, month: date, today: int) -> None:
    if month not in months(league, today):
        raise NotFound(_("This league has no such season."))


def table(*, league: League, month: date, today: int) -> Table:
    require_season(league, month, today)
    season = season_of(league, month)
    if month >= league.open_month:
        return Table(season, _days(league, month), _live_lines(season), is_final=False)
    results = season.results.order_by("rank", "pk")
    lines = [
        Line(rank, user_id, _shown(name), points, days, _best_of(season))
        for rank, user_id, name, points, days in results.values_list(
            "rank", "user", display_name_of("user"), "points", "days"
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


def coming_rules(season: Season) -> list[Season]:
    """The later seasons in which the rules change.

    There can be several, since a member in a time zone further east may have begun the next season.
    """
    changes = []
    while season.pk:
        following = season_of(season.league, calendar.next_month(season.month))
        if following.rules != season.rules:
            changes.append(following)
        season = following
    return changes


def last_winners(league: League) -> Winners | None:
    """The winners of the latest final season, unless nobody scored in it."""
    month = calendar.month_of(calendar.day_number(league.open_month) - 1)
    first = SeasonResult.objects.filter(season__league=league, season__month=month, rank=1)
    rows = first.exclude(points=0).order_by("pk")
    found = list(rows.values_list("user", display_name_of("user"), "points"))
    if not found:
        return None
    return Winners(month, found[0][2], [(user, _shown(name)) for user, name, _points in found])


def month_end(month: date) -> datetime:
    return datetime.combine(calendar.next_month(month), time.min, site_settings().time_zone)


def lock_league(league: League) -> None:
    """Lock a league until the transaction ends, and read it again."""
    try:
        league.refresh_from_db(from_queryset=League.objects.select_for_update(no_key=True))
    except League.DoesNotExist:
        raise NotFound(_("That league has just been deleted.")) from None


def store_final_tables(league: League) -> None:
    """Store each season that can no longer be played on time. Call this before reading."""
    if league.open_month < calendar.month_of(daily.oldest_open_day()):
        store_ended_tables(league)


def store_ended_tables(league: League) -> None:
    """Store each season whose month has ended. Call this before changing members or rules."""
    this_month, first_open = daily.site_month(), calendar.month_of(daily.oldest_open_day())
    if league.open_month >= this_month:
        return
    with transaction.atomic():
        lock_league(league)
        month = league.open_month
        while month < this_month:
            _store_lines(season_of(league, month))
            month = calendar.next_month(month)
        league.open_month = max(league.open_month, first_open)
        league.save(update_fields=["open_month"])


def store_tables_of(user_id: int) -> None:
    """Bring up to date the ended seasons that a member is in, before their games change."""
    unfinished = SeasonResult.objects.filter(
        user=user_id, season__month__gte=F("season__league__open_month")
    )
    own = Q(memberships__user=user_id) | Q(pk__in=unfinished.values("season__league"))
    for league in League.objects.filter(own).distinct().order_by("pk"):
        store_ended_tables(league)


def freeze_rules_of_begun_seasons(league: League) -> date:
    """Keep the present rules up to the last season with games. Return the first month after."""
    since = _days(league, league.open_month).start
    may_score = Q(points__isnull=False) | Q(
        result=Game.Result.PLAYING, day__gte=daily.oldest_open_day()
    )
    games = league_games.games_on_any_list(league).filter(may_score, day__gte=since)
    last_day = games.order_by("day").values_list("day", flat=True).last() or 0
    month = league.open_month
    while (season := season_of(league, month)).pk or calendar.day_number(month) <= last_day:
        if season.pk is None:
            season.save()
        month = calendar.next_month(month)
    return month


def _days(league: League, month: date) -> range:
    whole = calendar.month_days(month)
    return range(max(whole.start, league.first_day), whole.stop)


def _best_of(season: Season) -> int:
    days, whole = _days(season.league, season.month), calendar.month_days(season.month)
    return season.best_of or scoring.counted_days(len(days), len(whole), season.drop_worst)


def _shown(name: str | None) -> str:
    return name or _("A former member")


def _store_lines(season: Season) -> None:
    lines = _live_lines(season)
    season.best_of = _best_of(season)
    season.save()
    season.results.all().delete()
    SeasonResult.objects.bulk_create(
        SeasonResult(
            season=season, user_id=line.user_id, rank=line.rank, points=line.points, days=line.days
        )
        for line in lines
    )


def _entrants(season: Season) -> list[_Entrant]:
    columns = ("user", "user__player", display_name_of("user"))
    if season.pk and (stored := season.results.values_list(*columns, "days")):
        return [_Entrant(*row) for row in stored]
    members = season.league.memberships.values_list(*columns)
    # Version 1.0 let a league begin in a month that had just ended. Nobody had joined by the end of
    # that month, so its table uses the present members.
    present = members.filter(joined_at__lt=month_end(season.month)) or members
    return [_Entrant(user, player, name, days=[]) for user, player, name in present]


def _live_lines(season: Season) -> list[Line]:
    days, entrants, best_of = (
        _days(season.league, season.month),
        _entrants(season),
        _best_of(season),
    )
    grid: dict[int | None, Days] = {
        each.player_id: [None] * len(days) for each in entrants if each.player_id
    }
    games = league_games.season_games(season.league, season.month).ranked()
    games = games.filter(player__in=grid, day__range=(days[0], days[-1]))
    for player_id, day, points, hard in games.values_list("player", "day", "points", "hard_mode"):
        grid[player_id][day - days.start] = season.score(points, hard_mode=hard)
    rows = [(each, grid.get(each.player_id, each.days)) for each in entrants]
    totalled = [(scoring.season_points(played, best_of), each, played) for each, played in rows]
    totalled.sort(key=lambda row: (-row[0], alphabetical(_shown(row[1].name))))
    ranks = scoring.shared_ranks([total for total, _each, _played in totalled])
    return [
        Line(rank, each.user_id, _shown(each.name), total, played, best_of)
        for rank, (total, each, played) in zip(ranks, totalled, strict=True)
    ]
