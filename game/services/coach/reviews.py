"""The coach's analysis of games."""

from collections.abc import Callable, Mapping
from functools import partial

from django.utils.translation import gettext as _

from core.work_pools import Result, WorkPool, release_connection
from game import analysis
from game.models import Game
from game.services.coach import typed_games
from game.services.coach.lexicons import lexicon_of
from game.services.errors import NotFound
from game.services.play.boards import Board

# One analysis at a time bounds a worker's memory, and leaves its other threads room to play.
_analysing = WorkPool("analysing", threads=1)


def review(board: Board) -> analysis.Review:
    _require_reviewable(board)
    game = board.game
    found, codes = _analyse(board, game.hint_turns, partial(analysis.review, hard=game.hard_mode))
    return codes.spell_review(found, [*board.words, game.answer])


def try_word(board: Board, *, number: int, typed: str) -> analysis.Turn:
    """Review another word in place of the guess with this number. It need not be in the list."""
    _require_reviewable(board)
    game = board.game
    if not 1 <= number <= len(board.words):
        raise NotFound(_("This game has no such guess."))
    word = typed_games.spelling(board.word_list, typed, game.folding)
    typed_games.require_legal(board, number, word)
    work = partial(analysis.try_word, hard=game.hard_mode, number=number)
    found, codes = _analyse(board, game.hint_turns, work, word=word)
    return codes.spell_turn(found, [word, *board.words, game.answer])


def words_left(board: Board) -> int | None:
    """The live count, for a practice game whose player has asked for it."""
    game = board.game
    if not (game.shows_words_left and game.is_free_practice) or game.is_over:
        return None
    # Older games did not store a hint's turn. Such a hint counts from the current turn.
    turns = {kind: game.hint_turns.get(kind, board.turn) for kind, _value in game.hints}
    return _analyse(board, turns, analysis.count_possible)[0]


def _require_reviewable(board: Board) -> None:
    board.require_over()
    if board.game.mode == Game.Mode.SET:
        raise NotFound(_("The coach does not review the games of a word set or a live round."))


def _analyse(
    board: Board, hint_turns: Mapping[str, int], work: Callable[..., Result], **words: str
) -> tuple[Result, analysis.WordCodes]:
    """Call `work` with the game, and with any further `words`, as the analysis reads them."""

    def load_and_work() -> tuple[Result, analysis.WordCodes]:
        game = board.game
        lexicon, codes = lexicon_of(board.word_list, game.folds)
        release_connection()
        guesses, answer = list(map(codes.encode, board.words)), codes.encode(game.answer)
        hints = analysis.TakenHints(hint_turns, codes.encode_vowels(board.vowels))
        coded = {name: codes.encode(word) for name, word in words.items()}
        found = work(lexicon, guesses, answer, hints=hints, max_guesses=game.max_guesses, **coded)
        return found, codes

    return _analysing.run(load_and_work)
