import re
from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

from game.admin.base import (
    BEGUN_PUZZLES_STAY,
    EditorAdmin,
    add_to_history,
    admin_page,
    edited_fields,
    history_language,
    named,
    tell_side_effects,
)
from game.admin.forms import DefinitionForm, WordForm
from game.admin.word_search import search_condition
from game.admin.word_status import StatusFilter, status, with_borrowed_blocks
from game.models import Word, WordList
from game.services.words import editing
from game.services.words.editing import Change

_KEPT_BY_A_BLOCK = {
    Change.MAKE_ANSWER: _(
        "A blocked word cannot be an answer. Unblock it first, on the list that its status names. "
        "Words left out: %d."
    ),
    Change.UNBLOCK: _(
        "Words that are blocked on the list that their status names, and stay so: %d."
    ),
}
_NOTES_AFTER_CHANGE = {
    Change.BLOCK: BEGUN_PUZZLES_STAY,
    Change.MATURE: BEGUN_PUZZLES_STAY,
    Change.UNBLOCK: _("Unblocking does not make a word an answer again."),
}


def _bulk_action(change: Change) -> Callable[..., HttpResponse | None]:
    @admin.action(description=change.label, permissions=["change"])
    def action(
        model_admin: "WordAdmin", request: HttpRequest, words: QuerySet[Word]
    ) -> HttpResponse | None:
        # The history names every word of a small change, so an editor can undo it. It cannot name
        # all those of a large change, so that has to be confirmed first.
        if "confirm" not in request.POST and (count := words.count()) > editing.WORDS_NAMED:
            context = {"title": change.label, "count": count, "posted": request.POST.lists()}
            return admin_page(model_admin, request, "confirm_words", context)
        model_admin.apply(request, words, change)
        return None

    action.__name__ = change.value
    return action


def _typed_definitions(request: HttpRequest) -> list[str]:
    boxes = (name for name in request.POST if re.fullmatch(r"form-\d+-definition", name))
    typed = {name: request.POST.get(name, "") for name in boxes}
    quoted = pgettext("quotation marks", "“%s”")
    return [
        quoted % text for name, text in typed.items() if text != request.POST.get(f"initial-{name}")
    ]


@admin.register(Word)
class WordAdmin(EditorAdmin[Word]):
    form = WordForm
    fields = [
        "word_list",
        "text",
        "definition",
        "is_answer",
        "is_removed",
        "is_blocked",
        "is_mature",
    ]
    list_display = ["text", status, "definition", "word_list"]
    list_editable = ["definition"]
    list_filter = ["word_list", StatusFilter]
    list_select_related = ["word_list__guesses_from"]
    ordering = ["word_list_id", "text"]
    search_fields = ["text"]
    search_help_text = _("Part of a word, or several words with spaces between.")
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False
    actions = [_bulk_action(change) for change in Change]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Word]:
        return with_borrowed_blocks(super().get_queryset(request))

    def get_changelist_form(self, request: HttpRequest, **kwargs: Any) -> Any:
        return super().get_changelist_form(request, form=DefinitionForm, **kwargs)

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        response = super().changelist_view(request, *args, **kwargs)
        page = (getattr(response, "context_data", None) or {}).get("cl")
        if page and page.formset and page.formset.is_bound:
            # Django pairs the refused rows with a fresh search, which may find other words by now.
            page.result_list = [form.instance for form in page.formset]
            page.result_count = page.result_count or len(page.result_list)
            if not all(word.pk for word in page.result_list):
                messages.error(request, _("That list has been deleted, so nothing was saved."))
                return redirect(request.path)
        elif "_save" in request.POST and not _typed_definitions(request):
            # Translators: "Go" is Django's own button beside the list of actions.
            messages.info(request, _("No definition was changed. To run an action, press Go."))
        elif "index" in request.POST and (typed := _typed_definitions(request)):
            # Translators: "Go" is Django's own button beside the list of actions.
            lost = _("These definitions were not saved, since you pressed Go: %s")
            messages.warning(request, lost % "; ".join(typed))
        return response

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        filters = QueryDict(request.GET.get("_changelist_filters", ""))
        initial = super().get_changeform_initial_data(request)
        return {"word_list": filters.get("word_list__id__exact"), **initial}

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Word], search_term: str
    ) -> tuple[QuerySet[Word], bool]:
        return queryset.filter(search_condition(search_term)), False

    def get_readonly_fields(self, request: HttpRequest, obj: Word | None = None) -> list[str]:
        return ["word_list", "text"] if obj else []

    def has_delete_permission(self, request: HttpRequest, obj: Word | None = None) -> bool:
        # Words are marked as removed instead, so that an upgrade cannot bring them back.
        return False

    def save_model(self, request: HttpRequest, obj: Word, form: Any, change: bool) -> None:
        stored = self.get_queryset(request).get(pk=obj.pk) if change else None
        outcome = editing.save_word(obj, edited_fields(form) if change else None)
        if stored and stored.is_answer and (obj.is_blocked or obj.is_removed):
            messages.warning(request, _("The word %s is no longer an answer.") % obj)
        if stored and obj.is_blocked and not stored.is_blocked:
            messages.info(request, BEGUN_PUZZLES_STAY)
        tell_side_effects(request, outcome)
        with history_language():
            if done := self.describe_edit(stored, obj):
                add_to_history(request, obj.word_list, done)

    def describe_edit(self, stored: Word | None, word: Word) -> str:
        if stored is None:
            return f"Added {word} ({status(word)})."
        edits = []
        if stored.definition != word.definition:
            edits.append(f"Definition of {word}: “{stored.definition}” is now “{word.definition}”.")
        if status(stored) != status(word):
            edits.append(f"Status of {word}: {status(word)}.")
        return " ".join(edits)

    def apply(self, request: HttpRequest, words: QuerySet[Word], change: Change) -> None:
        selected, outcomes = words.count(), []
        with history_language():
            label = str(change.label)
        with transaction.atomic():
            for word_list in WordList.objects.filter(pk__in=words.values("word_list")):
                outcome = editing.change_words(word_list=word_list, words=words, change=change)
                outcomes.append(outcome)
                if outcome.count:
                    add_to_history(
                        request, word_list, f"{label} ({outcome.count}): {named(outcome)}"
                    )
                for word in word_list.words.filter(text__in=outcome.words):
                    self.log_change(request, word, label)
        changed, blocked = sum(o.count for o in outcomes), sum(o.blocked for o in outcomes)
        if changed:
            messages.success(request, _("Words changed: %d.") % changed)
        if unchanged := selected - changed - blocked:
            messages.info(request, _("Words that were so already: %d.") % unchanged)
        if blocked:
            messages.warning(request, _KEPT_BY_A_BLOCK[change] % blocked)
        if changed and change in _NOTES_AFTER_CHANGE:
            messages.info(request, _NOTES_AFTER_CHANGE[change])
        for outcome in outcomes:
            tell_side_effects(request, outcome)
