"""What a review says about the player's own guess."""

from collections.abc import Iterator

from django.template.defaultfilters import floatformat
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, ngettext_lazy, pgettext_lazy

from game.analysis import ClueKind, IgnoredClue, Mistake, Outcome, Turn, Verdict, judgements
from game.models import WordList
from game.services.play import messages

_LOOKALIKES_NAMED = 3
_LABELS = {
    Verdict.SOLVED: pgettext_lazy("a guess", "Solved"),
    Verdict.REASONABLE: pgettext_lazy("a guess", "Reasonable"),
    Verdict.WASTED: pgettext_lazy("a guess", "Wasted"),
    Verdict.RISKY: pgettext_lazy("a guess", "Risky"),
    Verdict.EXCELLENT: pgettext_lazy("a guess", "Excellent"),
    Verdict.GOOD: pgettext_lazy("a guess", "Good"),
    Verdict.FAIR: pgettext_lazy("a guess", "Fair"),
    Verdict.WEAK: pgettext_lazy("a guess", "Weak"),
}
_GRADES = {
    Verdict.EXCELLENT: gettext_lazy("%(word)s was an excellent choice."),
    Verdict.GOOD: gettext_lazy("%(word)s was a good choice."),
    Verdict.FAIR: gettext_lazy("%(word)s was a fair choice."),
    Verdict.WEAK: gettext_lazy("%(word)s was a weak choice here."),
}
_IGNORED = {
    ClueKind.MOVED_GREEN: gettext_lazy("The %(place)s letter was known to be %(letter)s."),
    ClueKind.TOO_FEW: ngettext_lazy(
        "%(letter)s was known to be in the word.",
        "%(letter)s was known to be in the word %(count)d times.",
        "count",
    ),
    ClueKind.REUSED_GRAY: gettext_lazy("%(letter)s was already ruled out."),
    ClueKind.TOO_MANY: gettext_lazy("The word was known to have no further %(letter)s."),
    ClueKind.WRONG_PLACE: gettext_lazy("%(letter)s was known not to be %(place)s."),
}


def in_sentence(word: str, word_list: WordList) -> str:
    # Without the mark, a number after a Hebrew or Arabic word would be drawn before it.
    mark = "\N{LEFT-TO-RIGHT MARK}" if word_list.direction == "rtl" else ""
    return word_list.capitals(word) + mark


def figure(number: float, decimals: int = 0) -> str:
    return floatformat(number, f"{decimals}g")


def percent(chance: float) -> int:
    """A chance that is neither nothing nor certain is never shown as either."""
    return min(max(round(100 * chance), chance > 0), 100 - (chance < 1))


def label(turn: Turn) -> str:
    return str(_LABELS[judgements.verdict_of(turn)])


def comments(turn: Turn, word_list: WordList) -> list[str]:
    return [*filter(None, [*_on_the_choice(turn, word_list), on_the_outcome(turn, word_list)])]


def hints_before(turn: Turn, word_list: WordList) -> list[str]:
    return [messages.hint(kind, value, word_list) for kind, value in turn.hints]


def ignored_clue(clue: IgnoredClue, word_list: WordList) -> str:
    if clue.kind in (ClueKind.VOWELS, ClueKind.DIFFERENT_LETTERS):
        return _("A hint had said: %s.") % messages.hint(clue.kind, clue.count or 0, word_list)
    details = {
        "letter": word_list.capitals(clue.letter),
        "place": messages.place_in_word(clue.place or 1),
        "count": clue.count or 0,
    }
    return _IGNORED[clue.kind] % details


