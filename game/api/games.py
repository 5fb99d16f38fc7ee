"""Starting and playing games."""

from typing import Any

from django.http import HttpResponse
from ninja import Query, Router, Schema, Status
from pydantic import Field

from accounts.api_common import PlayerRequest, problems, text, text_replies
from game import services
from game.api.schemas import GameReview, GameState, ResultName, Rows, result_of, rows_of
from game.api.words import WORD_BODY, word_in
from game.services.coach import other_players, reviews
from game.services.play import hints

router = Router(tags=["games"], by_alias=True)
_PROBLEMS = problems(401, 403, 404)


class Start(Schema):
    hard: bool = Field(False, description="Play in hard mode")
    list: str = Field("", description="The slug of a word list; the site's default if empty")

    def arguments(self, request: PlayerRequest) -> dict[str, Any]:
        word_list = services.find_list(self.list)
        return {"player": request.auth, "word_list": word_list, "hard_mode": self.hard}


class Move(Schema):
    turn: int | None = Field(None, ge=1, description="The turn that this guess should be, from 1")


@router.post("game", response={200: int} | _PROBLEMS)
def new_game(request: PlayerRequest, start: Query[Start]) -> int:
    """Start a game on a random word, and return its id."""
    return services.start_practice(**start.arguments(request)).pk


@router.post("game/seed", response={200: int} | _PROBLEMS, openapi_extra=WORD_BODY)
def seeded_game(request: PlayerRequest, start: Query[Start]) -> int:
    """Start a game whose answer is the body, and return its id."""
    return services.start_seeded(answer=word_in(request), **start.arguments(request)).pk


@router.post("game/daily", response={200: int} | _PROBLEMS)
def daily_game(request: PlayerRequest, start: Query[Start]) -> int:
    """Return the id of your game of today's puzzle, starting it if need be."""
    return services.start_daily(**start.arguments(request)).pk


@router.get("game/{int:game_id}", response={200: GameState} | _PROBLEMS)
def state(request: PlayerRequest, game_id: int) -> GameState:
    """The whole game. `answer` and `share` are null until it is over."""
    board = services.own_board(player=request.auth, game_id=game_id)
    return GameState.of(board, high_contrast=request.auth.high_contrast)


@router.post(
    "game/{int:game_id}/word",
    response={201: Rows} | problems(401, 403, 404, 409),
    openapi_extra=WORD_BODY,
)
def guess(request: PlayerRequest, game_id: int, move: Query[Move]) -> Status[Rows]:
    """Play the body, and return all rows so far. With `turn`, from 1, a retry is harmless."""
    word = word_in(request)
    board = services.submit_guess(player=request.auth, game_id=game_id, word=word, turn=move.turn)
    return Status(201, rows_of(board))


@router.get("game/{int:game_id}/guesses", response={200: Rows} | _PROBLEMS)
def guesses(request: PlayerRequest, game_id: int) -> Rows:
    return rows_of(services.own_board(player=request.auth, game_id=game_id))


@router.get("game/{int:game_id}/result", response={200: ResultName} | _PROBLEMS)
def result(request: PlayerRequest, game_id: int) -> ResultName:
    return result_of(services.own_board(player=request.auth, game_id=game_id))


@router.get("game/{int:game_id}/hint", response={200: list[str]} | _PROBLEMS)
def hint(request: PlayerRequest, game_id: int) -> list[str]:
    """One hint the first time, and all three after that."""
    board = services.take_hint(player=request.auth, game_id=game_id)
    return hints.every_hint(board) if board.game.is_over else board.hints


@router.get(
    "game/{int:game_id}/answer",
    response=_PROBLEMS,
    openapi_extra=text_replies({200: "The word in capitals"}),
)
def answer(request: PlayerRequest, game_id: int) -> HttpResponse:
    """The answer of a finished game."""
    return text(services.own_board(player=request.auth, game_id=game_id).answer)


@router.get("game/{int:game_id}/review", response={200: GameReview} | _PROBLEMS)
def review(request: PlayerRequest, game_id: int) -> GameReview:
    """The coach's review of a finished game. Possible words are listed when they are few."""
    board = services.own_board(player=request.auth, game_id=game_id)
    return GameReview.of(reviews.review(board), board, other_players.results(board))
