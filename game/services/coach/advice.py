"""What the coach would have played in place of a guess, and why."""

from django.template.defaultfilters import floatformat
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext_lazy

from game.analysis import GuessStats, Reason, Turn, Verdict, judgements
from game.models import WordList
from game.services.coach.commentary import figure, in_sentence, percent

_LEAST_SAVING = 0.02  # In guesses on average.
_REASONS = {
    Reason.ONLY_WORD: gettext_lazy("It was the only answer left."),
    Reason.LAST_GUESS: gettext_lazy("On the last guess, only a possible answer can win."),
    Reason.ONE_OF_TWO: gettext_lazy("It wins at once, or else the other word wins next."),
    Reason.WINS_OR_SEPARATES: gettext_lazy("It may win, and otherwise leaves just one word."),
    Reason.SEPARATES_ALL: ngettext_lazy(
        "It cannot win, but it tells %(count)s word apart, so the next guess is a sure win.",
        "It cannot win, but it tells all %(count)s words apart, so the next guess is a sure win.",
        "count",
    ),
    Reason.BEST_ODDS: gettext_lazy(
        "No familiar word that the coach tried makes a win certain. This one loses %(risk)d%% of "
        "games."
    ),
    Reason.SURE_WIN: gettext_lazy("It makes a win certain, and yours loses %(yours)d%% of games."),
    Reason.OPENER: gettext_lazy(
        "Of the starts that the coach has tried, this wins soonest on average."
    ),
    Reason.HARD_OPENER: gettext_lazy("It is the coach's own start for hard mode."),
    Reason.RIVAL_OPENER: gettext_lazy("It is at least as good as the coach's own start."),
    Reason.RIVAL_HARD_OPENER: gettext_lazy(
        "It is at least as quick as the coach's own start, if hard mode's traps are left aside."
    ),
    Reason.NARROWS_AND_MAY_WIN: ngettext_lazy(
        "It could be the answer, and it splits the words into %(groups)s group.",
        "It could be the answer, and it splits the words into %(groups)s groups.",
        "groups",
    ),
    Reason.NARROWS_MOST: ngettext_lazy(
        "It splits the words into %(groups)s group.",
        "It splits the words into %(groups)s groups.",
        "groups",
    ),
}
# These say only what the coach's word does, and nothing of why it beats another.
_NEED_COMPARING = {
    Reason.OPENER,
    Reason.HARD_OPENER,
    Reason.NARROWS_AND_MAY_WIN,
    Reason.NARROWS_MOST,
}


def advice(turn: Turn, word_list: WordList) -> str:
    """The coach's choice and its reason, or nothing where there is nothing to add."""
    if judgements.verdict_of(turn) == Verdict.SOLVED or turn.is_search_for_letters:
        return ""
    if turn.reason in (Reason.RIVAL_OPENER, Reason.RIVAL_HARD_OPENER):
        return reason(turn)
    if turn.coach.word == turn.played.word:
        agreed = _("The coach would play it too.")
        return agreed if judgements.is_clean_probe(turn) else f"{agreed} {reason(turn)}"
    choice = _("The coach would play %s.") % in_sentence(turn.coach.word, word_list)
    return f"{choice} {reason(turn)}"


def reason(turn: Turn) -> str:
    """Why the coach's word is its choice, and where the guess differs, why it is the better."""
    coach, played = turn.coach, turn.played
    if coach.word != played.word:
        if _prospects(played) < _prospects(coach):
            return _("Yours is even better, but the coach keeps to familiar words.")
        if _prospects(played) == _prospects(coach):
            return _("Yours is just as good.")
        if turn.reason == Reason.BEST_ODDS and played.risk != coach.risk:
            return _safer(coach, played)
        if turn.reason == Reason.BEST_ODDS or turn.reason in _NEED_COMPARING:
            return _quicker(coach, played)
    return _REASONS[turn.reason] % {
        "count": turn.before.count,
        "groups": coach.groups,
        "risk": percent(coach.risk or 0),
        "yours": percent(played.risk or 0),
    }


def footnote(turn: Turn, word_list: WordList) -> str:
    if not (rare := turn.rare):
        return ""
    best = min(turn.coach, turn.played, key=_prospects)
    details = {
        "word": in_sentence(rare.word, word_list),
        "saved": figure(_saving(rare, best), 2),
    }
    if best.risk and not rare.risk:
        return _("A less familiar word, %(word)s, would make a win certain.") % details
    if (rare.risk or 0) < (best.risk or 0):
        return _("A less familiar word, %(word)s, would lose less often.") % details
    return _("A less familiar word, %(word)s, would save %(saved)s guesses on average.") % details


def _prospects(guess: GuessStats) -> tuple[float, float]:
    return guess.risk or 0, guess.guesses_expected


def _safer(coach: GuessStats, played: GuessStats) -> str:
    risks = {"own": percent(coach.risk or 0), "yours": percent(played.risk or 0)}
    if risks["own"] == risks["yours"]:
        return _("It loses slightly less often than yours.")
    return _("It loses %(own)d%% of games, and yours %(yours)d%%.") % risks


def _quicker(coach: GuessStats, played: GuessStats) -> str:
    saved = _saving(coach, played)
    if saved < _LEAST_SAVING:
        saving = _("There is next to nothing between the two.")
    else:
        saving = _("It saves %s guesses on average.") % figure(saved, 2)
    return f"{_edge(coach, played)} {saving}"


def _edge(coach: GuessStats, played: GuessStats) -> str:
    if coach.groups > played.groups:
        text = _("It splits the words into more groups than yours: %(own)s against %(yours)s.")
        return text % {"own": figure(coach.groups), "yours": figure(played.groups)}
    if coach.can_win and not played.can_win:
        return _("It has a chance of winning at once.")
    if coach.largest_group < played.largest_group:
        text = _("At worst it leaves fewer words than yours: %(own)s against %(yours)s.")
        return text % {"own": figure(coach.largest_group), "yours": figure(played.largest_group)}
    return _("The words that it leaves are easier to tell apart.")


def _saving(better: GuessStats, worse: GuessStats) -> float:
    """From the figures as a review shows them, so that a reader's own subtraction agrees."""
    return round(_as_shown(worse.guesses_expected) - _as_shown(better.guesses_expected), 2)


def _as_shown(guesses: float) -> float:
    # Templates round a half up, and Python rounds it to even.
    return float(floatformat(guesses, "2u"))
