"""Editors' changes to lists and words."""

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet, TextChoices
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.models import Challenge, ImportedRecord, League, Word, WordList
from game.rules.keyboards import MAX_ROW_KEYS, MAX_ROWS, propose_vowels
from game.services import daily
from game.services.errors import BadInput


class Change(TextChoices):
    MAKE_ANSWER = "make_answer", gettext_lazy("Make answers")
    GUESS_ONLY = "guess_only", gettext_lazy("Make guesses only")
    REMOVE = "remove", gettext_lazy("Remove")
    BLOCK = "block", gettext_lazy("Block")
    UNBLOCK = "unblock", gettext_lazy("Unblock")


_NEW_VALUES = {
    Change.MAKE_ANSWER: {"is_answer": True, "is_removed": False},
    Change.GUESS_ONLY: {"is_answer": False, "is_removed": False},
    Change.REMOVE: {"is_answer": False, "is_removed": True},
    Change.BLOCK: {"is_answer": False, "is_blocked": True},
    Change.UNBLOCK: {"is_blocked": False},
}


def changeable(words: QuerySet[Word], change: Change) -> QuerySet[Word]:
    return words.filter(is_blocked=False) if change == Change.MAKE_ANSWER else words


@transaction.atomic
def change_words(*, word_list: WordList, words: QuerySet[Word], change: Change) -> int:
    """Apply one change to some of a list's words, and return how many it applied to."""
    daily.lock_list(word_list)
    words = changeable(words.filter(word_list=word_list), change)
    count = words.update(is_edited=True, **_NEW_VALUES[change])
    words_changed(word_list)
    return count


@transaction.atomic
def save_word(word: Word) -> None:
    daily.lock_list(word.word_list)
    word.is_edited = True
    word.save()
    words_changed(word.word_list)


def words_changed(word_list: WordList) -> None:
    """Tell the workers, and clear unplayed days whose word may no longer be an answer."""
    affected = WordList.objects.filter(Q(pk=word_list.pk) | Q(guesses_from=word_list))
    affected.update(revision=F("revision") + 1)
    still_answer = word_list.words.answers().filter(text=OuterRef("answer"))
    daily.clear_unbegun(word_list.puzzles.filter(~Exists(still_answer)))


@transaction.atomic
def save_list(word_list: WordList) -> None:
    if word_list.is_default:
        WordList.objects.exclude(pk=word_list.pk).update(is_default=False)
    if word_list.pk:
        word_list.revision = F("revision") + 1
    word_list.save()
    word_list.refresh_from_db()


def fit_keyboard(word_list: WordList, keyboard: str) -> None:
    """Give a list this keyboard, and the alphabet and vowels that follow from it."""
    rows = keyboard.split()
    letters = "".join(rows)
    if len(rows) > MAX_ROWS or any(len(row) > MAX_ROW_KEYS for row in rows):
        raise BadInput(
            _("A keyboard has at most %(rows)d rows of %(keys)d letters.")
            % {"rows": MAX_ROWS, "keys": MAX_ROW_KEYS}
        )
    if not letters.isalpha() or len(set(letters)) != len(letters):
        raise BadInput(_("A keyboard holds letters only, each of them once."))
    word_list.keyboard = " ".join(rows)
    word_list.alphabet = "".join(sorted(letters))
    word_list.vowels = word_list.vowels or propose_vowels(word_list.alphabet)


def users_of(word_list: WordList) -> list[str]:
    """Name what would have to go before an unplayed list can be deleted."""
    users = {
        _("Lists that take their guesses from it"): word_list.borrowers.all(),
        _("Leagues"): League.objects.filter(word_list=word_list),
        _("Challenges"): Challenge.objects.filter(word_list=word_list),
        _("Records that players have imported"): ImportedRecord.objects.filter(word_list=word_list),
    }
    return [name for name, rows in users.items() if rows.exists()]
