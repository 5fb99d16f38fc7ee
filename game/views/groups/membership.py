"""Creating, running and leaving a league."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from accounts.current_player import current_member
from accounts.services import require_own_account
from core.formats import format_date
from core.forms import ChangesOnlyMixin
from game.models import League, WordList
from game.models.leagues import MAX_DROPPED_DAYS
from game.services import errors
from game.services.groups import leagues, roster_members
from game.services.words import lists
from game.views.common import today_of, whole_number
from game.views.groups.rosters import roster_has_grown
from game.views.list_choice import chosen_list


class LeagueForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=League._meta.get_field("name").max_length)
    hard_mode_only = forms.BooleanField(
        label=_("Require hard mode"), help_text=_("Other games score 0."), required=False
    )
    drop_worst = forms.IntegerField(
        label=_("Worst days to drop each month"),
        help_text=_(
            "Lets everyone miss a few days without falling behind. "
            "A first season that is shorter than its month drops fewer."
        ),
        min_value=0,
        max_value=MAX_DROPPED_DAYS,
        initial=0,
        required=False,
    )

    allows_own_language = forms.BooleanField(
        label=_("Each member may choose their language"),
        help_text=_("They play that language’s daily puzzle, and everyone shares one table."),
        required=False,
    )

    def clean_drop_worst(self) -> int:
        return int(self.cleaned_data["drop_worst"] or 0)


class ManageLeagueForm(ChangesOnlyMixin, LeagueForm):
    pass


class NewLeagueForm(LeagueForm):
    word_list = forms.ModelChoiceField(
        WordList.objects.offered(), label=_("Word list"), empty_label=None, required=False
    )
    field_order = ["name", "word_list", "allows_own_language"]

    def clean_word_list(self) -> Any:
        return self.cleaned_data["word_list"] or lists.find_list()


@login_required
def new_league(request: HttpRequest) -> HttpResponse:
    require_own_account(current_member(request))
    initial = {"word_list": chosen_list(request)[0]}
    form = NewLeagueForm(request.POST or None, initial=initial)
    if form.is_valid():
        user, today = current_member(request), today_of(request)
        try:
            return redirect(leagues.create_league(user=user, today=today, **form.cleaned_data))
        except errors.LimitReached as refusal:
            form.add_error(None, str(refusal))
    return render(request, "game/groups/league_new.html", {"form": form})


@login_required
def manage_league(request: HttpRequest, league_id: int) -> HttpResponse:
    user = current_member(request)
    league = leagues.membership_in(user=user, league_id=league_id, as_owner=True).league
    if "do" in request.POST:
        try:
            return _owner_action(request, league)
        except errors.Refusal as refusal:
            messages.error(request, str(refusal))
            return redirect("manage_league", league.pk)
    form = ManageLeagueForm(request.POST or None, initial=vars(league))
    if form.is_valid():
        month = leagues.update_league(user=user, league_id=league_id, changes=form.changes)
        messages.success(request, _("The league is saved."))
        if month:
            messages.info(
                request, _("These rules apply from %s.") % format_date(month, "from_month")
            )
        if league.allows_own_language and form.changes.get("allows_own_language") is False:
            messages.info(request, _("Members’ waiting changes of language are cancelled."))
        return redirect(league)
    ordinary = league.memberships.filter(user__roster_name="").select_related("user")
    others = ordinary.exclude(user=user).order_by("user__username")
    return render(
        request,
        "game/groups/league_manage.html",
        {"league": league, "form": form, "others": others},
    )


@login_required
def leave_league(request: HttpRequest, league_id: int) -> HttpResponse:
    user = current_member(request)
    require_own_account(user)
    membership = leagues.membership_in(user=user, league_id=league_id)
    heir = leagues.heir_of(membership) if membership.is_owner else None
    # The page says who gets the league. If that has changed since, it has to ask again.
    outcome = f"{membership.is_owner:d}-{heir.pk if heir else 0}"
    if request.POST.get("outcome", outcome) != outcome or roster_has_grown(
        request, membership.league
    ):
        messages.warning(request, _("The league has changed, so you have not left it yet."))
    elif request.method == "POST":
        leagues.leave_league(user=user, league_id=league_id)
        messages.success(request, _("You have left %s.") % membership.league)
        if heir:
            messages.info(request, _("%s is the league’s new owner.") % heir.user)
        elif membership.is_owner:
            messages.info(request, _("The league is deleted."))
        return redirect("leagues")
    has_roster = roster_members.members_of(membership.league).exists()
    context = {"membership": membership, "heir": heir, "outcome": outcome, "has_roster": has_roster}
    return render(request, "game/groups/league_leave.html", context)


def _owner_action(request: HttpRequest, league: League) -> HttpResponse:
    user, member_id = current_member(request), whole_number(request.POST.get("member")) or 0
    match request.POST["do"]:
        case "replace-link":
            leagues.replace_invitation(user=user, league_id=league.pk)
            messages.success(request, _("The old invitation link no longer works."))
        case "remove":
            member = leagues.remove_member(user=user, league_id=league.pk, member_id=member_id)
            removed = _("%s is removed. Replace the link to keep them from rejoining.")
            messages.success(request, removed % member)
            return redirect("manage_league", league.pk)
        case "hand-over":
            heir = leagues.hand_over(user=user, league_id=league.pk, member_id=member_id)
            messages.success(request, _("%s is the league’s new owner.") % heir)
        case "delete" if roster_has_grown(request, league):
            raise errors.Refusal(_("The roster has grown, so nothing is deleted yet."))
        case "delete":
            leagues.delete_league(user=user, league_id=league.pk)
            messages.success(request, _("The league is deleted."))
            return redirect("leagues")
        case _:
            raise errors.BadInput(_("That request could not be understood."))
    return redirect(league)
