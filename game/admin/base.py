from typing import Any, TypeVar

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from game.models import WordList
from game.services.errors import Refusal

ModelT = TypeVar("ModelT", bound=Model)


def admin_page(
    model_admin: admin.ModelAdmin[Any], request: HttpRequest, name: str, context: dict[str, Any]
) -> TemplateResponse:
    around = model_admin.admin_site.each_context(request) | {"opts": model_admin.opts}
    return TemplateResponse(request, f"admin/game/{name}.html", around | context)


def add_to_history(request: HttpRequest, word_list: WordList, message: str) -> None:
    admin.site.get_model_admin(WordList).log_change(request, word_list, message)


class OnePageAdmin(admin.ModelAdmin[ModelT]):
    """A page of its own in place of Django's list and form, which would show live answers."""

    def show(self, request: HttpRequest) -> HttpResponse:
        raise NotImplementedError

    def act(self, request: HttpRequest) -> str:
        """Do what was posted, and return the place on the page to come back to."""
        raise NotImplementedError

    def get_urls(self) -> list[URLPattern]:
        name = f"{self.opts.app_label}_{self.opts.model_name}_changelist"
        return [path("", self.admin_site.admin_view(self.page), name=name)]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def page(self, request: HttpRequest) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        if request.method != "POST":
            return self.show(request)
        anchor = ""
        try:
            anchor = self.act(request)
        except Refusal as refusal:
            messages.error(request, str(refusal))
        return redirect(request.get_full_path() + anchor)
