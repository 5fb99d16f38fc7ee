from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from game.models import WordSet
from game.services.groups.sets.word_sets import delete_sets


@admin.register(WordSet)
class WordSetAdmin(admin.ModelAdmin[WordSet]):
    """For removing a set. Its words stay hidden, since an admin may be playing it."""

    list_display = ["name", "maker", "created_at"]
    fields = ["name", "maker", "created_at"]
    search_fields = ["=token", "name", "maker__username"]
    search_help_text = _("Paste a set's link, or search by name or maker.")
    view_on_site = False

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[WordSet], search_term: str
    ) -> tuple[QuerySet[WordSet], bool]:
        term = search_term.rpartition("/sets/play/")[2].strip("/ ")
        return super().get_search_results(request, queryset, term)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        # Django would list each word, and ask for the right to delete challenges.
        return [str(each) for each in objs], {_("word sets"): len(objs)}, set(), []

    def delete_model(self, request: HttpRequest, obj: WordSet) -> None:
        delete_sets(WordSet.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[WordSet]) -> None:
        delete_sets(queryset)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: WordSet | None = None) -> bool:
        return False
