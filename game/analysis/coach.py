"""The coach as a player, who sees the colours and never the answer."""

from functools import partial

from game.analysis.effort import OPENING, OWN_GAME
from game.analysis.feedback import matching, pattern_of
from game.analysis.hard_mode import Demand
from game.analysis.lexicon import Lexicon
from game.analysis.opener import choose_opener
from game.analysis.position import Position
from game.rules import MAX_GUESSES

# The rows so far, each as its word and pattern.
History = tuple[tuple[str, int], ...]


def next_guess(lexicon: Lexicon, history: History, hard: bool) -> str | None:
    """Choose a guess, unless no word that the coach knows fits the colours."""
    return lexicon.remember((history, hard), partial(_choose, lexicon, history, hard))


def play(lexicon: Lexicon, answer: str, hard: bool) -> list[str]:
    history: History = ()
    while len(history) < MAX_GUESSES and (guess := next_guess(lexicon, history, hard)):
        history += ((guess, pattern_of(guess, answer)),)
        if guess == answer:
            break
    return [guess for guess, _ in history]


def _choose(lexicon: Lexicon, history: History, hard: bool) -> str | None:
    # Once every answer of the list is ruled out, any word that fits is worth a try.
    for words in lexicon.answers, lexicon.words:
        for guess, pattern in history:
            words = matching(words, guess, pattern)
        if words.size:
            break
    else:
        return None
    if not history:
        return choose_opener(Position(words, lexicon.guesses, MAX_GUESSES, hard, OPENING))
    guesses = Demand.of(*history[-1]).narrow(lexicon.guesses) if hard else lexicon.guesses
    return Position(words, guesses, MAX_GUESSES - len(history), hard, OWN_GAME).best_guess()
