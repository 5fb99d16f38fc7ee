"""A word's status, as the list of words shows it and filters by it."""

from typing import Any

from django.contrib import admin
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from game.models import Word, WordList
from game.services.words import mature_words

_STATUSES = {
    "answer": (pgettext_lazy("a word's status", "Answer"), Q(is_answer=True)),
    "guess": (_("Guess only"), Q(is_answer=False, is_removed=False)),
    "removed": (_("Removed"), Q(is_removed=True)),
    "blocked": (_("Blocked"), Q(is_blocked=True) | Q(has_borrowed_block=True)),
    # Translators: A word that is not for children.
    "mature": (_("Mature"), Q()),  # It depends on the list: see `StatusFilter`.
    "undefined": (_("Answer with no definition"), Q(is_answer=True, definition="")),
    "edited": (_("Edited or imported here"), Q(is_edited=True)),
}


def with_borrowed_blocks(words: QuerySet[Word]) -> QuerySet[Word]:
    source = Word.objects.filter(word_list=OuterRef("word_list__guesses_from"), is_blocked=True)
    return words.annotate(has_borrowed_block=Exists(source.filter(text=OuterRef("text"))))


@admin.display(description=_("Status"))
def status(word: Word) -> str:
    keys = ["answer" if word.is_answer else "removed" if word.is_removed else "guess"]
    if word.is_blocked:
        keys.append("blocked")
    elif mature_words.is_mature(word.word_list, word.text, word.is_mature):
        keys.append("mature")
    said = [str(_STATUSES[key][0]) for key in keys]
    if getattr(word, "has_borrowed_block", False):
        # Translators: %s is a word list's name.
        said.append(_("Blocked on %s") % word.word_list.guesses_from)
    return ", ".join(said)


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
        chosen = _STATUSES.get(self.value() or "")
        return queryset.filter(chosen[1]) if chosen else queryset
