"""The review page, for a game played here or elsewhere."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.current_player import current_player
from core import rate_limits
from game.analysis import Turn, judgements
from game.models import WordList
from game.services import Board, errors, own_board
from game.services.coach import advice, commentary, other_players, reviews, summaries, typed_games
from game.services.players import stats
from game.views import charts
from game.views.coach.group_pictures import picture_of
from game.views.common import is_htmx, whole_number
from game.views.list_choice import list_query

_TRY_FIELDS = ("turn", "word")


def review(request: HttpRequest, game_id: int) -> HttpResponse:
    board = own_board(player=current_player(request), game_id=game_id)
    if "word" in request.GET:
        count_review(request)
    return render_review(request, board)


def count_review(request: HttpRequest) -> None:
    """Limit the analyses that a visitor can ask for without playing a game."""
    rate_limits.count_use_in_worker("reviews_per_address", rate_limits.client_address(request))


def render_review(request: HttpRequest, board: Board, **extra: Any) -> HttpResponse:
    """With `turn` and `word` in the address, that word is tried too. htmx gets only its rating."""
    word_list = board.word_list
    context = {
        "board": board,
        "word_list": word_list,
        "direction": word_list.direction,
        "tried": _tried(request, board),
    }
    if context["tried"] and is_htmx(request):
        return render(request, "game/coach/partials/tried.html", context)
    report = reviews.review(board)
    key = judgements.key_turn(report)
    coach = Board(board.game, tuple(guess.word for guess in report.coach_game))
    context |= {
        "list_query": list_query(request, word_list),
        "review": report,
        "result": summaries.result(board, report),
        "notes": summaries.notes(board, report),
        "key": key,
        "key_heading": key and summaries.key_heading(key),
        "key_reason": key and summaries.key_reason(key, report, word_list),
        "own_rows": list(zip(board.rows, (t.after.count for t in report.turns), strict=True)),
        "coach_rows": list(zip(coach.rows, (g.words_left for g in report.coach_game), strict=True)),
        "turns": [_turn_context(turn, word_list) for turn in report.turns],
        "kept_fields": [item for item in request.GET.items() if item[0] not in _TRY_FIELDS],
    }
    return render(request, "game/coach/review.html", context | _others_context(board) | extra)


def _turn_context(turn: Turn, word_list: WordList) -> dict[str, Any]:
    compared = dict.fromkeys([turn.played, turn.coach]) if turn.before.count > 1 else {}
    return {
        "turn": turn,
        "verdict": judgements.verdict_of(turn),
        "is_sound": judgements.is_sound(turn),
        "label": commentary.label(turn),
        "luck": turn.luck if turn.has_luck else None,
        "hints": commentary.hints_before(turn, word_list),
        "comments": commentary.comments(turn, word_list),
        "advice": advice.advice(turn, word_list),
        "footnote": advice.footnote(turn, word_list),
        "ignored": [commentary.ignored_clue(clue, word_list) for clue in turn.ignored],
        "compared": [(guess, commentary.percent(guess.risk or 0)) for guess in compared],
        "has_risk": any(guess.risk for guess in compared),
        "pictures": [picture_of(guess, word_list) for guess in compared],
    }


def _tried(request: HttpRequest, board: Board) -> dict[str, Any] | None:
    number, typed = whole_number(request.GET.get("turn")), request.GET.get("word", "")
    if number is None:
        return None
    found: dict[str, Any] = {"number": number, "typed": typed}
    try:
        turn = reviews.try_word(board, number=number, typed=typed)
    except (errors.NotAWord, errors.BreaksHardMode) as refusal:
        return found | {"error": str(refusal)}
    word_list, word = board.word_list, turn.played.word
    is_answer = word == board.game.answer
    return found | {
        "turn": turn,
        "verdict": judgements.verdict_of(turn),
        "label": commentary.label(turn),
        "note": "" if is_answer else typed_games.note_on_unknown(word_list, [word]),
        "picture": turn.before.count > 1 and picture_of(turn.played, word_list),
    }


def _others_context(board: Board) -> dict[str, Any]:
    game, others = board.game, other_players.results(board)
    return {
        "others": others,
        "bars": others and charts.bars(others, game.guess_count if game.is_won else stats.LOST),
        "average": other_players.average_rating(board),
        "popular": other_players.popular_guesses(board),
        "batch": other_players.BATCH,
    }
