"""Editors' changes to words."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet, TextChoices
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy

from game.models import Word, WordList
from game.rules.letters import count_tiles, mixes_alphabets
from game.services.errors import Conflict
from game.services.play import daily
from game.services.words import lists, spellings

WORDS_NAMED = 200


class Change(TextChoices):
    # Translators: Turn the selected words into possible answers.
    MAKE_ANSWER = "make_answer", gettext_lazy("Make answers")
    # Translators: Accept the selected words as guesses, but never draw them as answers.
    GUESS_ONLY = "guess_only", gettext_lazy("Make guesses only")
    REMOVE = "remove", pgettext_lazy("do this to words", "Remove")
    BLOCK = "block", pgettext_lazy("do this to words", "Block")
    UNBLOCK = "unblock", pgettext_lazy("do this to words", "Unblock")
    MATURE = "mature", gettext_lazy("Mark as mature")
    SUITABLE = "suitable", gettext_lazy("Mark as suitable for children")


_NEW_VALUES = {
    Change.MAKE_ANSWER: {"is_answer": True, "is_removed": False},
    Change.GUESS_ONLY: {"is_answer": False, "is_removed": False},
    Change.REMOVE: {"is_answer": False, "is_removed": True},
    Change.BLOCK: {"is_answer": False, "is_blocked": True},
    Change.UNBLOCK: {"is_blocked": False},
    Change.MATURE: {"is_mature": True},
    Change.SUITABLE: {"is_mature": False},
}


@dataclass
class SideEffects:
    """An edit's side effects, on its list and on the lists that take their guesses from it."""

    cleared_days: dict[WordList, list[date]] = field(default_factory=dict)
    unplayable: list[WordList] = field(default_factory=list)
    no_longer_dictionaries: list[WordList] = field(default_factory=list)


@dataclass
class Outcome:
    """What an edit did, for its editor and the list's history."""

    count: int = 0
    words: list[str] = field(default_factory=list)  # The first `WORDS_NAMED` of them.
    blocked: int = 0  # Words that a block kept from changing.
    # Each old letter and its replacement, after a change of language.
    respelt: dict[str, str] = field(default_factory=dict)
    # Other spellings of the changed words, which are the same words in play but were left alone.
    twins: list[str] = field(default_factory=list)
    effects: SideEffects = field(default_factory=SideEffects)


@transaction.atomic
def change_words(*, word_list: WordList, words: QuerySet[Word], change: Change) -> Outcome:
    """Apply one change to those of a list's words that do not have it yet."""
    lists.lock_list(word_list)
    words, outcome = words.filter(word_list=word_list), Outcome()
    is_blocked_elsewhere = Q(text__in=lists.borrowed_blocks(word_list).values("text"))
    if change == Change.MAKE_ANSWER:
        is_blocked = Q(is_blocked=True) | is_blocked_elsewhere
        outcome.blocked, words = words.filter(is_blocked).count(), words.exclude(is_blocked)
    elif change == Change.UNBLOCK:
        outcome.blocked = words.filter(is_blocked_elsewhere, is_blocked=False).count()
    words = words.exclude(Q(**_NEW_VALUES[change]))
    outcome.words = list(words.order_by("text").values_list("text", flat=True)[:WORDS_NAMED])
    outcome.count = words.update(is_edited=True, **_NEW_VALUES[change])
    if outcome.count:
        outcome.effects = finish_edit(word_list)
        outcome.twins = _twins(word_list, outcome.words, change)
    return outcome


@transaction.atomic
def save_word(word: Word, fields: list[str] | None = None) -> Outcome:
    """Store a new word, or these fields of one."""
    lists.lock_list(word.word_list)
    word.is_edited = True
    word.save(update_fields=None if fields is None else [*fields, "is_edited"])
    outcome = Outcome(1, [word.text], effects=finish_edit(word.word_list))
    if word.is_removed or word.is_blocked:
        change = Change.REMOVE if word.is_removed else Change.BLOCK
        outcome.twins = _twins(word.word_list, [word.text], change)
    return outcome


