"""A player cannot know which words are the list's answers, so skill must not depend on that."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.analysis import ratings
from game.analysis.feedback import decode_all, encode, has_word
from game.analysis.moments import Moment
from game.analysis.results import MOST_LISTED


class FairSkill(NamedTuple):
    skill: int
    # The familiar words outside the answers that were counted to reach it, other than the guess.
    lookalikes: tuple[str, ...] = ()


def is_everyday(moment: Moment, word: str) -> bool:
    """On a list without frequencies, any word gets the benefit of the doubt."""
    return not moment.lexicon.has_frequencies or has_word(moment.lexicon.familiar, word)


def fair_skill(moment: Moment, guess: str, skill: int, unlisted_but_fits: bool) -> FairSkill:
    """Rate the guess again as if more words were answers, and keep the highest skill."""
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
    wider = replace(moment.position, answers=answers, last_answer_is_unlisted=False)
    best = wider.forecast(wider.best_guess())
    return ratings.skill(wider.forecast(guess), best)
