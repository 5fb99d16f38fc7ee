"""A list's keyboard, and the alphabet, vowels and folds that have to agree with it."""

from collections.abc import Collection, Iterable

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.models import Challenge, LiveWord, WordList
from game.rules.folding import folding_of, suggest_folds, unaccented
from game.rules.keyboards import (
    MAX_ROW_KEYS,
    MAX_ROWS,
    fits_on_screen,
    propose_keyboard,
    propose_vowels,
    refit,
)
from game.rules.letters import is_letters, lower_case
from game.services.errors import BadInput

# A guess is looked up once for each way to read its keys, if they fold letters other than accents.
_MOST_LOOKUPS = 4096


def fit_keyboard(word_list: WordList, keyboard: str) -> None:
    """Give a list this keyboard, and the alphabet and vowels that follow from it."""
    letters = "".join(keyboard.split())
    if not fits_on_screen(keyboard):
        # Translators: The plural follows the rows. Word the letters so that any number suits.
        message = ngettext(
            "A keyboard has at most %(rows)d row of %(keys)d letters.",
            "A keyboard has at most %(rows)d rows of %(keys)d letters.",
            MAX_ROWS,
        )
        raise BadInput(message % {"rows": MAX_ROWS, "keys": MAX_ROW_KEYS})
    if not _are_keys(letters):
        raise BadInput(_("A keyboard holds letters only, each of them once."))
    if folded := set(letters).intersection(word_list.folding.keys):
        # Translators: %s is a letter that is typed as another, as Á is as A.
        message = _("%s is folded, so it has no key. For that, choose strict spelling.")
        raise BadInput(message % min(folded))
    new = set(letters).difference(word_list.alphabet if word_list.vowels else "")
    vowels = {*word_list.vowels, *propose_vowels(new, word_list.language)}
    word_list.keyboard = " ".join(keyboard.split())
    word_list.alphabet = "".join(sorted(letters))
    word_list.vowels = "".join(sorted(vowels.intersection(letters)))


def give_national_keyboard(word_list: WordList, letters: Iterable[str]) -> None:
    """Give a list its language's keyboard and vowels, with keys for these letters too."""
    wanted, source = set(letters), word_list.guesses_from
    if source:
        wanted |= {*source.alphabet, *source.folding.keys}
    keyboard = propose_keyboard(wanted, word_list.language, word_list.folds)
    if not fits_on_screen(keyboard):
        raise BadInput(_advice_on_too_many(wanted, word_list.language))
    word_list.vowels = ""
    fit_keyboard(word_list, keyboard)


def add_keys(word_list: WordList, letters: Iterable[str]) -> None:
    """Add keys for these letters, if there is room."""
    if fits_on_screen(keyboard := refit(word_list.keyboard, letters, word_list.folding)):
        fit_keyboard(word_list, keyboard)


def follow_edit(stored: WordList, edited: WordList) -> None:
    """Add and drop the keys that new folds or a new source of guesses call for. Keep the rest."""
    letters = set()
    if edited.folds != stored.folds and edited.keyboard == stored.keyboard:
        letters |= {*stored.folding.keys}
    if (source := edited.guesses_from) and source.pk != stored.guesses_from_id:
        letters |= {*source.alphabet, *source.folding.keys}
    if fits_on_screen(keyboard := refit(edited.keyboard, letters, edited.folding)):
        fit_keyboard(edited, keyboard)
    else:
        give_national_keyboard(edited, letters_in_use(edited))


def clean_folds(folds: str, *, language: str, length: int) -> str:
    """Return an editor's folds as they are stored."""
    groups = lower_case(folds.replace(",", " "), language).split()
    if groups and (not _are_keys("".join(groups)) or min(map(len, groups)) < 2):
        raise BadInput(
            _(
                "Write each key with the letters that fold to it, such as “aáà eé”. "
                "A letter can be in only one group."
            )
        )
    if backwards := [group for group in groups if unaccented(group[0]) in group[1:]]:
        raise BadInput(_("The plain letter comes first, unlike in “%s”.") % backwards[0])
    if folding_of(" ".join(groups)).most_bases ** length > _MOST_LOOKUPS:
        raise BadInput(_("Too many letters share one key, besides its own accented forms."))
    return " ".join(groups)


