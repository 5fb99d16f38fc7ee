"""How everyone else did on a daily puzzle, told so that nobody can be singled out."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import Avg, Count, Q

from game.models import Game, Guess, Word, WordList
from game.models.games import GameQuerySet
from game.rules.scoring import percentage
from game.services.play.boards import Board
from game.services.players import stats
from game.services.words import mature_words

# Guesses are counted in whole batches of games, so a reload never shows what one player guessed.
BATCH = 10
_FEWEST = 3  # Behind an average, or a word that is named.
_MOST_COUNTED = 1_000
_WORDS_PER_TURN = 3


class AverageRating(NamedTuple):
    players: int
    skill: float
    luck: float


class PopularGuesses(NamedTuple):
    players: int
    # For each turn that has any, its words with the percentage of players who chose them.
    by_turn: dict[int, list[tuple[str, int]]]


def results(board: Board) -> stats.Distribution | None:
    games = _same_puzzle(board)
    return None if games is None else stats.distribution_of(games.exclude(pk=board.game.pk))


def average_rating(board: Board) -> AverageRating | None:
    if (games := _same_puzzle(board)) is None:
        return None
    found = games.exclude(pk=board.game.pk).aggregate(
        players=Count("skill"), skill=Avg("skill"), luck=Avg("luck")
    )
    return AverageRating(**found) if found["players"] >= _FEWEST else None


def popular_guesses(board: Board) -> PopularGuesses | None:
    """Everyone sees the same figures, with their own game in them, so comparing reveals nothing."""
    if (games := _same_puzzle(board)) is None:
        return None
    ids = list(games.order_by("finished_at", "pk").values_list("pk", flat=True)[:_MOST_COUNTED])
    players = len(ids) // BATCH * BATCH
    guesses = Guess.objects.filter(game__in=ids[:players]).exclude(word=board.game.answer)
    counted = guesses.values_list("turn", "word").annotate(players=Count("*"))
    rows = counted.filter(players__gte=_FEWEST).order_by("turn", "-players", "word")
    unfit = _unfit(board.word_list, {word for _turn, word, _count in rows})
    by_turn = defaultdict[int, list[tuple[str, int]]](list)
    for turn, word, count in rows:
        if word not in unfit and len(by_turn[turn]) < _WORDS_PER_TURN:
            by_turn[turn].append((word, percentage(count, players)))
    return PopularGuesses(players, dict(by_turn))


def _same_puzzle(board: Board) -> GameQuerySet | None:
    board.require_over()
    game = board.game
    if game.puzzle_id is None:
        return None
    return Game.objects.filter(puzzle=game.puzzle_id, answer=game.answer).finished()


def _unfit(word_list: WordList, words: set[str]) -> set[str]:
    """Players may guess a blocked word, but the site never repeats it to others."""
    unwanted = Q(is_blocked=True)
    if word_list.for_children:
        unwanted |= mature_words.condition(word_list)
    rows = Word.objects.filter(word_list__in=[word_list.pk, word_list.guesses_from_id])
    return set(rows.filter(unwanted, text__in=words).values_list("text", flat=True))
