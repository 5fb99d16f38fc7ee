"""The wording of hints and of hard mode's refusals, for pages and the API alike."""

from django.utils.translation import get_language, ngettext, pgettext_lazy
from django.utils.translation import gettext as _

from game.models import WordList
from game.rules.clues import MovedGreen, TooFewCopies
from game.rules.hints import HintKind
from game.rules.languages import find_language

_PLACES = [
    # Translators: These fill %(place)s and %(places)s, in one form. Phrase those sentences to fit.
    pgettext_lazy("the place of a letter", "first"),
    pgettext_lazy("the place of a letter", "second"),
    pgettext_lazy("the place of a letter", "third"),
    pgettext_lazy("the place of a letter", "fourth"),
    pgettext_lazy("the place of a letter", "fifth"),
    pgettext_lazy("the place of a letter", "sixth"),
    pgettext_lazy("the place of a letter", "seventh"),
    pgettext_lazy("the place of a letter", "eighth"),
    pgettext_lazy("the place of a letter", "ninth"),
    pgettext_lazy("the place of a letter", "tenth"),
    pgettext_lazy("the place of a letter", "eleventh"),
    pgettext_lazy("the place of a letter", "twelfth"),
]


def place_in_word(place: int) -> str:
    return str(_PLACES[place - 1])


def hint(kind: str, value: str | int, word_list: WordList) -> str:
    if kind == HintKind.FIRST_LETTER:
        return _("The word starts with the letter %s") % word_list.capitals(str(value))
    if kind == HintKind.LAST_LETTER:
        final = find_language(word_list.language).final_forms.get(str(value))
        last = final if final and final in word_list.folding.keys else str(value)
        return _("The word ends with the letter %s") % word_list.capitals(last)
    if kind == HintKind.DIFFERENT_LETTERS:
        count = int(value)
        return (
            ngettext("The word has %d letter, repeated", "The word has %d different letters", count)
            % count
        )
    if not value:
        return _("The word contains no vowels")
    return ngettext("The word contains %d vowel", "The word contains %d vowels", int(value)) % value


def hard_mode_fault(fault: MovedGreen | TooFewCopies, word_list: WordList) -> str:
    letter = word_list.capitals(fault.letter)
    if isinstance(fault, MovedGreen):
        return _("Hard mode: the %(place)s letter must be %(letter)s") % {
            "place": place_in_word(fault.place),
            "letter": letter,
        }
    if fault.needed > 1 and get_language() == "en":
        # The API has always said it so, and no other language makes a plural of a letter.
        return f"Hard mode: the word must contain {fault.needed} {letter}s"
    return ngettext(
        "Hard mode: the word must contain %(letter)s",
        "Hard mode: the word must contain %(letter)s %(count)d times",
        fault.needed,
    ) % {"count": fault.needed, "letter": letter}


def vowels_counted(vowels: str, word_list: WordList) -> str:
    named = ", ".join(word_list.capitals(vowels))
    if "y" in word_list.alphabet and "y" not in vowels:
        return _("Vowels are %s. Y does not count.") % named
    return _("Vowels are %s.") % named


def spelling_rules(word_list: WordList) -> list[str]:
    """What Help says about a list's letters."""
    said, capitals = [], word_list.capitals
    # Greek capitals drop their accents, so the examples are given as they are spelt.
    if folded := sorted(word_list.folding.keys.items())[:1]:
        message = _(
            "A letter with no key is typed as its plain one: %(key)s stands for %(letter)s."
        )
        said += [message % {"letter": letter, "key": key} for letter, key in folded]
    said += [
        _("%(letter)s is written %(letters)s.")
        % {"letter": capitals(old), "letters": capitals(new)}
        for old, new in word_list.read_as.items()
        if len(new) > 1 and new.isascii()
    ]
    if word_list.keys_combine:
        said.append(
            _("A letter with its marks is one tile, and counts as another with other marks.")
        )
    return said
