"""The shapes of the API's replies."""

from datetime import datetime
from typing import Literal

from accounts.api_common import CamelSchema
from game.analysis import Review, Turn
from game.models import Game
from game.rules.colours import Colour
from game.services import Board
from game.services.coach import advice, commentary, summaries
from game.services.players.stats import Distribution

ColourName = Literal["GREEN", "YELLOW", "GRAY"]
ResultName = Literal["IN_PROGRESS", "WIN", "LOSE"]
Rows = list[list[ColourName]]

_COLOURS: dict[Colour, ColourName] = {
    Colour.CORRECT: "GREEN",
    Colour.PRESENT: "YELLOW",
    Colour.ABSENT: "GRAY",
}
_RESULTS: dict[str, ResultName] = {
    Game.Result.PLAYING: "IN_PROGRESS",
    Game.Result.WON: "WIN",
    Game.Result.LOST: "LOSE",
}


def rows_of(board: Board) -> Rows:
    return [[_COLOURS[colour] for colour in row.colours] for row in board.rows]


def result_of(board: Board) -> ResultName:
    return _RESULTS[board.game.result]


def wins_of(distribution: Distribution) -> dict[str, int]:
    return {str(guesses): games for guesses, games in distribution.wins.items()}


class GameState(CamelSchema):
    id: int
    mode: Literal["daily", "practice", "challenge", "seeded", "set"]
    puzzle: int | None
    word_list: str
    length: int
    max_guesses: int
    hard: bool
    words: list[str]
    colours: Rows
    keyboard: dict[str, ColourName]
    hints: list[str]
    result: ResultName
    answer: str | None
    share: str | None

    @classmethod
    def of(cls, board: Board, *, high_contrast: bool) -> "GameState":
        game, capitals = board.game, board.capitals
        return cls(
            id=game.pk,
            mode=game.mode,  # type: ignore[arg-type]
            puzzle=game.day if game.mode == Game.Mode.DAILY else None,
            word_list=board.word_list.slug,
            length=game.length,
            max_guesses=game.max_guesses,
            hard=game.hard_mode,
            words=[capitals(word) for word in board.words],
            colours=rows_of(board),
            keyboard={capitals(key): _COLOURS[colour] for key, colour in board.keys.items()},
            hints=board.hints,
            result=result_of(board),
            answer=board.answer if game.is_over else None,
            share=board.share_text(high_contrast=high_contrast) if game.is_over else None,
        )


class ReviewedGuess(CamelSchema):
    word: str
    words_before: int
    words_after: int
    possible_before: list[str]
    possible_after: list[str]
    bits_expected: float
    bits_gained: float
    skill: int
    luck: int
    coach_word: str
    coach_bits_expected: float
    coach_reason: str
    ignored_clues: list[str]
    down_to_chance: bool
    comments: list[str]

    @classmethod
    def of(cls, turn: Turn, board: Board) -> "ReviewedGuess":
        word_list, capitals = board.word_list, board.capitals
        return cls(
            word=capitals(turn.played.word),
            words_before=turn.before.count,
            words_after=turn.after.count,
            possible_before=[capitals(word) for word in turn.before.words],
            possible_after=[capitals(word) for word in turn.after.words],
            bits_expected=round(turn.played.bits_expected, 3),
            bits_gained=round(turn.bits_gained, 3),
            skill=turn.skill,
            luck=turn.luck,
            coach_word=capitals(turn.coach.word),
            coach_bits_expected=round(turn.coach.bits_expected, 3),
            coach_reason=advice.reason(turn),
            ignored_clues=[commentary.ignored_clue(clue, word_list) for clue in turn.ignored],
            down_to_chance=turn.down_to_chance,
            comments=commentary.comments(turn, word_list),
        )


class OtherPlayers(CamelSchema):
    played: int
    won: int
    guess_distribution: dict[str, int]


class GameReview(CamelSchema):
    answer: str
    summary: list[str]
    skill: int
    luck: int
    guesses: list[ReviewedGuess]
    trap_turn: int | None
    coach_game: list[str]
    others: OtherPlayers | None

    @classmethod
    def of(cls, review: Review, board: Board, others: Distribution | None) -> "GameReview":
        return cls(
            answer=board.answer,
            summary=summaries.summary(board, review),
            skill=review.skill,
            luck=review.luck,
            guesses=[ReviewedGuess.of(turn, board) for turn in review.turns],
            trap_turn=review.trap.turn if review.trap else None,
            coach_game=[board.capitals(guess.word) for guess in review.coach_game],
            others=OtherPlayers(
                played=others.played, won=others.won, guess_distribution=wins_of(others)
            )
            if others
            else None,
        )


class PastGame(CamelSchema):
    date_time_played: datetime
    outcome: bool
    number_of_guesses: int


class Statistics(CamelSchema):
    total_tries: int
    total_wins: int
    percentage_success_rate: int
    current_winning_streak: int
    best_winning_streak: int
    guess_distribution: dict[str, int]


class Leader(CamelSchema):
    name: str
    country_name: str
    total_tries: int
    success_rate: int
