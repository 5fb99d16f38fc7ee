"""The coach's own game, in which it sees the colours but never the answer."""

from dataclasses import replace
from functools import partial

from game.analysis.feedback import GuessIndex, has_word, matching, pattern_of
from game.analysis.hard_mode import Requirements
from game.analysis.lexicon import Lexicon
from game.analysis.limits import OPENING, OWN_GAME
from game.analysis.opener import choose_opener
from game.analysis.position import Position

# The rows so far, each as its word and pattern.
History = tuple[tuple[str, int], ...]


def next_guess(lexicon: Lexicon, history: History, hard: bool, max_guesses: int) -> str | None:
    """Choose a guess, or return None if no word in the lexicon fits the colours."""
    choose = partial(_choose, lexicon, history, hard, max_guesses)
    return lexicon.cached_choice((history, hard, max_guesses), choose)


def play(lexicon: Lexicon, answer: str, hard: bool, max_guesses: int) -> list[str]:
    """If the lexicon lacks the answer, stop where only rare words are left to try in vain."""
    history: History = ()
    is_known = has_word(lexicon.words, answer)
    for _turn in range(max_guesses):
        guess = next_guess(lexicon, history, hard, max_guesses)
        if guess is None or not (is_known or has_word(lexicon.familiar, guess)):
            break
        history += ((guess, pattern_of(guess, answer)),)
        if guess == answer:
            break
    return [guess for guess, _ in history]


def _choose(lexicon: Lexicon, history: History, hard: bool, max_guesses: int) -> str | None:
    # Once every answer of the list is ruled out, any word that fits is worth a try.
    for words in lexicon.answers, lexicon.familiar, lexicon.words:
        for guess, pattern in history:
            words = matching(words, guess, pattern)
        if words.size:
            break
    else:
        return None
    if not history:
        limits = OPENING.for_length(lexicon.length)
        return choose_opener(Position(words, lexicon.guesses, max_guesses, hard, limits))
    required = Requirements.of(*history[-1]) if hard else Requirements((), "")
    limits = OWN_GAME.for_length(lexicon.length)
    left = max_guesses - len(history)
    position = Position(words, required.narrow(lexicon.guesses), left, hard, limits)
    choice = position.best_guess()
    if left > 1 and len(lexicon.rare_guesses) and (risk := position.forecast(choice).risk):
        # It plays a rare word only where that may save the game.
        legal = lexicon.words.take(required.met_by(lexicon.words), axis=1)
        wider = replace(position, guesses=GuessIndex.build(legal))
        if wider.forecast(rescue := wider.best_guess()).risk < risk:
            return rescue
    return choice
