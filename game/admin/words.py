from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from game.admin.base import (
    EditorAdmin,
    add_to_history,
    admin_page,
    edited_fields,
    named,
    tell_of_cleared_days,
)
from game.admin.forms import DefinitionForm, WordForm
from game.models import Word, WordList
from game.rules.letters import normalise
from game.services import editing, mature_words
from game.services.editing import Change

_STATUSES = {
    "answer": (_("Answer"), Q(is_answer=True)),
    "guess": (_("Guess only"), Q(is_answer=False, is_removed=False)),
    "removed": (_("Removed"), Q(is_removed=True)),
    "blocked": (_("Blocked"), Q(is_blocked=True)),
    "mature": (_("Mature"), Q()),  # It depends on the list: see `StatusFilter`.
    "undefined": (_("Answer with no definition"), Q(is_answer=True, definition="")),
    "edited": (_("Edited or imported here"), Q(is_edited=True)),
}
_AFTERWORDS = {
    Change.BLOCK: _(
        "A puzzle that someone has begun keeps its word, until you withdraw it in the schedule."
    ),
    Change.UNBLOCK: _("Unblocking does not make a word an answer again."),
}


class StatusFilter(admin.SimpleListFilter):
    title = _("status")
    parameter_name = "status"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [(key, label) for key, (label, _condition) in _STATUSES.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Word]) -> QuerySet[Word]:
        if self.value() == "mature":
            each_list = (
                Q(word_list=each) & mature_words.condition(each) for each in WordList.objects.all()
            )
            return queryset.filter(Q(*each_list, _connector=Q.OR))
        status = _STATUSES.get(self.value() or "")
        return queryset.filter(status[1]) if status else queryset


def _bulk_action(change: Change) -> Callable[..., HttpResponse | None]:
    @admin.action(description=change.label, permissions=["change"])
    def action(
        model_admin: "WordAdmin", request: HttpRequest, words: QuerySet[Word]
    ) -> HttpResponse | None:
        # The history names a small change's words, so it can be undone. A large one cannot.
        if "confirm" not in request.POST and (count := words.count()) > editing.WORDS_NAMED:
            context = {"title": change.label, "count": count, "posted": request.POST.lists()}
            return admin_page(model_admin, request, "confirm_words", context)
        model_admin.apply(request, words, change)
        return None

    action.__name__ = change.value
    return action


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
    list_display = ["text", "status", "definition", "word_list"]
    list_editable = ["definition"]
    list_filter = ["word_list", StatusFilter]
    list_select_related = ["word_list"]
    ordering = ["word_list_id", "text"]
    search_fields = ["text"]
    search_help_text = _("Part of a word, or several words with spaces between.")
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False
    actions = [_bulk_action(change) for change in Change]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Word]:
        source = Word.objects.filter(word_list=OuterRef("word_list__guesses_from"), is_blocked=True)
        is_blocked_there = Exists(source.filter(text=OuterRef("text")))
        return super().get_queryset(request).annotate(has_borrowed_block=is_blocked_there)

    def get_changelist_form(self, request: HttpRequest, **kwargs: Any) -> Any:
        return super().get_changelist_form(request, form=DefinitionForm, **kwargs)

    @admin.display(description=_("Status"))
    def status(self, word: Word) -> str:
        keys = ["answer" if word.is_answer else "removed" if word.is_removed else "guess"]
        if word.is_blocked or getattr(word, "has_borrowed_block", False):
            keys.append("blocked")
        elif mature_words.is_mature(word):
            keys.append("mature")
        return ", ".join(str(_STATUSES[key][0]) for key in keys)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Word], search_term: str
    ) -> tuple[QuerySet[Word], bool]:
        # Words are stored normalised, which the database's own case folding would not match.
        terms = search_term.replace(",", " ").split()
        spellings = {normalise(term, language) for term in terms for language in ("en", "tr")}
        if len(terms) > 1:
            return queryset.filter(text__in=spellings), False
        found = Q(*(("text__contains", text) for text in spellings), _connector=Q.OR)
        return queryset.filter(found), False

    def get_readonly_fields(self, request: HttpRequest, obj: Word | None = None) -> list[str]:
        return ["word_list", "text"] if obj else []

    def has_delete_permission(self, request: HttpRequest, obj: Word | None = None) -> bool:
        return False  # Removing keeps the row.

    def save_model(self, request: HttpRequest, obj: Word, form: Any, change: bool) -> None:
        stored = self.get_queryset(request).get(pk=obj.pk) if change else None
        outcome = editing.save_word(obj, edited_fields(form) if change else None)
        if stored and stored.is_answer and (obj.is_blocked or obj.is_removed):
            messages.warning(request, _("The word %s is no longer an answer.") % obj)
        tell_of_cleared_days(request, outcome)
        if done := self.describe_edit(stored, obj):
            add_to_history(request, obj.word_list, done)

    def describe_edit(self, stored: Word | None, word: Word) -> str:
        if stored is None:
            return f"Added {word} ({self.status(word)})."
        edits = []
        if stored.definition != word.definition:
            edits.append(f"Definition of {word}: “{stored.definition}” is now “{word.definition}”.")
        if self.status(stored) != self.status(word):
            edits.append(f"Status of {word}: {self.status(word)}.")
        return " ".join(edits)

    def apply(self, request: HttpRequest, words: QuerySet[Word], change: Change) -> None:
        selected, outcomes = words.count(), []
        with transaction.atomic():
            for word_list in WordList.objects.filter(pk__in=words.values("word_list")):
                outcome = editing.change_words(word_list=word_list, words=words, change=change)
                outcomes.append(outcome)
                if outcome.count:
                    add_to_history(
                        request, word_list, f"{change.label} ({outcome.count}): {named(outcome)}"
                    )
                for word in word_list.words.filter(text__in=outcome.words):
                    self.log_change(request, word, str(change.label))
        changed, blocked = sum(o.count for o in outcomes), sum(o.blocked for o in outcomes)
        if changed:
            messages.success(request, _("Words changed: %d.") % changed)
        if unchanged := selected - changed - blocked:
            messages.info(request, _("Words that were so already: %d.") % unchanged)
        if blocked:
            messages.warning(
                request,
                _("A blocked word cannot be an answer. Unblock it first. Words left out: %d.")
                % blocked,
            )
        if changed and change in _AFTERWORDS:
            messages.info(request, _AFTERWORDS[change])
        for outcome in outcomes:
            tell_of_cleared_days(request, outcome)
