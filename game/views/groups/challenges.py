"""Making challenges, and following one's own."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from accounts.current_player import current_player, current_zone
from core.rate_limits import client_address
from game.models import Challenge
from game.services import Board, errors
from game.services.groups import challenges
from game.services.words import lists
from game.views.addresses import reachable_url
from game.views.guest_name import GuestNameForm
from game.views.hidden_words import hides_words
from game.views.list_choice import remembered_slug

_PAGE_SIZE = 30
_LONGEST_CLUE = 140


class ChallengeForm(forms.Form):
    word = forms.CharField(
        label=_("Word"),
        help_text=_("A name will do."),
        widget=forms.TextInput({"autocomplete": "off", "spellcheck": "false", "dir": "auto"}),
    )
    clue = forms.CharField(
        label=_("Clue"),
        help_text=_("Optional. Shown above the board."),
        max_length=_LONGEST_CLUE,
        required=False,
    )

    def __init__(self, data: Any, last_list: str) -> None:
        super().__init__(data)
        offered = lists.offered_lists()
        names = {
            code: _("%(language)s, %(lengths)s letters")
            % {"language": lists.language_name(code), "lengths": lengths}
            for code, lengths in challenges.lengths_by_language(offered).items()
        }
        if len(names) == 1:
            self.fields["word"].help_text = _("%s. A name will do.") % next(iter(names.values()))
        elif names:
            self.fields["language"] = forms.ChoiceField(
                label=_("Language"),
                help_text=_("Players can guess only the words that this site has in it."),
                choices=sorted(names.items(), key=lambda choice: choice[1]),
                initial=min(offered, key=lambda each: each.slug != last_list).language,
                required=False,
            )


def new_challenge(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    form = ChallengeForm(request.POST or None, remembered_slug(request))
    if form.is_valid():
        try:
            challenge = challenges.create_challenge(
                player=player, address=client_address(request), **form.cleaned_data
            )
        except (errors.BadInput, errors.LimitReached) as refusal:
            form.add_error("word", str(refusal))
        else:
            return redirect(challenge)
    page = Paginator(challenges.made_by(player), _PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "form": form,
        "page": page,
        "zone": current_zone(request),
        "hides_words": hides_words(request),
    }
    return render(request, "game/groups/challenge_new.html", context)


def maker_page(request: HttpRequest, challenge: Challenge) -> HttpResponse:
    games = challenges.attempts(player=current_player(request), challenge=challenge)
    page = Paginator(games, _PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "challenge": challenge,
        "word_list": challenge.word_list,
        "link": reachable_url(request, challenge.get_absolute_url()),
        "page": page,
        "boards": [Board.prefetched(game) for game in page],
        "hides_words": hides_words(request),
    }
    return render(request, "game/groups/challenge_made.html", context)


def give_name(request: HttpRequest, token: str) -> HttpResponse:
    challenge, form = challenges.find_challenge(token), GuestNameForm(request.POST or None)
    if form.is_valid():
        form.save(request)
    elif form.is_bound:
        messages.error(request, " ".join(map(str, form.errors["name"])))
    return redirect(challenge)


def delete_challenge(request: HttpRequest, token: str) -> HttpResponse:
    challenge = challenges.find_challenge(token)
    # The redirect after a login can arrive here as a GET, which must change nothing.
    if request.method != "POST":
        return redirect(challenge)
    challenges.delete_challenge(player=current_player(request), challenge=challenge)
    messages.success(request, _("The challenge is deleted."))
    return redirect("new_challenge")
