"""Joining a league by its link. For a guest, the invitation waits in a cookie."""

from contextlib import suppress
from datetime import timedelta

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _

from accounts.cookies import cookie_name
from accounts.current_player import SIGNED_UP_FOR, member_player, set_private_cookie
from accounts.models import User
from accounts.services import require_own_account
from core.site_settings import site_settings
from game.models import League, WordList
from game.services import errors
from game.services.groups import league_languages, leagues
from game.services.players import first_list
from game.services.words import lists
from game.views.list_choice import remembered_slug

INVITATION_COOKIE = cookie_name("invitation")
_WAITS_FOR = timedelta(days=30)


@login_not_required
def join_league(request: HttpRequest, token: str) -> HttpResponse:
    league, user = leagues.invited_league(token), request.user
    if not user.is_authenticated:
        page = "signup" if site_settings().signups_open else "login"
        response: HttpResponse = redirect_to_login(request.path, page)
        set_private_cookie(response, INVITATION_COOKIE, token, _WAITS_FOR)
        return response
    # Someone who signed up from the link joins at once. Anyone else is asked first, so that merely
    # opening a link cannot put a member in a league.
    has_signed_up = request.session.pop(SIGNED_UP_FOR, None) == request.path
    if league.memberships.filter(user=user).exists():
        response = redirect(league)
    elif "decline" in request.POST:
        response = redirect("today")
    elif request.method == "POST" or (
        has_signed_up and request.COOKIES.get(INVITATION_COOKIE) == token
    ):
        own_list = lists.offer(remembered_slug(request))[1]
        league = leagues.join_league(user=user, token=token)
        response = redirect(_first_page(league, user, own_list))
        first_list.settle(member_player(user))
        messages.success(request, _("You have joined %s.") % league)
    else:
        require_own_account(user)
        return render(request, "game/groups/league_join.html", {"league": league})
    response.delete_cookie(INVITATION_COOKIE)
    return response


def _first_page(league: League, user: User, own_list: WordList | None) -> str:
    """Ask a new member who plays another language whether that one should count here."""
    if (
        league.allows_own_language
        and own_list
        and own_list.pk != league.word_list_id
        and league_languages.lists_to_choose_from(league).contains(own_list)
        and not league_languages.has_chosen(league, user)
    ):
        return reverse("league_language", args=[league.pk], query={"list": own_list.slug})
    return league.get_absolute_url()


def waiting(request: HttpRequest) -> League | None:
    """The league whose link was opened in this browser, and has not been answered."""
    try:
        return leagues.invited_league(request.COOKIES.get(INVITATION_COOKIE, ""))
    except errors.NotFound:
        return None


def league_on_the_way(request: HttpRequest) -> League | None:
    """The league whose invitation has led to this login or sign-up page."""
    onward = request.POST.get("next") or request.GET.get("next", "")
    with suppress(errors.NotFound):
        league = leagues.invited_league(onward.rstrip("/").rpartition("/")[2])
        return league if league.invitation_url == onward else None
    return None


def remind(request: HttpRequest, user: User) -> None:
    """Offer the waiting invitation to someone who logs in on their way to another page."""
    league = waiting(request)
    if league is None or user.is_on_roster or league.memberships.filter(user=user).exists():
        return
    if league.invitation_url not in (request.POST.get("next"), request.GET.get("next")):
        invited = _("You are invited to %s.") % league
        link = format_html('<a href="{}">{}</a>', league.invitation_url, _("Join the league"))
        messages.info(request, format_html("{} {}", invited, link))


def enter_providers_league(user: User) -> str:
    """Put a provider's new member in the league that the host chose, and return a message."""
    league = League.objects.filter(pk=site_settings().sso_league_id or 0).first()
    if league is None:
        return ""
    try:
        leagues.join_league(user=user, token=league.invite_token)
    except errors.Refusal as refusal:
        return _("You could not be added to %(league)s. %(why)s") % {
            "league": league,
            "why": refusal,
        }
    link = format_html('<a href="{}"><bdi>{}</bdi></a>', league.get_absolute_url(), league.name)
    return format_html(_("You are in the league {}, whose members see your daily games."), link)
