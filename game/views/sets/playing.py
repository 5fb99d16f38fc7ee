"""A set's link, which leads to a player's next word, and their results."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _

from accounts.current_player import current_player, member_player
from accounts.models import User
from game.models import WordSet
from game.rules.set_progress import Step
from game.services import Board
from game.services.groups.sets import set_play
from game.views.groups.roster_login import league_of_browser
from game.views.guest_name import GuestNameForm


def step_url(step: Step) -> str:
    query = {"attempt": step.attempt} if step.attempt > 1 else None
    return reverse("set_word", args=[step.word], query=query)


def play_set(request: HttpRequest, token: str) -> HttpResponse:
    run = set_play.Run(set_play.find_set(token), current_player(request))
    if request.method == "POST" or (run.player.is_nameless and not run.word_set.is_closed):
        return _ask_for_name(request, run)
    if run.player.guest_name and _is_class_computer(request, run.word_set):
        # Whoever opens the link there is probably a pupil, and not that computer's last guest.
        form = GuestNameForm(initial={"name": run.player.guest_name})
        context = {"form": form, "onward": request.path, "carry_on": _onward(run)}
        return render(request, "game/players/who_is_playing.html", context)
    return redirect(_onward(run))


def results(request: HttpRequest, token: str) -> HttpResponse:
    run = set_play.Run(set_play.find_set(token), current_player(request))
    solved_later = {game.challenge_token for game in run.games if game.is_won and game.attempt > 1}
    context = {
        "run": run,
        "word_set": run.word_set,
        "lines": [
            (Board(game), game.challenge_token in solved_later)
            for game in sorted(run.first_games, key=lambda game: game.is_won)
        ],
    }
    return render(request, "game/sets/results.html", context)


def remind(request: HttpRequest, user: User) -> None:
    """At a login, point to the newest set that waits. A roster's members land on their sets."""
    if not user.is_on_roster and (found := set_play.waiting_for(member_player(user)).first()):
        link = format_html('<a href="{}"><bdi>{}</bdi></a>', found.play_url, found.name)
        message = format_html(_("A word set is waiting for you: {}"), link)
        messages.info(request, message, fail_silently=True)


def _onward(run: set_play.Run) -> str:
    step = run.next_step
    return step_url(step) if step else reverse("set_results", args=[run.word_set.token])


def _is_class_computer(request: HttpRequest, word_set: WordSet) -> bool:
    league = league_of_browser(request)
    return league is not None and word_set.leagues.contains(league)


def _ask_for_name(request: HttpRequest, run: set_play.Run) -> HttpResponse:
    form = GuestNameForm(request.POST if request.method == "POST" else None)
    form.fields["name"].widget.attrs["autofocus"] = True
    if form.is_valid():
        form.save(request)
        return redirect(_onward(run))
    context = {
        "form": form,
        "word_set": run.word_set,
        "size": len(run.progress.words),
        "is_for_roster": run.word_set.leagues.exclude(roster_token=None).exists(),
        "is_class_computer": _is_class_computer(request, run.word_set),
    }
    return render(request, "game/sets/name.html", context)
