"""Where an owner connects a league to its chat, and a member keeps their results out of it."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.forms.models import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.debug import sensitive_post_parameters

from accounts.current_player import current_member, current_zone
from accounts.forms import zone_choices
from core import polling
from core.errors import TooManyRequests
from core.forms import ChangesOnlyMixin
from core.languages import active_language
from game.models import Chat, League
from game.services import errors
from game.services.groups import league_pages, leagues
from game.services.groups.chat import addresses, connections, jobs


class SecretInput(forms.TextInput):
    """Never sent back in a page, and unlike a password not offered to a password manager."""

    def format_value(self, value: Any) -> None:
        return None


class ChatForm(ChangesOnlyMixin, forms.Form):
    address = forms.CharField(
        label=_("Webhook address"),
        help_text=_("It is kept secret, and not shown again."),
        widget=SecretInput({"autocomplete": "off", "spellcheck": "false", "inputmode": "url"}),
    )
    service = forms.ChoiceField(label=_("Service"), choices=Chat.Service.choices, required=False)
    posts_results = forms.BooleanField(
        label=_("Post each result"), help_text=_("As a grid of squares."), required=False
    )
    posts_recap = forms.BooleanField(
        label=_("Post a morning recap"),
        help_text=_("Yesterday’s best, and the top of the table."),
        required=False,
    )
    posts_winner = forms.BooleanField(
        label=_("Post each season’s winner"),
        help_text=_("On the first morning after the table is final."),
        required=False,
    )
    hour = forms.TypedChoiceField(
        label=_("The league’s morning"), coerce=int, choices=[(n, f"{n:02}:00") for n in range(24)]
    )
    time_zone = forms.ChoiceField(label=_("Time zone"))
    language = forms.ChoiceField(
        label=_("Language of the messages"), choices=settings.LANGUAGES, required=False
    )

    def __init__(self, data: Any, chat: Chat) -> None:
        initial = model_to_dict(chat, Chat.CHOICES) | {"service": chat.service}
        super().__init__(data, initial=initial)
        self.fields["address"].show_hidden_initial = False
        zone = chat.time_zone
        self.fields["time_zone"].choices = dict(zone_choices()) | {zone: zone.replace("_", " ")}  # type: ignore[attr-defined]
        if chat.pk:
            self.fields["address"].required = False
            self.fields["address"].label = _("New webhook address")
            self.fields["address"].help_text = _("Leave it empty to keep the present one.")
        if settings.WEBHOOK_HOSTS:
            own_servers = _("Choose it only for an address at %s. Elsewhere it is recognised.")
            hosts = ", ".join(settings.WEBHOOK_HOSTS)
            self.fields["service"].help_text = own_servers % hosts
        else:
            del self.fields["service"]

    def clean_language(self) -> str:
        return str(self.cleaned_data["language"] or self.initial["language"])

    def clean_address(self) -> str:
        address: str = self.cleaned_data["address"]
        if address:
            try:
                addresses.service_at(address)
            except errors.BadInput as refusal:
                raise forms.ValidationError(str(refusal)) from None
        elif "service" in self.changed_data:
            raise forms.ValidationError(_("To change the service, paste its address again."))
        return address


@sensitive_post_parameters("address")
@login_required
def manage_chat(request: HttpRequest, league_id: int) -> HttpResponse:
    user = current_member(request)
    league = leagues.membership_in(user=user, league_id=league_id, as_owner=True).league
    chat = connections.chat_of(league)
    blank = Chat(
        service=Chat.Service.MATTERMOST,
        time_zone=current_zone(request).key,
        language=active_language(),
    )
    move = request.POST.get("do")
    form = ChatForm(request.POST or None, chat or blank)
    try:
        _require_same_address(request, chat)
        if move == "disconnect":
            connections.disconnect(user=user, league_id=league_id)
            messages.success(request, _("The league no longer posts, and the address is erased."))
        elif form.is_valid():
            _save(request, league, form, is_new=chat is None, is_test=move == "test")
        else:
            context = _status_context(request, league, chat) | {"form": form}
            return render(request, "game/groups/chat/manage.html", context)
    except (errors.Conflict, TooManyRequests) as refusal:
        messages.error(request, str(refusal))
    return redirect("league_chat", league_id)


@polling.unless_unchanged(league_pages.read_revision)
@login_required
def chat_status(request: HttpRequest, league_id: int) -> HttpResponse:
    """What the owner's page polls while a message is on its way."""
    user = current_member(request)
    league = leagues.membership_in(user=user, league_id=league_id, as_owner=True).league
    context = _status_context(request, league, connections.chat_of(league))
    return render(request, "game/groups/chat/status.html", context)


@login_required
def choose_to_be_named(request: HttpRequest, league_id: int) -> HttpResponse:
    # The redirect after a login can arrive here as a GET, which must change nothing.
    if request.method == "POST":
        is_named = request.POST.get("named") == "yes"
        user = current_member(request)
        connections.choose_to_be_named(user=user, league_id=league_id, is_named=is_named)
        out = _("From now on, the league’s messages leave out your name and results.")
        messages.success(request, _("Your results are posted again.") if is_named else out)
    return redirect("league", league_id)


def _save(
    request: HttpRequest, league: League, form: ChatForm, *, is_new: bool, is_test: bool
) -> None:
    given = form.cleaned_data if is_new else form.changes
    choices = {name: given[name] for name in Chat.CHOICES if name in given}
    user = current_member(request)
    if address := form.cleaned_data["address"]:
        connections.connect(
            user=user,
            league_id=league.pk,
            address=address,
            league_url=request.build_absolute_uri(league.get_absolute_url()),
            service=form.cleaned_data.get("service") or Chat.Service.MATTERMOST,
            choices=choices,
        )
    else:
        connections.change_choices(user=user, league_id=league.pk, choices=choices)
        if is_test:
            connections.send_test(user=user, league_id=league.pk)
    if address or choices or not is_test:
        messages.success(request, _("The chat’s settings are saved."))


def _require_same_address(request: HttpRequest, chat: Chat | None) -> None:
    present = chat.address_mark if chat else ""
    if request.POST.get("opened_on", present) == present:
        return
    if chat is None:
        raise errors.Conflict(_("This league no longer has a chat, so nothing was changed."))
    raise errors.Conflict(_("Another address was saved meanwhile, so nothing was changed."))


def _status_context(request: HttpRequest, league: League, chat: Chat | None) -> dict[str, Any]:
    revision = league.revision, league.word_list.is_published
    address = polling.poll_address(
        request, reverse("chat_status", args=[league.pk]), revision=revision
    )
    next_morning = chat and jobs.next_morning(chat)
    return {"league": league, "chat": chat, "poll_address": address, "next_morning": next_morning}
