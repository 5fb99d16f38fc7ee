"""How a league's members did on one day."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.models import Player, display_name_of
from game.models import Game, Guess, League, WordList
from game.rules import calendar, scoring
from game.rules.colours import Colour
from game.rules.folding import alphabetical
from game.services.errors import NotFound
from game.services.groups import league_games, leagues, seasons
from game.services.play.boards import Board

# The list and answer of each puzzle of a day that a viewer has finished. A list has two answers on
# a day if one was withdrawn, so the list alone is not enough.
KnownAnswers = frozenset[tuple[int, str]]


class MemberDay(NamedTuple):
    user_id: int
    name: str
    game_id: int | None


class MemberResult(NamedTuple):
    user_id: int
    name: str
    game: Game
    board: Board | None  # None unless the viewer may see its words.
    colours: list[Sequence[Colour]]  # In place of the words, for a game in another language.


class DayPlace(NamedTuple):
    league: League
    rank: int
    finishers: int


def require_day(league: League, day: int, today: int) -> None:
    if not league.first_day <= day <= today:
        raise NotFound(_("This league has no such day, or it has not begun where you are."))


def members_day(*, league: League, day: int) -> list[MemberDay]:
    """Every active member, best first. Those who have not begun come last, by name."""
    games = league_games.day_games(league, day)
    rows = list(games.values_list("player", "pk", "result", "guess_count"))
    game_ids = {player: pk for player, pk, _result, _guesses in rows}
    places: dict[int | None, tuple[int, ...]] = {
        pk: (result == Game.Result.PLAYING, result != Game.Result.WON, guesses)
        for _player, pk, result, guesses in rows
    }
    # Joining shows a member's games of that month, and none from before it.
    joined_by = seasons.month_end(calendar.month_of(day))
    active = league.memberships.filter(user__is_active=True, joined_at__lt=joined_by)
    named = active.values_list("user", "user__player", display_name_of("user"))
    members = [MemberDay(user_id, name, game_ids.get(player)) for user_id, player, name in named]
    return sorted(
        members,
        key=lambda each: (not each.game_id, places.get(each.game_id, ()), alphabetical(each.name)),
    )


def day_points(league: League, day: int) -> dict[int, int]:
    """The points of each active member who has finished that day's puzzle on time, by user id."""
    season = seasons.season_of(league, calendar.month_of(day))
    games = league_games.day_games(league, day).ranked().filter(player__user__is_active=True)
    return {
        user_id: season.score(points, hard_mode=hard)
        for user_id, points, hard in games.values_list("player__user", "points", "hard_mode")
    }


def places_of(player: Player, game: Game) -> list[DayPlace]:
    """Where a finished game stands in each league in which it counts, the busiest first."""
    if player.user is None or game.points is None:
        return []
    places, month = [], calendar.month_of(game.day)
    for membership in player.user.memberships.select_related("league__word_list"):
        league = membership.league
        if (
            game.day >= leagues.first_day_of(membership)
            and league_games.list_of(league, membership.user_id, month) == game.word_list
            and membership.user_id in (points := day_points(league, game.day))
        ):
            rank = scoring.ranks_by_points(points.values())[points[membership.user_id]]
            places.append(DayPlace(league, rank, len(points)))
    return sorted(places, key=lambda place: (-place.finishers, alphabetical(place.league.name)))


def known_answers(player: Player, league: League, day: int) -> KnownAnswers:
    own = league_games.games_on_any_list(league).owned_by(player).filter(day=day)
    return frozenset(own.finished().values_list("word_list", "answer"))


def results_of(
    members: Sequence[MemberDay], *, league: League, known: KnownAnswers
) -> list[MemberResult]:
    """Fetch these members' games. One that has been deleted meanwhile is left out."""
    games = Game.objects.in_bulk([each.game_id for each in members])
    others = {game.word_list_id for game in games.values()} - {league.word_list_id}
    lists = WordList.objects.in_bulk(others) | {league.word_list_id: league.word_list}
    for game in games.values():
        game.word_list = lists[game.word_list_id]
    words: dict[int, list[str]] = {pk: [] for pk, game in games.items() if game.is_over and known}
    for game_id, word in Guess.objects.filter(game__in=words).values_list("game", "word"):
        words[game_id].append(word)
    known_lists = {list_id for list_id, _answer in known}

    def result(member: MemberDay, game: Game) -> MemberResult:
        board = Board(game, tuple(words.get(game.pk, ())))
        if game.is_over and (game.word_list_id, game.answer) in known:
            return MemberResult(member.user_id, member.name, game, board, [])
        rows = [] if game.word_list_id in known_lists else board.rows
        return MemberResult(member.user_id, member.name, game, None, [row.colours for row in rows])

    return [result(each, games[each.game_id]) for each in members if each.game_id in games]
