"""The review of a single guess."""

from dataclasses import replace
from math import log2

import numpy as np

from game.analysis import ratings
from game.analysis.fairness import fair_skill, is_everyday, is_search_for_letters
from game.analysis.feedback import (
    Letters,
    decode_all,
    group_sizes,
    has_word,
    pattern_of,
    patterns_of,
    winning_pattern,
)
from game.analysis.moments import Moment
from game.analysis.position import Forecast, Position
from game.analysis.rare_words import better_rare_word
from game.analysis.results import MOST_LISTED, GuessStats, PossibleWords, Reason, Turn
from game.analysis.splits import shown_groups

# A smaller risk than this is not worth calling a matter of chance.
_DOWN_TO_CHANCE_RISK = 0.05


def review_turn(moment: Moment, guess: str, choice: str) -> Turn:
    """Compare the guess with the coach's choice."""
    position, number = moment.position, moment.number
    answer, hints = moment.game.answer, moment.game.hints
    best = position.forecast(choice)
    forecast = best if guess == choice else position.forecast(guess)
    is_rival = forecast <= best and _replaces_coach_choice(moment, guess, choice, forecast == best)
    if is_rival:
        choice, best = guess, forecast
    played = _guess_stats(position, guess, forecast, answer)
    coach = played if choice == guess else _guess_stats(position, choice, best, answer)

    ignored = moment.clues_ignored_by(guess)
    unlisted_but_fits = not ignored and not played.can_win
    plain_skill = ratings.skill(forecast, best)
    skill, lookalikes = fair_skill(moment, guess, plain_skill, unlisted_but_fits)
    rare = better_rare_word(moment, min(best, forecast))

    pattern, patterns = pattern_of(guess, answer), patterns_of(guess, position.answers)
    sizes = group_sizes(patterns)
    return Turn(
        number=number,
        guesses_left=position.guesses_left,
        before=_possible_words(position.answers),
        hints=tuple(h for h in hints.known_at(number, answer) if hints.turns[h.kind] == number),
        after=_possible_words(position.answers[:, patterns == pattern]),
        played=played,
        won=guess == answer,
        bits_gained=log2(position.size / sizes[pattern]),
        skill=skill,
        skill_among_answers=plain_skill,
        luck=ratings.luck(
            sizes, pattern, winning_pattern(len(guess)), is_last=position.guesses_left == 1
        ),
        coach=coach,
        reason=_reason(position, number, coach, played, is_rival=is_rival),
        rare=rare and _guess_stats(position, *rare, answer),
        ignored=ignored,
        unlisted_but_fits=unlisted_but_fits,
        is_everyday=is_everyday(moment, guess),
        lookalikes=lookalikes,
        is_search_for_letters=is_search_for_letters(moment, guess),
        down_to_chance=min(best, forecast).risk >= _DOWN_TO_CHANCE_RISK,
    )


def _replaces_coach_choice(moment: Moment, guess: str, choice: str, tied: bool) -> bool:
    """Decide whether a guess that is at least as good as the coach's becomes its choice."""
    position = moment.position
    if guess == choice or not has_word(position.guesses.words, guess):
        return False
    if not tied:
        return True

    def tie_break(word: str) -> tuple[bool, bool]:
        return has_word(position.answers, word), has_word(moment.lexicon.answers, word)

    return tie_break(guess) >= tie_break(choice)


def _guess_stats(position: Position, word: str, forecast: Forecast, answer: str) -> GuessStats:
    patterns = patterns_of(word, position.answers)
    sizes = group_sizes(patterns)
    risk_without_probes = None
    if position.size <= MOST_LISTED:
        risk_without_probes = 0.0
        if max(sizes.values()) >= position.guesses_left:
            no_probes = replace(position, guesses=position.guesses.take(np.arange(0)))
            risk_without_probes = no_probes.forecast(word).risk
    return GuessStats(
        word=word,
        can_win=winning_pattern(len(word)) in sizes,
        bits_expected=ratings.bits_expected(sizes),
        sizes=tuple(sorted(sizes.values(), reverse=True)),
        shown_groups=shown_groups(position.answers, patterns, sizes, pattern_of(word, answer)),
        guesses_expected=forecast.guesses,
        risk=forecast.risk if position.knows_risk else None,
        risk_without_probes=risk_without_probes,
    )


def _possible_words(words: Letters) -> PossibleWords:
    count = words.shape[1]
    return PossibleWords(count, tuple(sorted(decode_all(words))) if count <= MOST_LISTED else ())


def _reason(
    position: Position, number: int, coach: GuessStats, played: GuessStats, *, is_rival: bool
) -> Reason:
    if position.size == 1:
        return Reason.ONLY_WORD
    if position.guesses_left == 1:
        return Reason.LAST_GUESS
    if position.size == 2:
        return Reason.ONE_OF_TWO
    if number == 1 and is_rival:
        is_estimate = position.hard and played.risk is None
        return Reason.RIVAL_HARD_OPENER if is_estimate else Reason.RIVAL_OPENER
    if coach.largest_group == 1:
        return Reason.WINS_OR_SEPARATES if coach.can_win else Reason.SEPARATES_ALL
    if coach.risk:
        return Reason.BEST_ODDS
    if played.risk:
        return Reason.SURE_WIN
    if number == 1:
        return Reason.HARD_OPENER if position.hard else Reason.OPENER
    return Reason.NARROWS_AND_MAY_WIN if coach.can_win else Reason.NARROWS_MOST
