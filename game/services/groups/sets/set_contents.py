"""From what a set's maker typed or uploaded to its words, language and keyboard."""

import hashlib
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from core.languages import active_language
from game.models import Word, WordList, WordSet
from game.rules.folding import unaccented
from game.rules.languages import find_language, foreign_letters, guess_language, primary_language
from game.rules.letters import count_tiles
from game.services.errors import BadInput
from game.services.groups import challenges
from game.services.words import keyboards, lists
from game.wordfiles import MixedWords, WordFileError, read_mixed_words
from game.wordfiles.cells import shorten

MAX_WORDS = 200


@dataclass(frozen=True)
class Contents:
    clues: dict[str, str]  # Each word, with its clue or "".
    left_out: list[tuple[str, str]]
    doubts: list[str]
    keyboard_list: WordList  # Unsaved: see `stored_keyboard_list`.
    is_language_guessed: bool


class Upload(NamedTuple):
    """A file's entries as text for the box of words, where they can be corrected later."""

    lines: str
    # What became a comment there, by that comment: its text, and the true reason.
    skipped: dict[str, tuple[str, str]]
    doubts: list[str]


def read_upload(*parts: bytes | str, language: str) -> Upload:
    """Join a file to what was typed. Each is read alone, since their formats may differ."""
    lines, doubts = [], []
    skipped: dict[str, tuple[str, str]] = {}
    for found in (_read(part, language) for part in parts if part):
        entries = {shorten(line.partition(" - ")[0]).lower() for line in found.as_lines.split("\n")}
        notes = [note for note in found.left_out if note.text.lower() not in entries]
        comments = {shorten(f"# {n.text.removeprefix('# ')}"): (n.text, n.reason) for n in notes}
        lines += [*comments, found.as_lines]
        skipped |= comments
        doubts += found.doubts
    return Upload("\n".join(lines), skipped, doubts)


def read_contents(word_set: WordSet, upload: Upload | None = None) -> Contents:
    """Read a set's `source`. Without a `language`, the letters decide it."""
    language = word_set.language or _likely_language(_read(word_set.source, ""))
    found = _read(word_set.source, language)
    letters = _letters_in(found)
    keyboard_list = _keyboard_list(language, letters, folds_accents=word_set.folds_accents)
    skipped, doubts = (upload.skipped, upload.doubts) if upload else ({}, found.doubts)
    left_out = [skipped.get(note.text, (note.text, note.reason)) for note in found.left_out]
    clues: dict[str, str] = {}
    spellings: dict[str, str] = {}
    for _line, word, clue, _status in found.entries:
        first = spellings.setdefault(keyboard_list.folding.fold(word), word)
        if first != word:
            left_out.append((word, _("Without accents, it is the same as %s.") % first))
        elif challenges.is_blocked(word, keyboard_list):
            left_out.append((word, _("It is blocked on this site.")))
        else:
            clues[word] = clue
    if not clues:
        # Translators: What was left out of a word set, and a sentence that says why.
        quoted = _("“%(text)s”: %(reason)s")
        reasons = (quoted % {"text": text, "reason": reason} for text, reason in left_out[:5])
        raise BadInput(" ".join([_("There is no word here that can be played."), *reasons]))
    if word_set.needs_dictionary:
        _require_dictionaries(language, {count_tiles(word) for word in clues})
    return Contents(clues, left_out, doubts, keyboard_list, not word_set.language)


def stored_keyboard_list(wanted: WordList) -> WordList:
    """Return the stored list that has this keyboard. Sets with the same letters share one."""
    fields = ("name", "language", "is_strict", "own_folds", "keyboard", "alphabet", "vowels")
    values = {name: getattr(wanted, name) for name in fields}
    # No editor's list can have this slug, since it holds a colon.
    slug = f"set:{hashlib.sha256(repr(values).encode()).hexdigest()[:32]}"
    values |= {"is_for_sets": True, "is_published": False}
    # Locked, so that `cleanup` cannot take it for unused before the set's words refer to it.
    locked = WordList.including_sets.select_for_update(no_key=True)
    return locked.get_or_create(slug=slug, defaults=values)[0]


def _read(data: bytes | str, language: str) -> MixedWords:
    try:
        found = read_mixed_words(
            data, language=language, read_as=WordList(language=language).read_as
        )
    except WordFileError as error:
        raise BadInput(str(error)) from error
    if len(found.entries) > MAX_WORDS:
        message = ngettext(
            "That is %(count)d word, and a set holds %(most)d. Split it into several sets.",
            "That is %(count)d words, and a set holds %(most)d. Split it into several sets.",
            len(found.entries),
        )
        raise BadInput(message % {"count": len(found.entries), "most": MAX_WORDS})
    if len(found.left_out) > MAX_WORDS:
        raise BadInput(_("Most of that is not words. Put one word on each line."))
    return found


def _letters_in(found: MixedWords) -> set[str]:
    return set("".join(entry.text for entry in found.entries))


def _likely_language(found: MixedWords) -> str:
    """The maker's language or the site's where the letters allow, since they seldom tell much."""
    letters, default = _letters_in(found), lists.offer()[1]
    likely = [primary_language(active_language())]
    if default:
        # English is also the interface of everyone whose own language the site lacks.
        is_first = likely == ["en"] or _has_most_of(default.language, found)
        likely.insert(0 if is_first else 1, default.language)
    fitting = (code for code in likely if find_language(code).alphabet >= letters)
    return next(fitting, None) or guess_language(letters)


def _has_most_of(language: str, found: MixedWords) -> bool:
    words = {entry.text for entry in found.entries}
    known = Word.objects.filter(word_list__language=language, text__in=words)
    return 2 * known.values("text").distinct().count() > len(words)


def _keyboard_list(language: str, letters: set[str], *, folds_accents: bool) -> WordList:
    made = WordList(name=lists.language_name(language), language=language, is_strict=True)
    if folds_accents:
        made.is_strict, made.own_folds = False, _folds(language, letters)
    try:
        keyboards.give_national_keyboard(made, letters)
    except BadInput as error:
        message = _(
            "These words have too many different letters for a keyboard. Let accents be left out, "
            "or split the set. Chinese characters and Korean syllables cannot be played."
        )
        raise BadInput(message) from error
    return made


def _folds(language: str, letters: set[str]) -> str:
    """The language's folds, and those of accents that it lacks, as in an English “café”."""
    known = find_language(language)
    groups = {group[0]: group for group in known.folds.split()}
    others = foreign_letters(letters, language) if known.alphabet else letters
    for letter in sorted(others | letters.intersection(known.loan_letters)):
        if (plain := unaccented(letter)) != letter != "ς":
            groups[plain] = groups.get(plain, plain) + letter
    return " ".join(groups.values())


def _require_dictionaries(language: str, lengths: set[int]) -> None:
    if lacking := [n for n in sorted(lengths) if not lists.dictionaries(language, n)]:
        # Translators: %(lengths)s is one number or several. The plural follows the last.
        message = ngettext(
            "This site has no dictionary of %(language)s for words of %(lengths)s letter. "
            "Allow any letters as guesses, or take those words out.",
            "This site has no dictionary of %(language)s for words of %(lengths)s letters. "
            "Allow any letters as guesses, or take those words out.",
            lacking[-1],
        )
        named = {"language": lists.language_name(language), "lengths": ", ".join(map(str, lacking))}
        raise BadInput(message % named)