def on_the_outcome(turn: Turn, word_list: WordList) -> str:
    """How the colours fell. Empty where chance played no part."""
    left, usual = turn.after.count, turn.played.words_left_expected
    other = next((word for word in turn.before.words if word != turn.played.word), "")
    details = {
        "word": in_sentence(turn.played.word, word_list),
        "other": in_sentence(other, word_list),
        "before": figure(turn.before.count),
        "left": figure(left),
        "usual": figure(usual, 0 if min(usual, abs(usual - left) * 10) >= 10 else 1),
    }
    match judgements.outcome_of(turn):
        case Outcome.CERTAIN:
            return ""
        case Outcome.HIT if turn.before.count == 2:
            text = _("It was a coin flip between %(word)s and %(other)s, and you won it.")
        case Outcome.HIT:
            text = _("It had a chance of 1 in %(before)s, and it was the answer.")
        case Outcome.LOST_FLIP:
            text = _(
                "It was a coin flip between %(word)s and %(other)s, and it went the other way."
            )
        case Outcome.MISSED_LAST:
            text = _("It had a chance of 1 in %(before)s, and missed.")
        case Outcome.LUCKY:
            text = ngettext(
                "Luckily, it left just %(left)s word, where its average is %(usual)s.",
                "Luckily, it left just %(left)s words, where its average is %(usual)s.",
                left,
            )
        case Outcome.UNLUCKY:
            text = ngettext(
                "Unluckily, it left %(left)s word, where its average is %(usual)s.",
                "Unluckily, it left %(left)s words, where its average is %(usual)s.",
                left,
            )
        case Outcome.ORDINARY:
            text = ngettext("It left %(left)s word.", "It left %(left)s words.", left)
    return text % details


def _on_the_choice(turn: Turn, word_list: WordList) -> Iterator[str]:
    played, verdict = turn.played, judgements.verdict_of(turn)
    details = {
        "word": in_sentence(played.word, word_list),
        "count": turn.before.count,
        "risk": percent(played.risk or 0),
        "others": ", ".join(in_sentence(w, word_list) for w in turn.lookalikes[:_LOOKALIKES_NAMED]),
    }
    if verdict == Verdict.SOLVED:
        yield _("You found the only answer left.")
    elif judgements.is_fitting_try(turn):
        yield _("%(word)s fitted every clue, so it was a reasonable try.") % details
        yield _("You could not know that it is not among this list's answers.")
    elif judgements.mistake_of(turn) == Mistake.UNLIKELY_WORD:
        yield _("%(word)s fitted every clue, but it was an unlikely answer.") % details
    elif turn.is_search_for_letters:
        yield _("No familiar word fitted, so %(word)s was a sensible search for letters.") % details
    elif verdict == Verdict.REASONABLE:
        yield _("%(word)s was a reasonable try.") % details
        text = _("You could not know that this list's answers leave out words such as %(others)s.")
        yield text % details
    elif verdict == Verdict.RISKY:
        text = _(
            "%(word)s risked the game: for %(risk)d%% of the possible answers, "
            "even the coach would run out of guesses after it."
        )
        yield text % details
    elif verdict == Verdict.WASTED and turn.guesses_left == 1:
        yield _("%(word)s could not be the answer, and it was the last guess.") % details
    elif verdict == Verdict.WASTED:
        yield _("%(word)s could not be the answer, and it ruled none out.") % details
    elif judgements.is_clean_probe(turn):
        text = ngettext(
            "%(word)s could not win, but it told %(count)d word apart: a sure win next.",
            "%(word)s could not win, but it told all %(count)d words apart: a sure win next.",
            turn.before.count,
        )
        yield text % details
    else:
        yield _GRADES[verdict] % details
    is_one_by_one = judgements.mistake_of(turn) == Mistake.ONE_BY_ONE
    if is_one_by_one and played.risk_without_probes and verdict != Verdict.RISKY:
        yield _("Trying the possible words one by one like this risks the game.")
    if verdict != Verdict.REASONABLE and turn.lookalikes:
        text = _("Its skill allows for words such as %(others)s, which fitted but are not answers.")
        yield text % details
    elif verdict != Verdict.REASONABLE and turn.skill > turn.skill_among_answers:
        yield _("Its skill allows for the chance that it was an answer.")
