from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, TypeVar

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Model
from django.forms import ModelForm, model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, override

from core.formats import format_date
from game.models import WordList
from game.services.errors import Refusal
from game.services.words.editing import Outcome

ModelT = TypeVar("ModelT", bound=Model)
BEGUN_PUZZLES_STAY = gettext_lazy(
    "A puzzle that someone has begun keeps its word, until you withdraw it in the schedule."
)


def admin_page(
    model_admin: admin.ModelAdmin[Any], request: HttpRequest, name: str, context: dict[str, Any]
) -> TemplateResponse:
    around = model_admin.admin_site.each_context(request) | {"opts": model_admin.opts}
    return TemplateResponse(request, f"admin/game/{name}.html", around | context)


def history_language() -> AbstractContextManager[None]:
    """The history is stored as text that every editor reads, so it is all in English."""
    return override("en")


def add_to_history(request: HttpRequest, word_list: WordList, message: str) -> None:
    """Build a message that has translated parts inside `history_language`."""
    admin.site.get_model_admin(WordList).log_change(request, word_list, message)


def named(outcome: Outcome) -> str:
    return ", ".join(outcome.words) + (" …" if outcome.count > len(outcome.words) else "")


def tell_side_effects(request: HttpRequest, outcome: Outcome) -> None:
    if outcome.twins:
        message = _("These spellings are the same words in play, and have not changed: %s.")
        messages.warning(request, message % ", ".join(outcome.twins))
    for word_list in outcome.effects.no_longer_dictionaries:
        # Translators: %s is a word list's name. A dictionary is a list with guesses only.
        message = _(
            "%s was a dictionary. Now that it has answers, it has a daily puzzle, and the coach "
            "expects those answers. To keep it a dictionary, put them in a list of your own."
        )
        messages.warning(request, message % word_list)
    for word_list in outcome.effects.unplayable:
        message = _("%s has no answers that can be drawn, so players are not offered it.")
        messages.warning(request, message % word_list)
    # Naming the dates reveals no answer, because those days no longer have their words.
    for word_list, days in outcome.effects.cleared_days.items():
        message = _(
            "On %(list)s, these scheduled days lost their word and will get another: %(days)s."
        )
        dates = ", ".join(format_date(day, "date") for day in days)
        messages.warning(request, message % {"list": word_list, "days": dates})


def edited_fields(form: ModelForm[Any]) -> list[str]:
    """The fields whose values the form has changed, including those that validation changed."""
    now = model_to_dict(form.instance, form.fields.keys() & form.initial.keys())
    return [name for name, value in now.items() if value != form.initial[name]]


class EditorAdmin(admin.ModelAdmin[ModelT]):
    """If a service refuses an edit, rolls it back and reloads the page with the message."""

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        with _showing_refusals(request):
            return super().changeform_view(request, *args, **kwargs)
        return redirect(request.get_full_path())

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        with _showing_refusals(request):
            return super().changelist_view(request, *args, **kwargs)
        return redirect(request.get_full_path())


@contextmanager
def _showing_refusals(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        messages.error(request, str(refusal))


class OnePageAdmin(admin.ModelAdmin[ModelT]):
    """A page of its own in place of Django's list and form, which would show live answers."""

    def show(self, request: HttpRequest) -> HttpResponse:
        raise NotImplementedError

    def act(self, request: HttpRequest) -> str:
        """Do what was posted, whole or not at all. Return the `#fragment` to redirect to, or ""."""
        raise NotImplementedError

    def get_urls(self) -> list[URLPattern]:
        name = f"{self.opts.app_label}_{self.opts.model_name}_changelist"
        return [path("", self.admin_site.admin_view(self.page), name=name)]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def page(self, request: HttpRequest) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        if request.method == "POST":
            with _showing_refusals(request):
                return redirect(request.get_full_path() + self.act(request))
        # After a refusal there is no redirect, so that the page can keep what was typed.
        return self.show(request)
