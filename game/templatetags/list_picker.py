"""Groups the list picker by language."""

from collections.abc import Iterable
from typing import NamedTuple

from django import template

from core.languages import active_language
from game.models import WordList
from game.models.word_lists import ListName
from game.rules.folding import unaccented
from game.rules.languages import primary_language
from game.services.words.lists import language_name

register = template.Library()


class LanguageGroup(NamedTuple):
    code: str
    name: str
    lists: list[ListName]

    @property
    def is_one_link(self) -> bool:
        """Whether the language's name can stand for its only list, as for “Español, 5 letras”."""
        return len(self.lists) == 1 and self.lists[0].name.startswith(f"{self.name},")


@register.filter
def by_language(lists: Iterable[ListName]) -> list[LanguageGroup]:
    """Group lists. The first one's language leads, then those with a choice of lists, by name."""
    groups: dict[str, LanguageGroup] = {}
    for each in lists:
        code = primary_language(each.language)
        groups.setdefault(code, LanguageGroup(code, language_name(code), [])).lists.append(each)
    first, *others = groups.values()
    return [first, *sorted(others, key=lambda group: (group.is_one_link, unaccented(group.name)))]


@register.filter
def is_foreign(word_list: WordList) -> bool:
    """Whether its words are in another language than the page."""
    return primary_language(word_list.language) != primary_language(active_language())
