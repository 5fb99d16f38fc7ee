"""Making, changing and deleting word sets."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.current_player import current_member, current_player
from accounts.services import require_own_account
from game.services import errors
from game.services.groups.sets import set_play, word_sets
from game.views.common import whole_number
from game.views.hidden_words import hides_words
from game.views.sets.forms import EditWordSetForm, WordSetForm, next_name

_PAGE_SIZE = 30
_SHOWN_IN_FORM = (errors.BadInput, errors.LimitReached, errors.TooManyRequests)


def my_sets(request: HttpRequest) -> HttpResponse:
    context = {}
    if request.user.is_authenticated:
        assigned = set_play.with_progress(
            set_play.assigned_to(request.user), current_player(request)
        )
        page = Paginator(word_sets.made_by(request.user), _PAGE_SIZE).get_page(
            request.GET.get("page")
        )
        context = {"assigned": assigned[:_PAGE_SIZE], "page": page}
    begun = set_play.with_progress(
        set_play.begun_by(current_player(request)), current_player(request)
    )
    return render(request, "game/sets/list.html", context | {"begun": begun[:_PAGE_SIZE]})


@login_required
def new_set(request: HttpRequest) -> HttpResponse:
    user = current_member(request)
    require_own_account(user)
    if request.method != "POST":
        return render(request, "game/sets/new.html", {"form": _blank_form(request)})
    form = WordSetForm(user, request.POST, request.FILES)
    if form.is_valid():
        leagues = form.cleaned_data.get("leagues", ())
        try:
            saved = word_sets.create_set(
                user=user, leagues=leagues, upload=form.upload, **form.set_fields()
            )
        except _SHOWN_IN_FORM as refusal:
            form.add_error("words", str(refusal))
        else:
            return _tell(request, saved)
    return render(request, "game/sets/new.html", {"form": form})


@login_required
def edit_set(request: HttpRequest, set_id: int) -> HttpResponse:
    user = current_member(request)
    word_set = word_sets.own_set(user=user, set_id=set_id)
    sent = (request.POST, request.FILES) if request.method == "POST" else ()
    form = EditWordSetForm(user, *sent, like=word_set)
    if form.is_valid():
        changed = {*form.changed_data, *(["words"] if form.cleaned_data["file"] else [])}
        changes = form.set_fields(changed)
        try:
            saved = word_sets.edit_set(
                user=user, set_id=set_id, changes=changes, upload=form.upload, **form.league_changes
            )
        except _SHOWN_IN_FORM as refusal:
            form.add_error("words", str(refusal))
        else:
            done = _("Saved. Games that have begun are unchanged.")
            messages.success(request, done if changed else _("Nothing was changed."))
            return _tell(request, saved)
    return render(request, "game/sets/edit.html", {"form": form, "word_set": word_set})


@login_required
def close_set(request: HttpRequest, set_id: int) -> HttpResponse:
    user = current_member(request)
    # The redirect after a login can arrive here as a GET, which must change nothing.
    if request.method == "POST":
        is_closed = "reopen" not in request.POST
        word_sets.edit_set(user=user, set_id=set_id, changes={"is_closed": is_closed})
        closed = _("The set is closed. Players can finish a word that they have begun.")
        messages.success(request, closed if is_closed else _("The set is open again."))
    return redirect("set_report", set_id)


@login_required
def delete_set(request: HttpRequest, set_id: int) -> HttpResponse:
    if request.method != "POST":
        return redirect("set_report", set_id)
    word_sets.delete_set(user=current_member(request), set_id=set_id)
    messages.success(request, _("The word set is deleted."))
    return redirect("sets")


def _blank_form(request: HttpRequest) -> WordSetForm:
    """The form for a new set, filled in from the set to copy or the league that the link names."""
    user, original = current_member(request), whole_number(request.GET.get("copy"))
    like = word_sets.own_set(user=user, set_id=original) if original else None
    form = WordSetForm(user, like=like)
    if like:
        form.initial["name"] = next_name(like.name)
    elif league := whole_number(request.GET.get("league")):
        form.initial["leagues"] = [league]
    return form


def _tell(request: HttpRequest, saved: word_sets.Saved) -> HttpResponse:
    is_hiding, removed = hides_words(request), saved.played_and_removed
    for doubt in saved.doubts:
        said = _("Some words may have been read as clues.") if is_hiding else doubt
        advice = _("If that is wrong, edit the set, and put one word on each line.")
        messages.warning(request, f"{said} {advice}")
    if removed:
        message = _("Played words that have left the report, until you put them back: %s.")
        messages.info(request, message % (len(removed) if is_hiding else ", ".join(removed)))
    return redirect(saved.word_set)
