"""Where a member chooses the language in which they play for a league."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy, ngettext
from django.utils.translation import gettext_lazy as _

from accounts.current_player import current_member
from core.formats import format_date
from core.forms import ChangesOnlyMixin
from game.models import WordList
from game.rules import calendar
from game.services import errors
from game.services.groups import league_games, league_languages, leagues
from game.views.common import today_of
from game.views.list_choice import remember_list


class LanguageForm(ChangesOnlyMixin, forms.Form):
    """`at_stake` is how many games would stop counting if the member left `present`."""

    word_list = forms.ModelChoiceField(
        WordList.objects.none(), label=gettext_lazy("Language"), empty_label=None
    )

    def __init__(
        self, data: Any, lists: QuerySet[WordList], present: WordList, at_stake: int, **options: Any
    ) -> None:
        super().__init__(data, **options)
        self.present, self.at_stake = present, at_stake
        self.fields["word_list"].queryset = lists  # type: ignore[attr-defined]
        if at_stake:
            label = ngettext(
                "Drop my %(count)d game of “%(list)s” from this season",
                "Drop my %(count)d games of “%(list)s” from this season",
                at_stake,
            )
            self.fields["drops_games"] = forms.BooleanField(
                label=label % {"count": at_stake, "list": present}, required=False
            )

    def suggest(self, slug: str) -> None:
        """Open on this list. With no opening value in the page, saving it counts as a change."""
        field: Any = self.fields["word_list"]
        if found := next((each for each in field.queryset if each.slug == slug), None):
            self.initial["word_list"], field.show_hidden_initial = found, False

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        is_leaving = given.get("word_list", self.present) != self.present
        if (
            is_leaving
            and "word_list" in self.changed_data
            and self.at_stake
            and not given["drops_games"]
        ):
            self.add_error("drops_games", _("Tick this to change now. Nothing has changed yet."))
        return given


@login_required
def choose_language(request: HttpRequest, league_id: int) -> HttpResponse:
    user, today = current_member(request), today_of(request)
    league = leagues.membership_in(user=user, league_id=league_id).league
    if not league.allows_own_language:
        raise errors.Refusal(_("This league’s owner does not let members choose a language."))
    present = league_games.list_of(league, user.pk, calendar.month_of(today))
    coming = league_languages.coming_choice(league, user, today)
    month = league_languages.first_month_of_choice(league, user, today)
    form = LanguageForm(
        request.POST or None,
        league_languages.lists_to_choose_from(league),
        present,
        at_stake=league_languages.games_of_season(league, user, month).ranked().count(),
        initial={"word_list": coming.word_list if coming else present},
    )
    if not form.is_bound and "list" in request.GET:
        form.suggest(request.GET["list"])
    if form.is_valid() and "word_list" not in form.changes:
        messages.info(request, _("Nothing was changed."))
        return redirect(league)
    if form.is_valid():
        chosen = form.cleaned_data["word_list"]
        month = league_languages.choose_list(
            user=user, league_id=league_id, word_list=chosen, today=today
        )
        said = _("You play “%(list)s” in this league from the season of %(month)s.")
        if chosen == present:
            said = _("You stay with “%(list)s”.")
        messages.success(
            request, said % {"list": chosen, "month": format_date(month, "from_month")}
        )
        response = redirect(league)
        if chosen != present and month <= calendar.month_of(today):
            remember_list(request, response, chosen)
        return response
    context = {
        "form": form,
        "league": league,
        "present": present,
        "coming": coming,
        "month": month,
        "starts_now": month == calendar.month_of(today),
    }
    return render(request, "game/groups/league_language.html", context)
