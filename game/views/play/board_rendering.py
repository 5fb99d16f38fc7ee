"""Draws a board: the whole page, or for htmx only the parts that a move changed."""

import json
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from django.forms import BaseForm
from django.forms.utils import flatatt
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from accounts.cookies import cookie_name
from accounts.current_player import ZONE_COOKIE, current_player
from game.models import Game
from game.rules.folding import folding_of
from game.rules.keyboards import keyboard_rows
from game.rules.languages import find_language
from game.rules.set_progress import Step
from game.services import Board
from game.services.coach import reviews
from game.services.groups.sets import set_play
from game.services.play import daily
from game.views.list_choice import list_query
from game.views.play import end_panel

_HELPED_COOKIE = cookie_name("helped")  # Set by the script once it has shown Help.


@dataclass(frozen=True)
class Reply:
    """The result of a move, for the page to show."""

    board: Board | None = None  # None where the board has not changed.
    played_turn: int | None = None  # Set for an accepted guess.
    notice: str = ""
    spoken: str = ""
    is_refusal: bool = False
    # A move that cannot be undone, which the notice asks the player to confirm.
    to_confirm: str = ""
    report_form: BaseForm | None = None  # Asks why the answer is poor.
    unknown_word: str = ""  # A refused word that the player may report.


def whole_page(
    request: HttpRequest, template: str, board: Board, context: dict[str, Any]
) -> HttpResponse:
    player = current_player(request)
    shown = {
        # Given even when empty, because a template is slow to find that a name is missing.
        "reply": Reply(),
        "swap": False,
        "draft": "",
        "yesterday": None,
        "asks_name": board.game.mode == Game.Mode.CHALLENGE
        and bool(board.game.challenge_id)
        and player.is_nameless,
        "keyboard": keyboard_rows(board.keyboard, player.keyboard_layout),
        "typing": _typing_rules(board.word_list.language, board.keyboard, board.game.folds),
        **_rows_from(1, board),
        "oldest_open_day": daily.oldest_open_day,
        "last_row": board.rows[-1] if board.rows else None,
        "is_newcomer": _HELPED_COOKIE not in request.COOKIES
        and not board.game.pk
        and not Game.objects.owned_by(player).exists(),
        # No zone cookie means no JavaScript. Each guess then loads a new page, which has to take
        # the focus again.
        "takes_focus": ZONE_COOKIE not in request.COOKIES and (board.words or "draft" in context),
    }
    return render(request, template, _board_context(request, board) | shown | context)


def changed_parts(request: HttpRequest, reply: Reply) -> HttpResponse:
    board, context = reply.board, {"reply": reply, "action": request.get_full_path(), "swap": True}
    if board is None:
        return render(request, "game/play/partials/notice_update.html", context)
    if reply.played_turn is None:
        context |= _rows_from(1, board) | {"letters": board.keyboard.replace(" ", "")}
    else:
        played = board.game.folding.fold("".join(board.words[reply.played_turn - 1 :]))
        letters = "".join(dict.fromkeys(played))
        context |= _rows_from(reply.played_turn, board) | {"blank_rows": None, "letters": letters}
    if reply.played_turn and not (board.is_done or board.game.shows_words_left):
        # An ordinary guess is the commonest request. Its reply has no form token, so it is rendered
        # without the request context, which is faster.
        context |= {"board": board, "word_list": board.word_list}
        return HttpResponse(render_to_string("game/play/partials/guess_update.html", context))
    return render(
        request, "game/play/partials/board_update.html", _board_context(request, board) | context
    )


@lru_cache(maxsize=64)
def _typing_rules(language: str, keyboard: str, folds: str) -> str:
    """The attributes that tell the script what a character with no key of its own types."""
    known, folding, keys = find_language(language), folding_of(folds), set(keyboard)
    # An apostrophe is typed even where it has no key, so that the refusal can name it.
    typed = {old: folding.fold(new) for old, new in known.read_as.items()}
    typed |= {old: new for old in [*folding.keys, "ς"] if (new := folding.fold(old)) in keys}
    rules = {
        "data-typed": {old: new for old, new in typed.items() if old not in keys},
        "data-finals": {key: form for key, form in known.final_forms.items() if form not in keys},
    }
    as_json = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))
    return flatatt({name: as_json(value) for name, value in rules.items() if value})


def _rows_from(turn: int, board: Board) -> dict[str, Any]:
    # Numbers are given as text, since a template is slow to localise them.
    played = [(str(number), row) for number, row in enumerate(board.rows, start=1)]
    return {"rows": played[turn - 1 :], "blank_rows": range(board.turn, board.game.max_guesses + 1)}


def _board_context(request: HttpRequest, board: Board) -> dict[str, Any]:
    context = {
        "board": board,
        "game": board.game,
        "word_list": board.word_list,
        "list_query": list_query(request, board.word_list),
        "words_left": reviews.words_left(board),
        "run": None,
    }
    if board.game.mode == Game.Mode.SET:
        return context | _set_context(request, board.game)
    return context | end_panel.result_context(request, board) if board.game.is_over else context


def _set_context(request: HttpRequest, game: Game) -> dict[str, Any]:
    """Where the word is in the player's run. A live game has none, nor has a deleted set's."""
    if game.live_word_id or not (word := game.challenge) or not word.word_set:
        return {}
    run = set_play.Run(word.word_set, current_player(request))
    place, size = run.progress.place_of(Step(word.token, game.attempt))
    return {"run": run, "place": place, "size": size}
