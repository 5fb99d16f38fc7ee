"""What a review says about a game as a whole."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from game.analysis import Cause, KeyTurn, Mistake, Review, judgements
from game.models import WordList
from game.services.coach import advice, commentary
from game.services.coach.commentary import figure, in_sentence
from game.services.play.boards import Board


class MistakeWording(NamedTuple):
    of_a_guess: object
    habit: object
    tip: object


MISTAKES = {
    Mistake.SLOW_START: MistakeWording(
        gettext_lazy("%(word)s was a slow start."),
        gettext_lazy("A slow start"),
        gettext_lazy("Open with a word of common letters, each used once."),
    ),
    Mistake.COULD_NOT_WIN: MistakeWording(
        gettext_lazy("%(word)s did not fit the clues, when it was time to go for the answer."),
        gettext_lazy("Not going for the answer"),
        gettext_lazy("When few words are left, play one that fits every clue."),
    ),
    Mistake.UNLIKELY_WORD: MistakeWording(
        gettext_lazy("%(word)s fitted every clue, but it was an unlikely answer."),
        gettext_lazy("Trying an unlikely word"),
        gettext_lazy("Of the words that fit, try the everyday ones first."),
    ),
    Mistake.ONE_BY_ONE: MistakeWording(
        gettext_lazy("%(word)s went for the answer, when it was better to tell the words apart."),
        gettext_lazy("Trying similar words one by one"),
        gettext_lazy("When several words differ by a letter, test those letters in one guess."),
    ),
    Mistake.SPENT_LETTERS: MistakeWording(
        gettext_lazy("%(word)s tested again what earlier colours had settled."),
        gettext_lazy("Testing what is already known"),
        gettext_lazy("Leave out gray letters, and move yellow ones to new places."),
    ),
    Mistake.WEAK_SPLIT: MistakeWording(
        gettext_lazy("%(word)s did too little to tell the possible words apart."),
        gettext_lazy("Learning too little from a guess"),
        gettext_lazy("Think of a few words that fit, and test the letters in which they differ."),
    ),
}


def summary(board: Board, review: Review) -> list[str]:
    key = judgements.key_turn(review)
    mattered = [key_heading(key), *key_reason(key, review, board.word_list)] if key else []
    return [*result(board, review), *notes(board, review), *mattered]


def result(board: Board, review: Review) -> list[str]:
    game, coach_guesses = board.game, len(review.coach_game)
    if game.is_won:
        said = [
            ngettext(
                "You found %(answer)s in %(count)d.",
                "You found %(answer)s in %(count)d.",
                len(board.words),
            )
        ]
    elif game.pk and len(board.words) < game.max_guesses:
        said = [_("You gave up, and the word was %(answer)s.")]
    else:
        said = [_("The word was %(answer)s.")]
    if review.coach_won:
        said.append(
            ngettext("The coach takes %(coach)d.", "The coach takes %(coach)d.", coach_guesses)
        )
    elif coach_guesses == game.max_guesses:
        said.append(_("The coach misses it."))
    elif coach_guesses:
        said.append(_("The coach does not know this word, and runs out of others to try."))
    figures = {"answer": board.answer, "count": len(board.words), "coach": coach_guesses}
    return [sentence % figures for sentence in said]


def notes(board: Board, review: Review) -> list[str]:
    """What was counted, where that is not what a player would suppose."""
    game, said = board.game, []
    if game.hints:
        said.append(_("In its own game, the coach takes no hints."))
    if len(game.hint_turns) < len(game.hints):
        said.append(
            _("Your hints are not counted here: this game did not store when you took them.")
        )
    if not review.list_has_answers:
        said.append(_("Every familiar word of the dictionary was counted as possible."))
        if not review.answer_is_listed:
            said.append(_("%s is not one of them, and was counted too.") % board.answer)
    elif not review.answer_is_listed:
        outsider = _(
            "%s is not among this list's answers, so it and any words like it were counted as "
            "possible too."
        )
        said.append(outsider % board.answer)
    return said


def key_heading(key: KeyTurn) -> str:
    return _("Guess %d mattered most.") % key.turn.number


def key_reason(key: KeyTurn, review: Review, word_list: WordList) -> list[str]:
    turn = key.turn
    details = {
        "word": in_sentence(turn.played.word, word_list),
        "coach": in_sentence(turn.coach.word, word_list),
        "before": figure(turn.before.count),
        "after": figure(turn.after.count),
    }
    if key.cause == Cause.TRAP:
        following = review.turns[turn.number]
        details |= {"words": figure(following.before.count), "left": str(following.guesses_left)}
        trap = ngettext(
            "%(word)s led into a trap: with %(words)s words for %(left)s guess, "
            "the ending was down to chance.",
            "%(word)s led into a trap: with %(words)s words for %(left)s guesses, "
            "the ending was down to chance.",
            following.guesses_left,
        )
        is_avoidable = review.trap and review.trap.avoidable
        safer = [_("%(coach)s would have been safer.")] if is_avoidable else []
        return [sentence % details for sentence in (trap, *safer)]
    if key.cause == Cause.MISTAKE and (mistake := judgements.mistake_of(turn)):
        return [str(MISTAKES[mistake].of_a_guess) % details, advice.advice(turn, word_list)]
    if key.cause == Cause.LUCK:
        return [commentary.on_the_outcome(turn, word_list)]
    narrowed = ngettext(
        "%(word)s did most of the work, from %(before)s word down to %(after)s.",
        "%(word)s did most of the work, from %(before)s words down to %(after)s.",
        turn.before.count,
    )
    return [narrowed % details]
