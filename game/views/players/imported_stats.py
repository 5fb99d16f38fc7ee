"""Bringing a record from the original game: typed or pasted, previewed, and then imported."""

from typing import Any
from urllib.parse import urlencode

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from accounts.current_player import current_player
from core.formats import format_date
from game.models import ImportedRecord
from game.rules.stats_json import MAX_GAMES, ORIGINAL_GUESSES, OriginalRecord
from game.services import errors
from game.services.players import imported_stats, stats
from game.views import charts
from game.views.common import today_of
from game.views.list_choice import chosen_list

_WIN_FIELDS = {f"wins_{guesses}": guesses for guesses in range(1, ORIGINAL_GUESSES + 1)}


def _count_field(label: Any, **options: Any) -> forms.IntegerField:
    options = {"min_value": 0, "required": False} | options
    widget = forms.NumberInput({"inputmode": "numeric"})
    return forms.IntegerField(label=label, max_value=MAX_GAMES, widget=widget, **options)


class FiguresForm(forms.Form):
    """The figures of the original's statistics screen."""

    played = _count_field(_("Played"), min_value=1, required=True)
    current_streak = _count_field(_("Current streak"))
    best_streak = _count_field(_("Max streak"))
    last_win = forms.DateField(
        label=_("Date of your last win there"),
        help_text=_(
            "Your current streak runs up to it. A day that you won in both games counts once."
        ),
        required=False,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        for name, guesses in _WIN_FIELDS.items():
            self.fields[name] = _count_field(ngettext("Won in %d", "Won in %d", guesses) % guesses)

    @staticmethod
    def data_of(figures: OriginalRecord) -> dict[str, Any]:
        return {
            "played": sum(figures.wins) + figures.losses,
            "current_streak": figures.current_streak,
            "best_streak": figures.best_streak,
            "last_win": figures.last_win or "",
        } | dict(zip(_WIN_FIELDS, figures.wins, strict=True))

    @property
    def wins(self) -> list[forms.BoundField]:
        return [self[name] for name in _WIN_FIELDS]

    def figures(self) -> OriginalRecord:
        given = self.cleaned_data
        wins = [given[name] or 0 for name in _WIN_FIELDS]
        won, current = sum(wins), given["current_streak"] or 0
        best = given["best_streak"] or current
        if all(given[name] is None for name in _WIN_FIELDS):
            raise errors.BadInput(_("Fill in the “Won in” boxes from the guess distribution."))
        if given["played"] < won:
            raise errors.BadInput(_("The wins add up to %d, which is more than Played.") % won)
        if best > won:
            raise errors.BadInput(
                _("No streak can be longer than the wins, which add up to %d.") % won
            )
        if current > best:
            raise errors.BadInput(_("Current streak cannot be more than Max streak."))
        return OriginalRecord(wins, given["played"] - won, current, best, given["last_win"])


class PasteForm(forms.Form):
    statistics = forms.CharField(
        label=_("Statistics JSON"),
        max_length=50_000,
        widget=forms.Textarea({"rows": 4, "spellcheck": "false"}),
    )

    def figures(self) -> OriginalRecord:
        return imported_stats.read_pasted(self.cleaned_data["statistics"])


def import_record(request: HttpRequest) -> HttpResponse:
    player, posted = current_player(request), request.POST
    word_list, context = chosen_list(request, stats.unoffered_lists_played(player))
    owner: dict[str, Any] = {"player": player, "word_list": word_list}
    list_query = f"?list={word_list.slug}"
    back = redirect(reverse("stats") + list_query)
    if "remove" in posted:
        if imported_stats.remove_record(**owner):
            messages.success(request, _("The imported record is removed."))
        else:
            messages.info(request, _("There is no imported record to remove."))
        return back

    # A preview has an address of its own, with the figures in it, so that Back can return to it.
    is_pasted, is_preview = "statistics" in posted, not posted and "played" in request.GET
    typed = FiguresForm(request.GET if is_preview else None if is_pasted else posted or None)
    pasted = PasteForm(posted if is_pasted else None)
    form = pasted if is_pasted else typed
    context |= {"typed": typed, "pasted": pasted, "earlier": imported_stats.stored_record(**owner)}
    context["action"] = request.path + list_query
    if form.is_valid() and "change" not in posted:
        try:
            figures = form.figures()
            draft = imported_stats.draft_record(figures=figures, today=today_of(request), **owner)
        except errors.BadInput as refusal:
            form.add_error("statistics" if is_pasted else None, str(refusal))
        else:
            if "preview" in posted:
                return redirect(f"{context['action']}&{urlencode(FiguresForm.data_of(figures))}")
            if is_preview:
                return _preview(request, figures, draft, context)
            imported_stats.save_record(player=player, record=draft)
            messages.success(request, _outcome(draft, context["earlier"]))
            return back
    return render(request, "game/players/import_record.html", context)


def _preview(
    request: HttpRequest, figures: OriginalRecord, draft: ImportedRecord, context: dict[str, Any]
) -> HttpResponse:
    record = stats.player_record(
        player=current_player(request),
        word_list=draft.word_list,
        kind=stats.Kind.DAILY,
        draft=draft,
    )
    days_since = max(record.days, default=draft.last_win_day) - draft.last_win_day
    context |= {
        "draft": draft,
        "figures": FiguresForm.data_of(figures._replace(last_win=draft.last_win)),
        "is_undated": not figures.last_win,
        "carries_on": record.streaks.current > max(days_since, 0),
        "bars": charts.bars(stats.Distribution.imported(draft)),
        "record": record,
    }
    return render(request, "game/players/import_record_preview.html", context)


def _outcome(record: ImportedRecord, replaced: ImportedRecord | None) -> str:
    said: list[object] = [_("Your record is imported.")]
    if replaced:
        said.append(_("It replaces the one imported earlier."))
    if record.current_streak:
        said.append(_("Its streak runs up to %s.") % format_date(record.last_win, "date"))
    return " ".join(map(str, said))
