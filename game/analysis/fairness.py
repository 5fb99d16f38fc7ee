"""A player cannot know which words are the list's answers, so skill must not depend on that."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.analysis import ratings
from game.analysis.feedback import decode_all, encode, group_sizes, has_word, patterns_of
from game.analysis.moments import Moment
from game.analysis.results import MOST_LISTED


class FairSkill(NamedTuple):
    skill: int
    # The familiar words outside the answers that were counted to reach it, other than the guess.
    lookalikes: tuple[str, ...] = ()


def is_everyday(moment: Moment, word: str) -> bool:
    """Any word gets the benefit of the doubt without frequencies, or if the answer is rare too."""
    familiar = moment.lexicon.familiar
    is_doubtful = not moment.lexicon.has_frequencies or not has_word(familiar, moment.game.answer)
    return is_doubtful or has_word(familiar, word)


def is_search_for_letters(moment: Moment, guess: str) -> bool:
    """Whether a guess tried new letters when nothing fitted but an answer that few would know."""
    position, answer = moment.position, moment.game.answer
    if position.size > 1 or position.guesses_left == 1 or has_word(moment.lexicon.familiar, answer):
        return False
    return guess != answer and not set("".join(moment.earlier_guesses)).issuperset(guess)


def fair_skill(moment: Moment, guess: str, skill: int, unlisted_but_fits: bool) -> FairSkill:
    """Rate the guess again as if more words were answers, and keep the highest skill."""
    if is_search_for_letters(moment, guess):
        return FairSkill(ratings.MAX_RATING)
    found = FairSkill(skill)
    if skill == ratings.MAX_RATING or not moment.position.is_searched:
        return found
    itself = [guess] * unlisted_but_fits
    # A rare word that fits is possible but unlikely, so it gains only half.
    share = 0.5 if unlisted_but_fits and not is_everyday(moment, guess) else 1
    lookalikes = _lookalikes(moment, guess)
    for others in dict.fromkeys([(), lookalikes]):
        if (others or itself) and found.skill < ratings.MAX_RATING:
            gain = _skill_among(moment, guess, [*others, *itself]) - skill
            if (raised := skill + round(share * gain)) > found.skill:
                found = FairSkill(raised, others)
    return found


def _lookalikes(moment: Moment, guess: str) -> tuple[str, ...]:
    """Only while the words that fit are few enough for a player to think of them all."""
    if moment.familiar.shape[1] > MOST_LISTED:
        return ()
    counted = {guess, *decode_all(moment.position.answers)}
    return tuple(word for word in decode_all(moment.familiar) if word not in counted)


def _skill_among(moment: Moment, guess: str, further: list[str]) -> int:
    answers = np.concatenate([moment.position.answers, encode(further, len(guess))], axis=1)
    if len(group_sizes(patterns_of(guess, answers))) == 1:
        return 0  # It tells none of these apart either.
    wider = replace(moment.position, answers=answers, last_answer_is_unlisted=False)
    best = wider.forecast(wider.best_guess())
    return ratings.skill(wider.forecast(guess), best)
