"""What a player could know before each guess of a game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from game.analysis.feedback import (
    Letters,
    has_word,
    matching,
    pattern_of,
    patterns_of,
    with_word,
    without_word,
)
from game.analysis.hints import TakenHints
from game.analysis.ignored_clues import ignored_clues
from game.analysis.lexicon import Lexicon
from game.analysis.limits import REVIEW, REVIEW_HARD
from game.analysis.position import Position
from game.analysis.results import IgnoredClue
from game.rules.clues import gather_clues
from game.rules.colours import colour_rows


@dataclass(frozen=True)
class PlayedGame:
    guesses: Sequence[str]
    answer: str
    hard: bool
    hints: TakenHints
    max_guesses: int

    def __post_init__(self) -> None:
        if self.max_guesses < 1:
            raise ValueError("A game must allow at least one guess.")
        is_uneven = any(len(guess) != len(self.answer) for guess in self.guesses)
        if len(self.guesses) > self.max_guesses or is_uneven:
            raise ValueError(
                f"A game has at most {self.max_guesses} guesses, each as long as its answer."
            )

    def clues_in_order(self) -> Iterator[Callable[[Letters], Letters]]:
        """Give each row and each turn's hints as a function that keeps the words that fit."""
        for turn, guess in enumerate([*self.guesses, None], start=1):
            if turn in self.hints.turns.values():
                yield partial(self.hints.narrow, turn=turn, answer=self.answer)
            if guess:
                yield partial(matching, guess=guess, pattern=pattern_of(guess, self.answer))


@dataclass(frozen=True)
class Moment:
    lexicon: Lexicon
    game: PlayedGame
    number: int  # Of the guess that comes next.
    position: Position
    familiar: Letters  # The familiar words that fit the clues, whether they are answers or not.

    @property
    def earlier_guesses(self) -> list[str]:
        return list(self.game.guesses[: self.number - 1])

    def clues_ignored_by(self, word: str) -> tuple[IgnoredClue, ...]:
        answer, hints = self.game.answer, self.game.hints
        clues = gather_clues(colour_rows(self.earlier_guesses, answer))
        return tuple(ignored_clues(word, clues, hints.known_at(self.number, answer), hints.vowels))


def moments(lexicon: Lexicon, game: PlayedGame, at_start: Letters) -> Iterator[Moment]:
    answer, familiar = game.answer, lexicon.familiar
    limits = (REVIEW_HARD if game.hard else REVIEW).for_length(lexicon.length)
    is_unlisted = not has_word(lexicon.answers, answer)
    position = Position(at_start, lexicon.guesses, game.max_guesses, game.hard, limits, is_unlisted)
    for number, guess in enumerate(game.guesses, start=1):
        position = replace(position, answers=game.hints.narrow(position.answers, number, answer))
        familiar = game.hints.narrow(familiar, number, answer)
        yield Moment(lexicon, game, number, position, familiar)
        pattern = pattern_of(guess, answer)
        position = position.after(guess, pattern, patterns_of(guess, position.answers))
        familiar = matching(familiar, guess, pattern)


def possible_at_start(lexicon: Lexicon, game: PlayedGame) -> Letters:
    """Give the words that count as possible, which are usually the list's answers.

    An answer from outside the list is added last. If the clues rule out every listed answer, the
    familiar words that fitted at that point are added too, or any words on a list without
    frequencies. Without them, the answer would seem to have been the only choice.
    """
    if has_word(lexicon.answers, game.answer):
        return lexicon.answers
    listed = lexicon.answers
    fitting = lexicon.familiar if lexicon.has_frequencies else lexicon.words
    for narrow in game.clues_in_order():
        listed, fitting = narrow(listed), narrow(fitting)
        if not listed.size:
            counted = [lexicon.answers, without_word(fitting, game.answer)]
            return with_word(np.concatenate(counted, axis=1), game.answer)
    return with_word(lexicon.answers, game.answer)
