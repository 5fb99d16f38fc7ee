"""A list's words as the coach reads them. Each worker keeps the few that it used last."""

from functools import lru_cache

from game.analysis import Lexicon, WordCodes
from game.models import Word, WordList
from game.rules.folding import folding_of
from game.services.words import familiar_words, lists, mature_words

_LISTS_KEPT = 8  # Each holds 1 to 4 MB, and takes about a tenth of a second to load again.


def lexicon_of(word_list: WordList, folds: str | None = None) -> tuple[Lexicon, WordCodes]:
    """A game passes its own `folds`."""
    folds = word_list.folds if folds is None else folds
    lexicon, codes = _load(word_list, word_list.revision, folds)
    return lexicon, codes.for_one_game()


def unrestricted_lexicon_of(word_list: WordList) -> tuple[Lexicon, WordCodes]:
    """For the solver, which plays any valid word, however rare."""
    answers, guesses, codes = _read(word_list, word_list.folds)
    return Lexicon(answers, guesses), codes


@lru_cache(maxsize=_LISTS_KEPT)
def _load(word_list: WordList, revision: int, folds: str) -> tuple[Lexicon, WordCodes]:
    answers, guesses, codes = _read(word_list, folds)
    familiar = map(codes.encode, familiar_words.commonest_first(word_list))
    return Lexicon(answers, guesses, familiar=familiar), codes


def _read(word_list: WordList, folds: str) -> tuple[list[str], list[str], WordCodes]:
    # In the order of `lists.spelling_of`, so that the coach spells a word as the board does.
    answers = list(lists.drawable_answers(word_list).order_by("pk").values_list("text", flat=True))
    usable: dict[str, bool] = {}
    for list_id in filter(None, (word_list.pk, word_list.guesses_from_id)):
        words = Word.objects.filter(word_list=list_id).order_by("pk")
        for text, *bars in words.values_list("text", "is_removed", "is_blocked"):
            usable.setdefault(text, not any(bars))
    unwanted = lists.borrowed_blocks(word_list)
    if word_list.for_children:
        own_and_borrowed = Word.objects.filter(
            word_list__in=[word_list.pk, word_list.guesses_from_id]
        )
        unwanted |= own_and_borrowed.filter(mature_words.condition(word_list))
    usable |= dict.fromkeys(unwanted.values_list("text", flat=True), False)
    guesses = (word for word, is_usable in usable.items() if is_usable)
    codes = WordCodes(folding_of(folds))
    coded = codes.learn([*answers, *filter(word_list.can_spell, guesses)])
    return list(map(codes.encode, answers)), coded, codes
