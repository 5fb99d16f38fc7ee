"""How roster members log in, by their name and secret or by their card's QR code, and hand over."""

from django import forms
from django.contrib import messages
from django.contrib.auth import login, logout
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from accounts import cards
from accounts.cookies import cookie_name
from accounts.current_player import GUEST_COOKIE_AGE, set_private_cookie
from accounts.logged_out import UNSENT_COOKIE
from accounts.models import User
from core.errors import NotFound, TooManyRequests
from game.models import League
from game.services.groups import roster_members, rosters
from game.views.groups.invitations import INVITATION_COOKIE
from game.views.list_choice import LIST_COOKIE

_ROSTER_COOKIE = cookie_name("roster")


class SecretForm(forms.Form):
    secret = forms.CharField(
        label=_("The secret on your card"),
        help_text=_("Capitals and spaces do not matter."),
        # Not a password field: a child needs to see it, and a shared browser must not save it.
        widget=forms.TextInput(
            {
                "autofocus": True,
                "autocomplete": "off",
                "autocapitalize": "characters",
                "autocorrect": "off",
                "spellcheck": "false",
                "class": "secret",
            }
        ),
    )

    def __init__(self, member: User, data: QueryDict | None) -> None:
        super().__init__(data)
        self.member = member

    def clean_secret(self) -> str:
        typed: str = self.cleaned_data["secret"]
        try:
            is_right = cards.check_secret(user=self.member, typed=typed)
        except TooManyRequests as refusal:
            way_on = _("Or scan your card’s QR code, or ask for a new card.")
            raise ValidationError(f"{refusal} {way_on}") from refusal
        if not is_right:
            raise ValidationError(_("That is not the secret. Look at your card and try again."))
        return typed


@login_not_required
def roster_names(request: HttpRequest, token: str) -> HttpResponse:
    league = rosters.linked_league(token)
    members = roster_members.by_name(roster_members.members_of(league).filter(is_active=True))
    return render(request, "game/groups/rosters/names.html", {"league": league, "members": members})


@login_not_required
def secret_login(request: HttpRequest, token: str, member_id: int) -> HttpResponse:
    league = rosters.linked_league(token)
    member = roster_members.members_of(league).filter(pk=member_id, is_active=True).first()
    if member is None:
        messages.warning(request, _("That name is not on the roster any more."))
        return redirect(league.names_url)
    if request.user == member:
        return redirect(league)
    form = SecretForm(member, request.POST or None)
    if form.is_valid():
        return _log_in(request, member)
    context = {"league": league, "member": member, "form": form}
    return render(request, "game/groups/rosters/card_login.html", context)


@login_not_required
def card_login(request: HttpRequest, member_id: int, signature: str) -> HttpResponse:
    member = cards.card_holder(user_id=member_id, signature=signature)
    if member is None:
        raise NotFound(_("That card no longer works. Ask whoever gave it to you for a new one."))
    league = rosters.league_of(member)
    if request.user == member:
        return redirect(league)
    # A link can be opened by a preview or by another site, so opening it only asks.
    if request.method == "POST":
        return _log_in(request, member)
    context = {"league": league, "member": member}
    return render(request, "game/groups/rosters/card_login.html", context)


@login_not_required
def next_player(request: HttpRequest) -> HttpResponse:
    user = request.user
    if not (user.is_authenticated and user.is_on_roster):
        last_here = league_of_browser(request)
        return redirect(last_here.names_url if last_here else "login")
    league = rosters.league_of(user)
    if request.method != "POST":
        return redirect(league)
    logout(request)
    return _without_leftovers(request, redirect(league.names_url))


def league_of_browser(request: HttpRequest) -> League | None:
    """The league whose roster last logged in here, which makes this a class's own computer."""
    try:
        return rosters.linked_league(request.COOKIES.get(_ROSTER_COOKIE, ""))
    except NotFound:
        return None


def _log_in(request: HttpRequest, member: User) -> HttpResponse:
    request.session.flush()  # Django would keep what a guest had in it.
    login(request, member, backend="accounts.backends.LoginBackend")
    league = rosters.league_of(member)
    response = _without_leftovers(request, redirect(league))
    set_private_cookie(response, _ROSTER_COOKIE, league.roster_token or "", GUEST_COOKIE_AGE)
    return response


def _without_leftovers(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """Drop the cookies that would carry one person's choices over to the next."""
    for name in request.COOKIES.keys() & {LIST_COOKIE, UNSENT_COOKIE, INVITATION_COOKIE}:
        response.delete_cookie(name)
    return response
