from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from game.admin.base import add_to_history
from game.admin.forms import WordForm
from game.models import Word, WordList
from game.rules.letters import normalise
from game.services import editing
from game.services.editing import Change

_WORDS_NAMED_IN_HISTORY = 200
_STATUSES = {
    "answer": (_("Answer"), Q(is_answer=True)),
    "guess": (_("Guess only"), Q(is_answer=False, is_removed=False)),
    "removed": (_("Removed"), Q(is_removed=True)),
    "blocked": (_("Blocked"), Q(is_blocked=True)),
    "undefined": (_("Answer with no definition"), Q(is_answer=True, definition="")),
    "edited": (_("Edited or imported here"), Q(is_edited=True)),
}


class StatusFilter(admin.SimpleListFilter):
    title = _("status")
    parameter_name = "status"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [(key, label) for key, (label, _condition) in _STATUSES.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Word]) -> QuerySet[Word]:
        status = _STATUSES.get(self.value() or "")
        return queryset.filter(status[1]) if status else queryset


def _bulk_action(change: Change) -> Callable[..., None]:
    @admin.action(description=change.label, permissions=["change"])
    def action(model_admin: "WordAdmin", request: HttpRequest, words: QuerySet[Word]) -> None:
        model_admin.apply(request, words, change)

    action.__name__ = change.value
    return action


@admin.register(Word)
class WordAdmin(admin.ModelAdmin[Word]):
    form = WordForm
    fields = ["word_list", "text", "definition", "is_answer", "is_removed", "is_blocked"]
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

    @admin.display(description=_("Status"))
    def status(self, word: Word) -> str:
        key = "answer" if word.is_answer else "removed" if word.is_removed else "guess"
        return ", ".join(str(_STATUSES[k][0]) for k in [key, *(["blocked"] * word.is_blocked)])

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
        editing.save_word(obj)

    @transaction.atomic
    def apply(self, request: HttpRequest, words: QuerySet[Word], change: Change) -> None:
        selected = changed = 0
        for word_list in WordList.objects.filter(pk__in=words.values("word_list")):
            own = words.filter(word_list=word_list)
            selected += own.count()
            named = list(editing.changeable(own, change)[:_WORDS_NAMED_IN_HISTORY])
            count = editing.change_words(word_list=word_list, words=own, change=change)
            changed += count
            texts = ", ".join(word.text for word in named) + (" …" if count > len(named) else "")
            add_to_history(request, word_list, f"{change.label} ({count}): {texts}")
            for word in named:
                self.log_change(request, word, str(change.label))
        messages.success(request, _("Words changed: %d.") % changed)
        if changed < selected:
            messages.warning(request, _("A blocked word cannot be an answer. Unblock it first."))