def clean_word(word: Word, *, changed: Collection[str]) -> None:
    """Make a new or edited word fit to store, or raise a ValidationError that names the field."""
    word_list, is_new = word.word_list, word.pk is None
    if is_new:
        word.text = word_list.normalise(word.text)
        if fault := spelling_fault(word_list, word.text):
            raise ValidationError({"text": fault})
        if spelt := spellings.true_spellings(word_list, [word.text]).get(word.text):
            if word_list.words.filter(text=spelt).exists():
                message = _("The list has %s, which is the same word in play.")
                raise ValidationError({"text": message % spelt})
            word.text = spelt
    is_barred = word.is_removed or word.is_blocked
    is_made_answer = word.is_answer and "is_answer" in changed
    if is_made_answer and is_barred:
        message = _("A blocked or removed word cannot be an answer. Untick one or the other.")
        raise ValidationError({"is_answer": message})
    is_brought_in = is_made_answer or (is_new and not is_barred)
    if is_brought_in and lists.borrowed_blocks(word_list).filter(text=word.text).exists():
        # Translators: %s is a word list's name.
        raise ValidationError(_("This word is blocked on %s.") % word_list.guesses_from)
    word.is_answer = word.is_answer and not is_barred


def spelling_fault(word_list: WordList, text: str) -> str:
    """Why a list cannot hold a word, however it is added. Empty if it can."""
    if not word_list.keyboard:
        return _("The list has no keyboard yet. Import some words first.")
    if count_tiles(text) != word_list.length:
        fault = ngettext(
            "The list's words have %d letter.",
            "The list's words have %d letters.",
            word_list.length,
        )
        return fault % word_list.length
    if foreign := set(word_list.folding.fold(text)).difference(word_list.alphabet):
        # Translators: %s is a letter.
        return _("The list's keyboard has no %s.") % word_list.capitals(min(foreign))
    if mixes_alphabets(text):
        return _("It mixes Latin, Cyrillic or Greek letters, some of which look alike.")
    return ""


def finish_edit(word_list: WordList) -> SideEffects:
    """Call this at the end of every edit, inside its transaction.

    If the edit leaves the default list without answers, it raises a refusal, which rolls it back.
    """
    default = _with_borrowers(word_list).filter(is_default=True).first()
    if default and not lists.drawable_answers(default).exists():
        message = _(
            "That would leave %s, the site's default, without answers. Nothing was changed."
        )
        raise Conflict(message % default)
    return words_changed(word_list)


def words_changed(word_list: WordList) -> SideEffects:
    """Update this list, and those that take their guesses from it, after its words change.

    This raises `revision`, so that workers reload the words, updates `has_answers`, and clears the
    days that nobody has begun whose word can no longer be drawn.
    """
    effects = SideEffects()
    for each in _with_borrowers(word_list).order_by("pk"):
        answers = lists.drawable_answers(each)
        has_answers = answers.exists()
        row = WordList.objects.filter(pk=each.pk)
        row.update(revision=F("revision") + 1, has_answers=has_answers)
        is_news = each.has_answers or (each == word_list and not each.is_dictionary)
        if each.is_published and not has_answers and is_news:
            effects.unplayable.append(each)
        if each.is_dictionary and has_answers:
            effects.no_longer_dictionaries.append(each)
        is_drawable = Exists(answers.filter(text=OuterRef("answer")))
        if days := daily.clear_unbegun(each.puzzles.filter(~is_drawable)):
            effects.cleared_days[each] = days
    return effects


def _twins(word_list: WordList, words: list[str], change: Change) -> list[str]:
    """The spellings that still let these words be played, after they were taken away."""
    takes_away = (Change.REMOVE, Change.BLOCK, Change.GUESS_ONLY, Change.MATURE)
    if not word_list.folds or change not in takes_away:
        return []
    rows = (
        row for word in words for row in lists.spelt_alike(word_list.pk, word, word_list.folding)
    )
    if change == Change.REMOVE:
        return sorted({row.text for row in rows if not row.is_removed})
    return sorted({row.text for row in rows if row.is_answer}.difference(words))


def _with_borrowers(word_list: WordList) -> QuerySet[WordList]:
    return WordList.objects.filter(Q(pk=word_list.pk) | Q(guesses_from=word_list))
