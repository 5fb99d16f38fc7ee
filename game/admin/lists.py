from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, reverse
from django.utils.formats import number_format
from django.utils.html import format_html_join
from django.utils.safestring import mark_safe
from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _

from game.admin.base import BEGUN_PUZZLES_STAY, EditorAdmin, edited_fields, tell_side_effects
from game.admin.forms import WordListForm
from game.admin.importing import ImportPage
from game.models import WordList
from game.services.words import bundled_lists, exporting, list_editing, lists


@admin.register(WordList)
class WordListAdmin(EditorAdmin[WordList]):
    form = WordListForm
    list_display = ["name", "slug", "size", "state", "links"]
    ordering = ["pk"]
    actions = None
    prepopulated_fields = {"slug": ["name"]}
    fieldsets = [
        (None, {"fields": ["name", "slug", "language", "length", "guesses_from"]}),
        (_("On the site"), {"fields": ["is_published", "is_default", "for_children"]}),
        (_("Letters"), {"fields": ["is_strict", "own_folds", "alphabet", "keyboard", "vowels"]}),
    ]

    @admin.display(description=_("Words"))
    def size(self, word_list: WordList) -> str:
        answers, words = lists.drawable_answers(word_list).count(), word_list.words.in_use().count()
        return _("Answers: %(answers)s of %(words)s") % {
            "answers": number_format(answers, force_grouping=True),
            "words": number_format(words, force_grouping=True),
        }

    @admin.display(description=_("On the site"))
    def state(self, word_list: WordList) -> str:
        if not word_list.is_published:
            said = [pgettext("a word list", "Hidden")]
        elif word_list.is_dictionary:
            said = [gettext("A dictionary, for challenges and other lists")]
        elif not word_list.has_answers:
            said = [gettext("Not offered until it has answers")]
        else:
            said = [
                pgettext("a word list", "The default")
                if word_list.is_default
                else pgettext("a word list", "Published")
            ]
        return ", ".join(map(str, [*said, *([_("for children")] * word_list.for_children)]))

    # Translators: The heading of a column of links.
    @admin.display(description=_("Go to"))
    def links(self, word_list: WordList) -> str:
        pk, query = word_list.pk, f"?list={word_list.slug}"
        links = [
            (f"{reverse('admin:game_word_changelist')}?word_list__id__exact={pk}", _("Words")),
            (
                reverse("admin:game_wordlist_import", args=[pk]),
                pgettext("link: import words into this list", "Import"),
            ),
            (
                reverse("admin:game_wordlist_export", args=[pk]),
                pgettext("link: export this list", "Export"),
            ),
        ]
        if not word_list.is_dictionary:
            links.append((reverse("admin:game_dailypuzzle_changelist") + query, _("Schedule")))
        if word_list.is_offered:
            links.append((reverse("today") + query, pgettext("link: play this list", "Play")))
        return format_html_join(mark_safe(" · "), '<a href="{}">{}</a>', links)

    def get_fieldsets(self, request: HttpRequest, obj: WordList | None = None) -> Any:
        return [(None, {"fields": ["links"]}), *self.fieldsets] if obj else self.fieldsets

    def get_readonly_fields(self, request: HttpRequest, obj: WordList | None = None) -> list[str]:
        return ["links", *list_editing.fixed_fields(obj)] if obj else []

    def get_prepopulated_fields(self, request: HttpRequest, obj: WordList | None = None) -> Any:
        return {} if obj else self.prepopulated_fields

    def save_model(self, request: HttpRequest, obj: WordList, form: Any, change: bool) -> None:
        if not change:
            list_editing.create_list(obj)
            return
        keyboard = obj.keyboard
        outcome = list_editing.save_list(obj, edited_fields(form))
        if outcome.respelt:
            letters = ", ".join(f"{old} → {new}" for old, new in outcome.respelt.items())
            messages.warning(request, _("The words are respelt for that language: %s.") % letters)
        if obj.keyboard != keyboard:
            with_vowels = _("The keyboard is now %(keyboard)s, and the vowels %(vowels)s.")
            message = with_vowels if obj.vowels else _("The keyboard is now %(keyboard)s.")
            messages.info(request, message % vars(obj))
        if obj.for_children and "for_children" in form.changed_data:
            messages.info(request, BEGUN_PUZZLES_STAY)
        tell_side_effects(request, outcome)

    def response_add(self, request: HttpRequest, obj: WordList, *args: Any) -> HttpResponse:
        if "_save" not in request.POST:
            return super().response_add(request, obj, *args)
        messages.success(request, _("%s is created. Now give it some words.") % obj)
        return redirect("admin:game_wordlist_import", obj.pk)

    def has_delete_permission(self, request: HttpRequest, obj: WordList | None = None) -> bool:
        is_kept = obj is not None and not list_editing.can_be_deleted(obj)
        return not is_kept and super().has_delete_permission(request, obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        # Django would list each word, and ask for the right to delete words one by one.
        (word_list,) = objs
        counts = {_("word lists"): 1, _("words"): word_list.words.count()}
        return [str(word_list)], counts, set(), list_editing.things_that_use(word_list)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("<int:pk>/import/", view(self.import_view), name="game_wordlist_import"),
            path("<int:pk>/export/", view(self.export_view), name="game_wordlist_export"),
            path("take-new/", view(self.take_new_view), name="game_wordlist_take_new"),
            *super().get_urls(),
        ]

    def take_new_view(self, request: HttpRequest) -> HttpResponse:
        """Answers the offer, on the admin's home, of the lists that an upgrade brought."""
        if not self.has_change_permission(request):
            raise PermissionDenied
        if request.method != "POST":  # Logging in can lead back here.
            return redirect("admin:index")
        offered = request.POST.getlist("offered")
        taken = offered if "all" in request.POST else request.POST.getlist("taken")
        if not taken and "none" not in request.POST:
            messages.warning(request, _("No list was ticked, so nothing has changed."))
            return redirect("admin:index")
        published = bundled_lists.settle_offer(
            offered=offered, taken=[] if "none" in request.POST else taken
        )
        for word_list in published:
            self.log_change(request, word_list, "Published.")
        if published:
            # Translators: %s is the names of one or more word lists.
            messages.success(request, _("Published: %s.") % "; ".join(map(str, published)))
        if WordList.objects.filter(slug__in=offered, is_published=False).exists():
            messages.info(
                request, _("The rest stay hidden. You can publish them under Word lists.")
            )
        return redirect("admin:index")

    def export_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        word_list = get_object_or_404(WordList, pk=pk)
        return HttpResponse(
            exporting.as_csv(word_list),
            content_type="text/csv; charset=utf-8",
            headers={"Content-Disposition": f'attachment; filename="{word_list.slug}.csv"'},
        )

    def import_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        if word_list := WordList.objects.filter(pk=pk).first():
            return ImportPage(self, request, word_list).respond()
        messages.error(request, _("That list has been deleted, so nothing was imported."))
        return redirect("admin:game_wordlist_changelist")
