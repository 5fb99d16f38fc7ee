"""What a turn's figures amount to. Each sentence of a review rests on one of these."""

from enum import StrEnum
from typing import NamedTuple

from game.analysis.results import MOST_LISTED, ClueKind, Review, Turn

_EXCELLENT, _GOOD, _FAIR = 95, 85, 70  # The least skill for each.
_LUCKY, _UNLUCKY = 75, 25
_NOTABLE_RISK = 0.05
# Leaving one or two words is never bad luck, whatever else could have happened.
_FEWEST_FOR_BAD_LUCK = 3
_NOTABLE_RATIO = 1.25  # Between the words left and their average, before it is called luck.
_SPENT = {ClueKind.REUSED_GRAY, ClueKind.TOO_MANY, ClueKind.WRONG_PLACE}


class Verdict(StrEnum):
    """On the choice of a word, before its colours were seen."""

    SOLVED = "solved"  # It was the only answer left.
    REASONABLE = "reasonable"  # Sound, for someone who cannot know the list's answers.
    WASTED = "wasted"  # It could neither win nor help a later guess.
    RISKY = "risky"  # It loses notably more games than the coach's word.
    EXCELLENT = "excellent"
    GOOD = "good"
    FAIR = "fair"
    WEAK = "weak"


class Outcome(StrEnum):
    """On how the colours fell."""

    CERTAIN = "certain"  # Chance played no part.
    HIT = "hit"
    LOST_FLIP = "lost_flip"
    MISSED_LAST = "missed_last"  # The last guess could have won.
    LUCKY = "lucky"
    UNLUCKY = "unlucky"
    ORDINARY = "ordinary"


class Mistake(StrEnum):
    """Stored with games, so a value must stay the same between releases."""

    SLOW_START = "slow_start"
    COULD_NOT_WIN = "could_not_win"
    UNLIKELY_WORD = "unlikely_word"
    ONE_BY_ONE = "one_by_one"
    SPENT_LETTERS = "spent_letters"
    WEAK_SPLIT = "weak_split"


class Cause(StrEnum):
    TRAP = "trap"
    MISTAKE = "mistake"
    LUCK = "luck"
    NARROWED = "narrowed"


class KeyTurn(NamedTuple):
    turn: Turn
    cause: Cause


def is_fitting_try(turn: Turn) -> bool:
    """Whether an everyday word fitted the clues when few did, without being a listed answer."""
    is_blind = turn.number == 1 and not turn.hints
    is_few = turn.before.count <= MOST_LISTED
    return turn.unlisted_but_fits and turn.is_everyday and is_few and not is_blind


def is_clean_probe(turn: Turn) -> bool:
    """Whether a guess gave up its own chance, with good reason, to make the next one certain."""
    is_sure = not turn.played.can_win and turn.played.largest_group == 1 and turn.guesses_left > 1
    return is_sure and bool(turn.ignored) and turn.before.count > 2 and turn.skill >= _GOOD


def verdict_of(turn: Turn) -> Verdict:
    played = turn.played
    if turn.won and turn.before.count == 1:
        return Verdict.SOLVED
    if (
        is_fitting_try(turn)
        or turn.is_search_for_letters
        or (turn.lookalikes and turn.skill >= _GOOD)
    ):
        return Verdict.REASONABLE
    is_idle = not played.can_win and (played.groups == 1 or turn.guesses_left == 1)
    if is_idle and turn.ignored and not turn.lookalikes:
        return Verdict.WASTED
    extra_risk = (played.risk or 0) - (turn.coach.risk or 0)
    if extra_risk >= _NOTABLE_RISK and not turn.unlisted_but_fits:
        return Verdict.RISKY
    grades = (_EXCELLENT, Verdict.EXCELLENT), (_GOOD, Verdict.GOOD), (_FAIR, Verdict.FAIR)
    return next((verdict for least, verdict in grades if turn.skill >= least), Verdict.WEAK)


def is_sound(turn: Turn) -> bool:
    return verdict_of(turn) in (Verdict.EXCELLENT, Verdict.GOOD, Verdict.REASONABLE)


def outcome_of(turn: Turn) -> Outcome:
    played, left = turn.played, turn.after.count
    if not turn.has_luck:
        return Outcome.CERTAIN
    if turn.won:
        return Outcome.HIT
    if played.can_win and turn.before.count == 2:
        return Outcome.LOST_FLIP
    if turn.guesses_left == 1:
        return Outcome.MISSED_LAST
    if turn.luck >= _LUCKY and left * _NOTABLE_RATIO <= played.words_left_expected:
        return Outcome.LUCKY
    is_many = left >= max(_FEWEST_FOR_BAD_LUCK, played.words_left_expected * _NOTABLE_RATIO)
    return Outcome.UNLUCKY if turn.luck <= _UNLUCKY and is_many else Outcome.ORDINARY


def mistake_of(turn: Turn) -> Mistake | None:
    verdict, played, coach = verdict_of(turn), turn.played, turn.coach
    if verdict not in (Verdict.WEAK, Verdict.RISKY, Verdict.WASTED):
        return None
    is_few = turn.before.count <= MOST_LISTED
    if turn.number == 1 and not is_few:
        return Mistake.SLOW_START
    # With more words left, a guess that cannot win is sound if it splits them well.
    is_all_told = coach.largest_group == played.largest_group == 1
    is_time_to_win = coach.can_win and (
        is_all_told or turn.before.count <= 2 or turn.guesses_left == 1
    )
    if is_time_to_win and turn.ignored:
        return Mistake.COULD_NOT_WIN
    if is_time_to_win and turn.unlisted_but_fits and not turn.is_everyday:
        return Mistake.UNLIKELY_WORD
    if is_few and played.can_win and not coach.can_win:
        return Mistake.ONE_BY_ONE
    is_spent = any(clue.kind in _SPENT for clue in turn.ignored)
    return Mistake.SPENT_LETTERS if is_spent else Mistake.WEAK_SPLIT


def worst_mistake(review: Review) -> Turn | None:
    """A guess that won did no harm, however unwise it was."""
    mistaken = (turn for turn in review.turns if mistake_of(turn) and not turn.won)
    return min(mistaken, key=lambda turn: turn.skill, default=None)


def key_turn(review: Review) -> KeyTurn | None:
    """The turn that mattered most. What the player could have changed comes before luck."""
    trap, worst = review.trap, worst_mistake(review)
    if trap and (not worst or (trap.avoidable and not review.turns[-1].won)):
        return KeyTurn(review.turns[trap.turn - 1], Cause.TRAP)
    if worst:
        return KeyTurn(worst, Cause.MISTAKE)
    dull = Outcome.CERTAIN, Outcome.ORDINARY
    if chancy := [turn for turn in review.turns if outcome_of(turn) not in dull]:
        return KeyTurn(max(chancy, key=lambda turn: _swing(review, turn)), Cause.LUCK)
    best = max(review.turns, key=lambda turn: turn.bits_gained, default=None)
    return KeyTurn(best, Cause.NARROWED) if best and best.bits_gained else None


def _swing(review: Review, turn: Turn) -> float:
    """How far the colours moved the expected length of the game, in guesses."""
    following = review.turns[turn.number : turn.number + 1]
    to_come = following[0].coach.guesses_expected if following else not turn.won
    return abs(1 + to_come - turn.played.guesses_expected)
