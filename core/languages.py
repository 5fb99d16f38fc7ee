"""The languages that the interface is translated into. `accounts.languages` picks among them."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.conf import settings
from django.utils.translation import get_language

View = TypeVar("View", bound=Callable[..., Any])


def active_language() -> str:
    return get_language() or settings.LANGUAGE_CODE


def is_available(language: str) -> bool:
    return any(code == language for code, _name in settings.LANGUAGES)


def ignores_visitor(view: View) -> View:
    """Mark a view that must not read the session, not even for the visitor's language."""
    view.reads_visitor = False  # type: ignore[attr-defined]
    return view


def reads_visitor(view: Callable[..., Any]) -> bool:
    return getattr(view, "reads_visitor", True)
