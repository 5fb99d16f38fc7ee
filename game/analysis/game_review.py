"""The review of a whole game, of one other word in it, and the count of words left."""

from collections.abc import Sequence
from itertools import islice, pairwise

from game.analysis import coach
from game.analysis.feedback import has_word, matching, pattern_of
from game.analysis.hints import NO_HINTS, TakenHints
from game.analysis.lexicon import Lexicon
from game.analysis.moments import Moment, PlayedGame, moments, possible_at_start
from game.analysis.position import DEFAULT_MAX_GUESSES
from game.analysis.ratings import MAX_RATING
from game.analysis.results import CoachGuess, Review, Trap, Turn
from game.analysis.turn_review import review_turn


def count_possible(
    lexicon: Lexicon,
    guesses: Sequence[str],
    answer: str,
    hints: TakenHints = NO_HINTS,
    *,
    max_guesses: int = DEFAULT_MAX_GUESSES,
) -> int:
    """Count the answers that fit the colours and hints so far. The game's own always counts."""
    game = PlayedGame(guesses, answer, False, hints, max_guesses)
    words = possible_at_start(_lexicon_for(lexicon, answer), game)
    for narrow in game.clues_in_order():
        words = narrow(words)
    return int(words.shape[1])


def review(
    lexicon: Lexicon,
    guesses: Sequence[str],
    answer: str,
    hard: bool = False,
    hints: TakenHints = NO_HINTS,
    *,
    max_guesses: int = DEFAULT_MAX_GUESSES,
) -> Review:
    """Review a game. Neither the guesses nor the answer need be in the lexicon."""
    game = PlayedGame(guesses, answer, hard, hints, max_guesses)
    lexicon = _lexicon_for(lexicon, answer)
    at_start = possible_at_start(lexicon, game)
    own_guesses = coach.play(lexicon, answer, hard, max_guesses)
    turns = [
        review_turn(moment, guess, _choice(moment, own_guesses))
        for moment, guess in zip(moments(lexicon, game, at_start), guesses, strict=True)
    ]
    words, coach_game = at_start, []
    for guess in own_guesses:
        words = matching(words, guess, pattern_of(guess, answer))
        coach_game.append(CoachGuess(guess, words.shape[1]))
    return Review(
        turns=tuple(turns),
        trap=_find_trap(turns),
        list_has_answers=lexicon.has_answers,
        answer_is_listed=has_word(lexicon.answers, answer),
        coach_game=tuple(coach_game),
        coach_won=answer in own_guesses,
        words_at_start=at_start.shape[1],
    )


def try_word(
    lexicon: Lexicon,
    guesses: Sequence[str],
    answer: str,
    hard: bool = False,
    hints: TakenHints = NO_HINTS,
    *,
    max_guesses: int = DEFAULT_MAX_GUESSES,
    number: int,
    word: str,
) -> Turn:
    """Review a word as if it had been played in place of the guess with this number."""
    if not 1 <= number <= len(guesses) or len(word) != len(answer):
        raise ValueError("A word is tried in place of a guess, and is as long as the answer.")
    # With an answer from outside the list, the guesses decide which words count as possible.
    tried = [*guesses[: number - 1], word, *guesses[number:]]
    game = PlayedGame(tried, answer, hard, hints, max_guesses)
    lexicon = _lexicon_for(lexicon, answer)
    moment = next(
        islice(moments(lexicon, game, possible_at_start(lexicon, game)), number - 1, None)
    )
    own_guesses = coach.play(lexicon, answer, hard, max_guesses)
    return review_turn(moment, word, _choice(moment, own_guesses))


def _lexicon_for(lexicon: Lexicon, answer: str) -> Lexicon:
    """Use an empty lexicon if the list has no words of the answer's length."""
    return lexicon if lexicon.length == len(answer) else Lexicon([], [], len(answer))


def _choice(moment: Moment, own_guesses: list[str]) -> str:
    """While the player keeps to the coach's own game, its next move is already known."""
    game, done = moment.game, moment.number - 1
    if (
        moment.position.size > 2
        and done < len(own_guesses)
        and own_guesses[:done] == moment.earlier_guesses
        and not game.hints.known_at(moment.number, game.answer)
        and has_word(moment.lexicon.familiar, own_guesses[done])
    ):
        return own_guesses[done]
    return moment.position.best_guess()


def _find_trap(turns: list[Turn]) -> Trap | None:
    """Find the guess that led into the last run of turns that were down to chance."""
    for turn, following in reversed(list(pairwise(turns))):
        if following.down_to_chance and not turn.down_to_chance:
            if not turns[-1].played.can_win:
                return None  # The last guess could not have won, so chance did not decide the game.
            was_riskier = (turn.played.risk or 0) > (turn.coach.risk or 0)
            return Trap(turn.number, avoidable=was_riskier and turn.skill < MAX_RATING)
    return None
