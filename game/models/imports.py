"""An import waits here between its preview and its confirmation, out of the players' sight."""

from django.db import models
from django.utils import timezone

from game.models.words import WordList
from game.rules import MAX_LENGTH


class WordImport(models.Model):
    word_list = models.ForeignKey(WordList, models.CASCADE, related_name="+")
    keyboard = models.CharField(max_length=120, blank=True)  # That the words were checked on.
    is_spent = models.BooleanField(
        default=False
    )  # Applied or cancelled, and waiting to be deleted.
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Import {self.pk}"


class StagedWord(models.Model):
    word_import = models.ForeignKey(WordImport, models.CASCADE, related_name="words")
    text = models.CharField(max_length=MAX_LENGTH)
    definition = models.CharField(max_length=300, blank=True)
    is_answer = models.BooleanField()

    def __str__(self) -> str:
        return self.text