def reconcile_letters(stored: WordList, edited: WordList, *, changed: Collection[str]) -> None:
    """Make the alphabet, keyboard and vowels that an editor typed agree with each other.

    `changed` names the fields that the editor changed. The keyboard and alphabet follow whichever
    of the two was changed.
    """
    alphabet, keyboard, vowels = (
        lower_case(text.strip(), edited.language)
        for text in (edited.alphabet, edited.keyboard, edited.vowels)
    )
    letters = set(alphabet) - {" ", ","}
    if letters and letters != set(keyboard) - {" "}:
        if not keyboard or "keyboard" not in changed:
            rows = propose_keyboard(letters, edited.language, "").split()
            keyboard = " ".join("".join(filter(letters.__contains__, row)) for row in rows)
        elif "alphabet" in changed:
            raise BadInput(_("The keyboard must hold every letter of the alphabet, and no other."))
    if edited.folds != stored.folds and {"alphabet", "keyboard"}.isdisjoint(changed):
        keyboard = refit(keyboard, stored.folding.keys, edited.folding) if keyboard else ""
    in_use = letters_in_use(stored) if stored.pk else set()
    if "vowels" in changed and any(map(str.isdigit, vowels)):
        raise BadInput(_("Vowels are letters, such as aeiou."))
    typed_vowels = set(edited.folding.fold("".join(filter(str.isalpha, vowels))))
    edited.vowels = "".join(sorted(typed_vowels))
    # Vowels that were typed now are taken as they are. Otherwise they follow the keyboard.
    edited.alphabet = keyboard if "vowels" in changed else stored.alphabet
    if keyboard:
        fit_keyboard(edited, keyboard)
    elif in_use:
        give_national_keyboard(edited, in_use)
        # A list that reads ß as ss has no word for that key.
        unused = dict.fromkeys(map(ord, stored.read_as.keys() - in_use))
        fit_keyboard(edited, edited.keyboard.translate(unused))
    else:
        edited.alphabet = edited.keyboard = ""
    if "vowels" in changed and edited.keyboard and typed_vowels - set(edited.alphabet):
        raise BadInput(_("Every vowel must be on the keyboard."))
    typeable = {*stored.alphabet, *stored.folding.keys}
    if needed := set(edited.folding.fold("".join(in_use & typeable))) - set(edited.alphabet):
        # Translators: %s is a letter.
        raise BadInput(_("%s is in use, so it has to stay.") % edited.capitals(min(needed)))


def letters_in_use(word_list: WordList) -> set[str]:
    """The letters that a player may need to type."""
    sources = (
        word_list.words.in_use().values_list("text", flat=True),
        word_list.games.in_progress().values_list("answer", flat=True),
        word_list.puzzles.values_list("answer", flat=True),
        Challenge.objects.filter(word_list=word_list).values_list("answer", flat=True),
        LiveWord.objects.filter(word_list=word_list, ended_at=None).values_list(
            "answer", flat=True
        ),
    )
    return set("".join(text for source in sources for text in source))


def _are_keys(letters: str) -> bool:
    # A mark may have a key, so it is tried as the mark of a letter.
    return bool(letters) and is_letters(f"a{letters}") and len(set(letters)) == len(letters)


def _advice_on_too_many(letters: set[str], language: str) -> str:
    count, most = len(letters), MAX_ROWS * MAX_ROW_KEYS
    if (folds := suggest_folds(letters)) and fits_on_screen(
        propose_keyboard(letters, language, folds)
    ):
        cause = ngettext(
            "These words use %d different letter, too many for a keyboard.",
            "These words use %d different letters, too many for a keyboard.",
            count,
        )
        fix = _(
            "Fold the marked letters into plain ones: players then type those, and see the true "
            "spelling. Turn strict spelling off, and give the list (or --folds) these folded "
            "letters: %s"
        )
        return f"{cause % count} {fix % folds}"
    # Translators: The plural follows the letters. Word the keys so that any number suits.
    cause = ngettext(
        "These words use %(count)d different letter, and a keyboard has at most %(most)d keys.",
        "These words use %(count)d different letters, and a keyboard has at most %(most)d keys.",
        count,
    ) % {"count": count, "most": most}
    fix = _(
        "Unless you can fold some of the letters into others, this script cannot be played. "
        "A list in kana, pinyin or another phonetic spelling can."
    )
    return f"{cause} {fix}"
