"""The rare word that would have done better than the coach's familiar one."""

from dataclasses import replace

from game.analysis.feedback import pattern_of
from game.analysis.hard_mode import Requirements
from game.analysis.moments import Moment
from game.analysis.position import Forecast

# A smaller saving, in guesses on average, is not worth a footnote.
WORTHWHILE_SAVING = 0.05
# A word that cannot be the answer needs two guesses at best.
_BEST_FOR_A_PROBE = Forecast(risk=0, guesses=2)
_RANKING_PAIRS = 40_000


def better_rare_word(moment: Moment, best: Forecast) -> tuple[str, Forecast] | None:
    """Try the one rare word that splits best, with familiar words after it."""
    position, rare = moment.position, moment.lexicon.rare_guesses
    if not position.is_searched or position.guesses_left == 1:
        return None
    if not _is_clearly_better(_BEST_FOR_A_PROBE, best):
        return None
    for guess in moment.earlier_guesses[-1:] if position.hard else ():
        rare = Requirements.of(guess, pattern_of(guess, moment.game.answer)).narrow(rare)
    if not len(rare):
        return None
    limits = replace(position.limits, estimate_pairs=_RANKING_PAIRS)
    word = replace(position, guesses=rare, limits=limits).rank_by_estimate(1)[0]
    if word == moment.game.answer:
        return None  # The coach could not have known that this one was possible.
    forecast = position.forecast(word)
    return (word, forecast) if _is_clearly_better(forecast, best) else None


def _is_clearly_better(rare: Forecast, best: Forecast) -> bool:
    if rare.risk != best.risk:
        return rare.risk < best.risk
    return best.guesses - rare.guesses >= WORTHWHILE_SAVING
