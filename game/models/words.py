from collections.abc import Sequence
from random import random
from typing import Any, Self

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from core import raw
from game.models.word_lists import WordList
from game.rules import MAX_CODE_POINTS
from game.rules.folding import unaccented


def unaccented_or_none(text: str) -> str | None:
    return plain if (plain := unaccented(text)) != text else None


class UnaccentedField(models.CharField[str | None, str | None]):
    """A row's `text` without accents, or null if it has none. It is worked out at each save."""

    def pre_save(self, model_instance: Any, add: bool) -> str | None:
        return unaccented_or_none(model_instance.text)


def new_shuffle_key() -> float:
    return random()


class WordQuerySet(models.QuerySet["Word"]):
    def in_use(self) -> Self:
        return self.filter(is_removed=False)

    def answers(self) -> Self:
        return self.filter(is_answer=True)


class WordManager(models.Manager["Word"]):
    def find(self, word_list_id: int, text: str) -> "Word | None":
        query = "SELECT w.* FROM game_word w WHERE w.word_list_id = %s AND w.text = %s"
        return raw.first(self.raw(query, [word_list_id, text]))

    def list_by_unaccented(self, word_list_id: int, forms: Sequence[str]) -> list["Word"]:
        """The words that are one of these forms, with or without accents."""
        marks = ", ".join(["%s"] * len(forms))
        query = f"""
            SELECT w.* FROM game_word w WHERE w.word_list_id = %s AND w.text IN ({marks})
            UNION ALL
            SELECT w.* FROM game_word w WHERE w.word_list_id = %s AND w.unaccented IN ({marks})
        """
        return list(self.raw(query, [word_list_id, *forms] * 2))


class Word(models.Model):
    """A word of a list. A removed one keeps its row, so that an upgrade cannot bring it back."""

    word_list = models.ForeignKey(
        WordList, models.CASCADE, related_name="words", db_index=False, verbose_name=_("word list")
    )
    text = models.CharField(_("word"), max_length=MAX_CODE_POINTS)
    unaccented = UnaccentedField(max_length=MAX_CODE_POINTS, null=True, editable=False)
    definition = models.CharField(_("definition"), max_length=300, blank=True)
    is_answer = models.BooleanField(_("may be an answer"), default=False)
    is_removed = models.BooleanField(_("removed"), default=False)
    is_blocked = models.BooleanField(_("blocked"), default=False)
    # An editor's own verdict. Without one, the bundled labels of the list's language decide.
    is_mature = models.BooleanField(_("mature"), null=True, blank=True)
    # An upgrade of the bundled lists leaves alone every word that a host has touched.
    is_edited = models.BooleanField(default=False, editable=False)
    # From 0 to 1. It orders a list at random, so that a draw can start anywhere without counting.
    shuffle_key = models.FloatField(default=new_shuffle_key, editable=False)

    objects = WordManager.from_queryset(WordQuerySet)()

    class Meta:
        verbose_name = _("word")
        verbose_name_plural = _("words")
        constraints = [
            models.UniqueConstraint(fields=["word_list", "text"], name="one_word_per_list"),
            models.CheckConstraint(
                condition=Q(is_answer=False) | Q(is_removed=False, is_blocked=False),
                name="answer_is_accepted_and_not_blocked",
            ),
        ]
        indexes = [
            models.Index(
                fields=["word_list", "shuffle_key", "text"],
                condition=Q(is_answer=True),
                name="shuffled_answers",
            ),
            models.Index(
                fields=["word_list", "unaccented"],
                condition=Q(unaccented__isnull=False),
                name="accented_words",
            ),
        ]

    def __str__(self) -> str:
        return self.text
