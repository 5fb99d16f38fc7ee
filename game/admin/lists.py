from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html_join
from django.utils.safestring import mark_safe
from django.utils.translation import gettext_lazy as _

from game.admin.base import admin_page
from game.admin.forms import ImportForm, WordListForm
from game.models import WordList
from game.services import editing, importing
from game.services.errors import Refusal
from game.views.common import whole_number
from game.wordfiles import write_words_csv


@admin.register(WordList)
class WordListAdmin(admin.ModelAdmin[WordList]):
    form = WordListForm
    list_display = ["name", "slug", "answers", "words", "is_published", "is_default", "links"]
    ordering = ["pk"]
    actions = None
    prepopulated_fields = {"slug": ["name"]}
    fieldsets = [
        (None, {"fields": ["name", "slug", "language", "length", "guesses_from"]}),
        (_("On the site"), {"fields": ["is_published", "is_default"]}),
        (_("Letters"), {"fields": ["alphabet", "keyboard", "vowels"]}),
    ]

    @admin.display(description=_("Answers"))
    def answers(self, word_list: WordList) -> int:
        return word_list.words.answers().count()

    @admin.display(description=_("All words"))
    def words(self, word_list: WordList) -> int:
        return word_list.words.in_use().count()

    @admin.display(description=_("Go to"))
    def links(self, word_list: WordList) -> str:
        pk, query = word_list.pk, f"?list={word_list.slug}"
        links = [
            (f"{reverse('admin:game_word_changelist')}?word_list__id__exact={pk}", _("Words")),
            (reverse("admin:game_wordlist_import", args=[pk]), _("Import")),
            (reverse("admin:game_wordlist_export", args=[pk]), _("Export")),
            (reverse("admin:game_dailypuzzle_changelist") + query, _("Schedule")),
            *([(reverse("today") + query, _("Play"))] if word_list.is_published else []),
        ]
        return format_html_join(mark_safe(" · "), '<a href="{}">{}</a>', links)

    def get_fieldsets(self, request: HttpRequest, obj: WordList | None = None) -> Any:
        return [(None, {"fields": ["links"]}), *self.fieldsets] if obj else self.fieldsets

    def get_readonly_fields(self, request: HttpRequest, obj: WordList | None = None) -> list[str]:
        if obj is None:
            return []
        is_begun = obj.words.exists() or obj.borrowers.exists() or obj.games.exists()
        # An upgrade finds a shipped list by its slug.
        return ["links", *(["length"] * is_begun), *(["slug"] * bool(obj.shipped_digest))]

    def get_prepopulated_fields(self, request: HttpRequest, obj: WordList | None = None) -> Any:
        return {} if obj else self.prepopulated_fields

    def save_model(self, request: HttpRequest, obj: WordList, form: Any, change: bool) -> None:
        editing.save_list(obj)

    def response_add(self, request: HttpRequest, obj: WordList, *args: Any) -> HttpResponse:
        if "_save" not in request.POST:
            return super().response_add(request, obj, *args)
        messages.success(request, _("%s is created. Now give it some words.") % obj)
        return redirect("admin:game_wordlist_import", obj.pk)

    def has_delete_permission(self, request: HttpRequest, obj: WordList | None = None) -> bool:
        """A list that has been played, or that would be shipped again, can only be hidden."""
        is_kept = obj is not None and (bool(obj.shipped_digest) or obj.games.exists())
        return not is_kept and super().has_delete_permission(request, obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        # Django would list each word, and ask for the right to delete words one by one.
        (word_list,) = objs
        counts = {_("word lists"): 1, _("words"): word_list.words.count()}
        return [str(word_list)], counts, set(), editing.users_of(word_list)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("<int:pk>/import/", view(self.import_view), name="game_wordlist_import"),
            path("<int:pk>/export/", view(self.export_view), name="game_wordlist_export"),
            *super().get_urls(),
        ]

    def export_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        word_list = get_object_or_404(WordList, pk=pk)
        return HttpResponse(
            "".join(write_words_csv(importing.exported_words(word_list))),
            content_type="text/csv; charset=utf-8",
            headers={"Content-Disposition": f'attachment; filename="{word_list.slug}.csv"'},
        )

    def import_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        word_list = get_object_or_404(WordList, pk=pk)
        if import_id := whole_number(request.POST.get("import")):
            return self.settle_import(request, word_list, import_id)
        form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
        context = {"title": _("Import into %s") % word_list, "word_list": word_list, "form": form}
        if form.is_valid():
            data, as_answers = form.cleaned_data["data"], form.cleaned_data["as_answers"]
            context["is_proposed"] = not word_list.keyboard
            try:
                preview = importing.preview_import(
                    word_list=word_list, data=data, as_answers=as_answers
                )
            except Refusal as refusal:
                form.add_error(None, str(refusal))
            else:
                context["preview"] = preview
                context["other_lengths"] = sorted(preview.file.other_lengths.items())
                context["left_out"] = preview.file.other_lengths.total()
                context["staged"] = importing.stage(preview) if preview.changes else None
                return admin_page(self, request, "import_preview", context)
        return admin_page(self, request, "import", context)

    def settle_import(self, request: HttpRequest, word_list: WordList, pk: int) -> HttpResponse:
        try:
            if "confirm" in request.POST:
                count = importing.publish(word_list=word_list, import_id=pk)
                self.log_change(request, word_list, f"Imported words: {count} added or changed.")
                messages.success(request, _("Imported. Words added or changed: %d.") % count)
                return redirect("admin:game_wordlist_changelist")
            importing.cancel(import_id=pk)
        except Refusal as refusal:
            messages.error(request, str(refusal))
        finally:
            importing.discard_spent()
        return redirect(request.path)
