"""Coming into a live round, and going out of it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.current_player import current_player
from core.rate_limits import client_address
from game.models import Seat
from game.services import errors
from game.services.groups.live import codes, seats
from game.services.groups.live.errors import NameRefused
from game.views.live.forms import JoinForm


def join(request: HttpRequest) -> HttpResponse:
    """A room's link only fills the form in, because chat apps open links by themselves."""
    player, is_member = current_player(request), request.user.is_authenticated
    initial = {
        "code": request.GET.get("code", ""),
        "key": request.GET.get("key", ""),
        "name": "" if is_member else player.guest_name or seats.last_name_of(player),
    }
    sent = request.POST if request.method == "POST" else None
    form = JoinForm(sent, initial=initial, is_member=is_member)
    if form.is_valid() and (seat := _take_seat(request, form)):
        seats.leave_other_rounds(seat)
        if form.cleaned_data["name"] not in ("", seat.name) and not is_member:
            messages.info(request, _("You are in this round already, as %s.") % seat.name)
        return redirect(seat.live_round)
    if is_member and "name" not in form.errors and not form["name"].value():
        del form.fields["name"]
    if not form.is_bound:
        first = "name" if initial["code"] and not is_member else "code"
        form.fields[first].widget.attrs["autofocus"] = True
    context = {"form": form, "current": seats.open_round_of(player)}
    return render(request, "game/live/join.html", context)


def leave(request: HttpRequest, round_id: int) -> HttpResponse:
    if request.method != "POST":
        return redirect("live_round", round_id)
    code = seats.leave(player=current_player(request), round_id=round_id)
    messages.info(request, _("You have left the round."))
    return redirect(reverse("join", query={"code": code} if code else None))


def _take_seat(request: HttpRequest, form: JoinForm) -> Seat | None:
    player, sent = current_player(request), form.cleaned_data
    try:
        room = codes.find_room(
            typed=sent["code"], key=sent["key"], player=player, address=client_address(request)
        )
        return seats.take_seat(player=player, live_round=room, name=sent["name"])
    except NameRefused as refusal:
        form.add_error("name", str(refusal))
    except errors.TooManyRequests as refusal:
        way_on = _("The QR code and the link still work.")
        form.add_error("code", f"{refusal} {way_on}")
    except errors.Refusal as refusal:
        form.add_error("code", str(refusal))
    return None
