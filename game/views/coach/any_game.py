"""A review of a game that was played elsewhere. The game is in the address, and is not stored."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext_lazy

from game.models import WordList
from game.rules import MOST_GUESSES_ALLOWED
from game.rules.pasted_games import has_losing_score, words_in
from game.services import Board, errors
from game.services.coach import typed_games
from game.services.words import lists
from game.views.coach.review import count_review, render_review
from game.views.list_choice import remembered_slug

_WORD_FIELD = {"autocomplete": "off", "autocorrect": "off", "spellcheck": "false", "dir": "auto"}


class TypedGameForm(forms.Form):
    guesses = forms.CharField(
        label=pgettext_lazy("the words played", "Guesses"),
        help_text=_("In the order played, with spaces or new lines between them."),
        max_length=1_000,
        widget=forms.Textarea(_WORD_FIELD | {"rows": 4}),
    )
    answer = forms.CharField(
        label=_("Answer"),
        help_text=_("Leave it empty if the last guess was right."),
        required=False,
        widget=forms.TextInput(_WORD_FIELD),
    )
    list = forms.ChoiceField(label=_("Word list"), required=False)
    hard = forms.BooleanField(label=_("Hard mode"), required=False)

    board: Board

    def __init__(self, data: Any, usual: WordList, initial: dict[str, Any]) -> None:
        super().__init__(data, initial={"list": usual.slug} | initial)
        self._usual = usual
        self._offered = {each.slug: each for each in lists.offered_lists()}
        choice: forms.ChoiceField = self.fields["list"]  # type: ignore[assignment]
        choice.choices = [(slug, each.name) for slug, each in self._offered.items()]
        choice.error_messages["invalid_choice"] = _("That list is not offered. Choose another.")

    def clean_guesses(self) -> tuple[str, ...]:
        words = tuple(words_in(self.cleaned_data["guesses"]))
        if not words:
            raise forms.ValidationError(_("Type the words themselves: colours do not name them."))
        if len(words) > MOST_GUESSES_ALLOWED:
            raise forms.ValidationError(
                ngettext("Type at most %d word.", "Type at most %d words.", MOST_GUESSES_ALLOWED)
                % MOST_GUESSES_ALLOWED
            )
        return words

    def clean_answer(self) -> str:
        text: str = self.cleaned_data["answer"]
        if not text and has_losing_score(self.data["guesses"]):
            raise forms.ValidationError(
                _("The score says that this game was lost. Type its answer.")
            )
        if len(words := words_in(text)) > 1:
            raise forms.ValidationError(_("Type just one word."))
        return words[0] if words else text

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        chosen = self._offered.get(data["list"], self._usual)
        word_list = typed_games.list_for(chosen, [*data["guesses"], data["answer"]])
        spell = partial(typed_games.spelling, word_list, folding=word_list.folding)
        with _refused_in("guesses"):
            guesses = list(map(spell, data["guesses"]))
        with _refused_in("answer"):
            answer = spell(data["answer"] or guesses[-1])
        with _refused_in("guesses"):
            self.board = typed_games.typed_board(word_list, guesses, answer, hard=data["hard"])


@contextmanager
def _refused_in(field: str) -> Iterator[None]:
    try:
        yield
    except errors.Refusal as refusal:
        raise forms.ValidationError({field: str(refusal)}) from refusal


def any_game(request: HttpRequest) -> HttpResponse:
    usual = lists.offer(remembered_slug(request))[1] or lists.find_list()
    is_sent = "guesses" in request.GET and "edit" not in request.GET
    form = TypedGameForm(request.GET if is_sent else None, usual, request.GET.dict())
    if not form.is_valid():
        return render(request, "game/coach/any_game.html", {"form": form})
    count_review(request)
    board = form.board
    game = board.game
    return render_review(
        request,
        board,
        is_typed=True,
        unknown=typed_games.note_on_unknown(board.word_list, [*board.words, game.answer]),
        # Someone who names the answer apart may have left out the guess that found it.
        with_answer=not game.is_won
        and len(board.words) < game.max_guesses
        and " ".join([*board.words, game.answer]),
    )
