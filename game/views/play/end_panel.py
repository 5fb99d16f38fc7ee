"""The end panel of a game that counts in statistics."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _

from accounts.current_player import current_player, current_zone
from game.models import Game
from game.rules.streaks import is_milestone
from game.services import Board, errors, own_board
from game.services.groups import league_days
from game.services.play import daily
from game.services.players import stats
from game.services.words import lists
from game.views import charts
from game.views.common import is_htmx, today_of, whole_number
from game.views.play import speech

_COUNTED = {
    stats.Kind.DAILY: _("Your daily puzzles"),
    stats.Kind.ARCHIVE: _("Your archive games, not your daily streak"),
    stats.Kind.PRACTICE: _("Your practice games, not your daily streak"),
    stats.Kind.CHALLENGE: _("Your challenges, not your daily streak"),
    stats.Kind.SEEDED: _("Your seeded games, not your daily streak"),
}
_LOOKS_FOR_RATING = 10
_PRAISE = {1: _("Astonishing!"), 2: _("Brilliant!"), 3: _("Superb!"), 4: _("Well done!")}


def result_context(request: HttpRequest, board: Board) -> dict[str, Any]:
    """A whole page has the extras too. After a guess they come by a request of their own."""
    player, game, zone = current_player(request), board.game, current_zone(request)
    context = {
        "praise": _praise(game),
        "definition": lists.definition_of(board.word_list, game.answer),
        "share_text": board.share_text(high_contrast=player.high_contrast),
        "share_words": speech.share_in_words(board),
        "kind": stats.kind_of(game),
        "is_todays": game.mode == Game.Mode.DAILY and game.day >= daily.today(zone),
        "wait": daily.until_tomorrow(zone),
        "bars": None,
    }
    return context if is_htmx(request) else context | _extras_context(request, game)


def extras(request: HttpRequest, game_id: int) -> HttpResponse:
    """The player's figures and leagues."""
    board = own_board(player=current_player(request), game_id=game_id)
    board.require_over()
    game = board.game
    if game.mode == Game.Mode.SET:
        raise errors.NotFound(_("A set’s games count in no statistics."))
    return render(request, "game/play/partials/result_extras.html", _extras_context(request, game))


def rating(request: HttpRequest, game_id: int) -> HttpResponse:
    """The game's skill and luck, or while the coach is still at work, another look for them."""
    game = own_board(player=current_player(request), game_id=game_id).game
    context = {"game": game, "looks_left": whole_number(request.GET.get("looks"))}
    return render(request, "game/play/partials/rating.html", context)


def _extras_context(request: HttpRequest, game: Game) -> dict[str, Any]:
    player, kind = current_player(request), stats.kind_of(game)
    record = stats.player_record(player=player, word_list=game.word_list, kind=kind)
    return {
        "game": game,
        "kind": kind,
        "counted": _COUNTED[kind],
        "record": record,
        "milestone": _milestone(game, record),
        "bars": charts.bars(record.distribution, game.guess_count if game.is_won else stats.LOST),
        "places": league_days.places_of(player, game),
        "today": today_of(request),
        "looks_left": _LOOKS_FOR_RATING,
    }


def _praise(game: Game) -> object:
    if not game.is_won:
        return ""
    if 1 < game.guess_count == game.max_guesses:
        return _("Just in time!")
    return _PRAISE.get(game.guess_count, _("Got there!"))


def _milestone(game: Game, record: stats.Record) -> int | None:
    """The present streak, if it is a round one and this is one of its latest games."""
    is_recent_win = game.is_won and game.is_on_time and game.day >= daily.oldest_open_day()
    streak = record.streaks.current
    return streak if is_recent_win and is_milestone(streak) else None
