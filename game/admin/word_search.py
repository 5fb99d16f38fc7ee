"""Searching the admin's words, as each list would read what was typed."""

from collections import defaultdict

from django.db.models import Q

from game.models import WordList
from game.rules.folding import folding_of
from game.rules.languages import find_language
from game.rules.letters import is_letters


def search_condition(text: str) -> Q:
    """One term is part of a word, and several are whole words. Letter case never matters."""
    if not (terms := text.replace(",", " ").split()):
        return Q()
    lists_by_condition = defaultdict(list)
    for word_list in WordList.objects.all():
        lists_by_condition[_on_list(word_list, terms)].append(word_list.pk)
    # The list comes first, or SQLite would try every list's pattern on every word.
    each = (Q(word_list__in=ids) & condition for condition, ids in lists_by_condition.items())
    return Q(*each, _connector=Q.OR)


def _on_list(word_list: WordList, terms: list[str]) -> Q:
    # Accents may be left out on a strict list too. A language's own letters, such as ñ, may not.
    folding = folding_of(word_list.folds or find_language(word_list.language).folds)
    # Part of a word may start with a mark, so each is tried after a letter.
    words = [word for word in map(word_list.normalise, terms) if word and is_letters(f"a{word}")]
    patterns = list(map(folding.pattern, words))
    is_part = len(terms) == 1 and bool(words)
    if patterns == words:  # SQLite is much slower with a regular expression.
        return Q(text__contains=words[0]) if is_part else Q(text__in=tuple(words))
    return Q(text__regex=patterns[0] if is_part else f"^({'|'.join(patterns)})$")
