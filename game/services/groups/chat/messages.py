"""What a league says in its chat: names, scores and squares, and never a guess or an answer."""

from collections import defaultdict
from collections.abc import Collection

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import display_name_of
from core.formats import format_date, ordinal
from core.site_settings import site_settings
from core.text import listed
from game.models import Chat, League, WaitingResult
from game.rules import calendar, scoring
from game.services.groups import league_days, league_games, leagues, seasons
from game.services.groups.chat.payloads import Block, Message
from game.services.play.boards import board_of

_SCORES_IN_RECAP = 3
_NAMES_IN_A_LINE = 10


def test(chat: Chat) -> Message:
    names = {"site": site_settings().name, "league": chat.league.name}
    text = _("This is a test from %(site)s. The league %(league)s can post here.") % names
    return Message([[text]], chat.league_url)


def result(waiting: WaitingResult) -> Block | None:
    """None if the game is not of the member's list and season, or they have opted out."""
    membership = waiting.membership
    user, games = membership.user, league_games.day_games(membership.league, waiting.day)
    game = games.ranked().filter(player__user=user, word_list=waiting.word_list_id).first()
    if game is None or game.day < leagues.first_day_of(membership):
        return None
    if membership.league.kept_out_of_chat.contains(user):
        return None
    heading, *grid = board_of(game).share_text().split("\n")
    return [f"{user.display_name}: {heading}", *grid]


def recap(chat: Chat, day: int) -> Message | None:
    """None if nobody played that day, or nobody who may be named has scored."""
    league = chat.league
    if day < league.first_day or not (points := league_days.day_points(league, day)):
        return None
    heading = ngettext(
        "%(league)s: %(count)d member played yesterday’s puzzle, number %(day)d.",
        "%(league)s: %(count)d members played yesterday’s puzzle, number %(day)d.",
        len(points),
    ) % {"league": league.name, "count": len(points), "day": day}
    names, month = _names(league), calendar.month_of(day)
    totals = seasons.table(league=league, month=month, today=day).points_before(day + 1)
    rankings = {
        _("Yesterday’s best"): _best(points.items(), names),
        _("The table for %s") % format_date(month, "month_name"): _best(totals.items(), names),
    }
    blocks = [[title, *lines] for title, lines in rankings.items() if lines]
    return Message([[heading], *blocks], chat.league_url) if blocks else None


def winner(chat: Chat, winners: seasons.Winners) -> Message:
    names = _names(chat.league)
    named = [name for user_id, name in winners.members if user_id in names]
    parts = {
        "league": chat.league.name,
        "month": format_date(winners.month, "month"),
        "names": _listed(named, others=len(winners.members) - len(named)),
        "points": _points(winners.points),
    }
    text = ngettext(
        "🏆 %(league)s: %(names)s wins %(month)s with %(points)s.",
        "🏆 %(league)s: %(names)s win %(month)s with %(points)s.",
        len(winners.members),
    )
    unnamed = _("🏆 %(league)s: %(month)s is over. See who won.")
    return Message([[(text if named else unnamed) % parts]], chat.league_url)


def _names(league: League) -> dict[int, str]:
    """The members whom a message may name, by user id."""
    active = league.memberships.filter(user__is_active=True)
    named = active.exclude(user__in=league.kept_out_of_chat.all())
    return dict(named.values_list("user", display_name_of("user")))


def _points(points: int) -> str:
    return ngettext("%d point", "%d points", points) % points


def _best(scores: Collection[tuple[int | None, int]], names: dict[int, str]) -> list[str]:
    """A line for each of the best few scores, with those who share it."""
    ranks = scoring.ranks_by_points(points for _user_id, points in scores)
    by_points = defaultdict(list)
    for user_id, points in scores:
        if points and user_id in names:
            by_points[points].append(names[user_id])
    return [
        f"{ordinal(ranks[points])}, {_points(points)}: {_listed(by_points[points])}"
        for points in sorted(by_points, reverse=True)[:_SCORES_IN_RECAP]
    ]


def _listed(names: list[str], others: int = 0) -> str:
    shown = sorted(names, key=str.casefold)[:_NAMES_IN_A_LINE]
    more = len(names) - len(shown) + others
    return listed([*shown, ngettext("%d other", "%d others", more) % more] if more else shown)
