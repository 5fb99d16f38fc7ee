"""The pages on which a league's owner keeps its roster and prints its cards."""

from typing import NamedTuple

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext_lazy

from accounts import cards
from accounts.current_player import current_member
from accounts.models import User
from core.errors import TooManyRequests
from core.forms import ChangesOnlyMixin
from game.models import League
from game.services import errors
from game.services.groups import leagues, roster_members, rosters
from game.services.groups.roster_names import MAX_NAME_LENGTH, LeftOut
from game.views.addresses import reachable_url
from game.views.common import whole_number


class NamesForm(forms.Form):
    names = forms.CharField(
        label=_("Names, one on each line"),
        help_text=_("Everyone in the league sees them. A first name and an initial is enough."),
        widget=forms.Textarea({"rows": 8, "spellcheck": "false", "dir": "auto"}),
    )


class RenameForm(ChangesOnlyMixin, forms.Form):
    name = forms.CharField(label=pgettext_lazy("a person's", "Name"), max_length=MAX_NAME_LENGTH)


class Card(NamedTuple):
    name: str
    secret: str
    link: str


@login_required
def roster(request: HttpRequest, league_id: int) -> HttpResponse:
    league = _own_league(request, league_id)
    if "do" in request.POST:
        return _roster_action(request, league)
    left_out = [LeftOut(*each) for each in request.session.pop(_left_out_key(league), [])]
    to_correct = "\n".join(each.text for each in left_out)
    form = NamesForm(request.POST or None, initial={"names": to_correct})
    if form.is_valid():
        try:
            return _add_members(request, league, form.cleaned_data["names"])
        except (rosters.RostersClosed, TooManyRequests) as refusal:
            form.add_error(None, str(refusal))
    context = {
        "league": league,
        "members": roster_members.by_name(roster_members.members_of(league)),
        "link": _names_link(request, league),
        "form": form,
        "left_out": left_out,
        "may_add": rosters.may_add_members(current_member(request)),
    }
    return render(request, "game/groups/rosters/roster.html", context)


@login_required
def roster_member(request: HttpRequest, league_id: int, member_id: int) -> HttpResponse:
    user, league = current_member(request), _own_league(request, league_id)
    member = roster_members.find(league, member_id)
    if "do" in request.POST:
        return _member_action(request, league, member)
    form = RenameForm(request.POST or None, initial={"name": member.roster_name})
    if form.is_valid():
        try:
            if form.changes:
                rosters.rename_member(
                    user=user, league_id=league_id, member_id=member_id, **form.changes
                )
        except errors.BadInput as refusal:
            form.add_error("name", str(refusal))
        else:
            messages.success(request, _("The name is saved. The card still works."))
            return redirect("roster", league_id)
    context = {
        "league": league,
        "member": member,
        "secret": cards.card_secret(member),
        "form": form,
    }
    return render(request, "game/groups/rosters/member.html", context)


@login_required
def print_cards(request: HttpRequest, league_id: int, member_id: int | None = None) -> HttpResponse:
    league = _own_league(request, league_id)
    if member_id is None:
        members = roster_members.by_name(roster_members.members_of(league).filter(is_active=True))
    else:
        members = [roster_members.find(league, member_id)]
    context = {
        "league": league,
        "link": _names_link(request, league),
        "cards": [_card_of(request, member) for member in members],
    }
    return render(request, "game/groups/rosters/cards.html", context)


def roster_has_grown(request: HttpRequest, league: League) -> bool:
    """Whether a deletion would take someone who was added after its confirmation was shown."""
    newest_shown = whole_number(request.POST.get("newest_on_roster"))
    members = roster_members.members_of(league)
    return newest_shown is not None and members.filter(pk__gt=newest_shown).exists()


def _own_league(request: HttpRequest, league_id: int) -> League:
    user = current_member(request)
    return leagues.membership_in(user=user, league_id=league_id, as_owner=True).league


def _left_out_key(league: League) -> str:
    return f"left_off_roster_{league.pk}"


def _names_link(request: HttpRequest, league: League) -> str:
    return reachable_url(request, league.names_url) if league.roster_token else ""


def _card_of(request: HttpRequest, member: User) -> Card:
    path = reverse("card_login", args=[member.pk, cards.card_signature(member)])
    return Card(member.roster_name, cards.card_secret(member), reachable_url(request, path))


def _add_members(request: HttpRequest, league: League, text: str) -> HttpResponse:
    user = current_member(request)
    added, left_out = rosters.add_members(user=user, league_id=league.pk, text=text)
    # Kept for the next page, since only a form that redirects is safe to send twice.
    request.session[_left_out_key(league)] = left_out
    if count := len(added):
        done = ngettext("%d player is added.", "%d players are added.", count)
        messages.success(request, done % count)
    else:
        messages.warning(request, _("Nobody was added."))
    return redirect("roster", league.pk)


def _roster_action(request: HttpRequest, league: League) -> HttpResponse:
    user = current_member(request)
    match request.POST["do"]:
        case "replace-link":
            rosters.replace_link(user=user, league_id=league.pk)
            messages.success(request, _("The old link no longer works. Pass the new one on."))
        case "delete" if roster_has_grown(request, league):
            messages.warning(request, _("The roster has grown, so nothing is deleted yet."))
        case "delete":
            rosters.delete_roster(user=user, league_id=league.pk)
            messages.success(request, _("The roster is deleted, with its players’ games."))
        case _:
            raise errors.BadInput(_("That request could not be understood."))
    return redirect("roster", league.pk)


def _member_action(request: HttpRequest, league: League, member: User) -> HttpResponse:
    user = current_member(request)
    match request.POST["do"]:
        case "renew":
            rosters.renew_card(user=user, league_id=league.pk, member_id=member.pk)
            renewed = _("This is %s’s new card. The old one no longer works.")
            messages.success(request, renewed % member)
            return redirect("roster_card", league.pk, member.pk)
        case "remove":
            rosters.remove_member(user=user, league_id=league.pk, member_id=member.pk)
            messages.success(request, _("%s is removed, and their games are deleted.") % member)
            return redirect("roster", league.pk)
        case _:
            raise errors.BadInput(_("That request could not be understood."))
