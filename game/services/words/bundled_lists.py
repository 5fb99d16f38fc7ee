"""Loads the lists in `game/wordlists`, and upgrades them without undoing a host's edits.

A folder without answers is a dictionary, for challenges and for other lists to take guesses from.
"""

import hashlib
import tomllib
from collections.abc import Collection
from pathlib import Path

from django.db import transaction
from django.db.models import QuerySet

from core.upserts import upsert_rows
from game.models import Word, WordList
from game.models.words import new_shuffle_key, unaccented_or_none
from game.rules.languages import find_language
from game.services.words import editing, keyboards

FOLDER = Path(__file__).resolve().parents[2] / "wordlists"
DEFAULT_SLUG = "en-5"
_FILES = ("guesses.txt", "answers.txt", "blocked.txt", "definitions.tsv")
_FIELDS = ("definition", "is_answer", "is_removed", "is_blocked")
_GONE = ("", False, True, False)
_NOT_LOADED = "not loaded"


@transaction.atomic
def add_new_lists() -> None:
    """Make a row for each list that the site lacks. On an upgraded site, playable ones are hidden.

    This comes before any words are loaded, so that a first start that is cut short and run again
    does not pass for an upgrade.
    """
    taken = set(WordList.objects.values_list("slug", flat=True))
    for slug in _slugs():
        if slug not in taken:
            _create(slug, hidden=bool(taken) and (FOLDER / slug / "answers.txt").exists())


def outdated_lists() -> list[str]:
    loaded = dict(WordList.objects.values_list("slug", "bundled_digest"))
    # An empty digest marks a host's own list, which is theirs even if it has a bundled slug.
    return [slug for slug in _slugs() if loaded.get(slug) not in ("", _digest(slug))]


@transaction.atomic
def load_list(slug: str) -> WordList:
    wanted = _read_words(slug)
    word_list = WordList.objects.filter(slug=slug).first() or _create(slug, hidden=False)
    for text, is_edited, *stored in word_list.words.values_list("text", "is_edited", *_FIELDS):
        if is_edited or wanted.setdefault(text, _GONE) == tuple(stored):
            wanted.pop(text, None)
    upsert_rows(
        Word,
        ["word_list", "text", "unaccented", "shuffle_key", *_FIELDS],
        (
            (word_list.pk, text, unaccented_or_none(text), new_shuffle_key(), *values)
            for text, values in wanted.items()
        ),
        unique=["word_list", "text"],
        update=_FIELDS,
    )
    WordList.objects.filter(pk=word_list.pk).update(bundled_digest=_digest(slug))
    editing.words_changed(word_list)
    word_list.refresh_from_db()
    return word_list


def awaiting_editor() -> QuerySet[WordList]:
    """The lists that an upgrade brought, and that no editor has taken or declined."""
    return WordList.objects.filter(is_awaiting_editor=True, is_published=False).order_by("name")


@transaction.atomic
def settle_offer(*, offered: Collection[str], taken: Collection[str]) -> list[WordList]:
    """Publish the offered lists that were taken, and return them. The others stay hidden."""
    shown = WordList.objects.filter(slug__in=offered).exclude(bundled_digest="")
    shown.update(is_awaiting_editor=False)
    shown.filter(slug__in=taken).update(is_published=True)
    return list(shown.filter(slug__in=taken).order_by("name"))


def _slugs() -> list[str]:
    """English first, and each language's lists from the shortest."""
    names = (path.parent.name.rpartition("-") for path in FOLDER.glob("*/manifest.toml"))
    order = sorted((code != "en", code, int(length)) for code, _dash, length in names)
    return [f"{code}-{length}" for _is_other, code, length in order]


def _create(slug: str, *, hidden: bool) -> WordList:
    manifest = tomllib.loads((FOLDER / slug / "manifest.toml").read_text("utf-8"))
    word_list = WordList(
        slug=slug,
        name=manifest["name"],
        language=manifest["language"],
        length=manifest["length"],
        is_published=not hidden,
        is_awaiting_editor=hidden,
        is_default=slug == DEFAULT_SLUG
        and not (hidden or WordList.objects.filter(is_default=True)),
        bundled_digest=_NOT_LOADED,
    )
    keyboard = manifest.get("keyboard") or find_language(word_list.language).keyboard
    keyboards.fit_keyboard(word_list, keyboard)
    word_list.save()
    return word_list


def _contents(slug: str) -> list[bytes]:
    files = (FOLDER / slug / name for name in _FILES)
    return [file.read_bytes() if file.exists() else b"" for file in files]


def _digest(slug: str) -> str:
    return hashlib.sha256(b"\0".join(_contents(slug))).hexdigest()


def _read_words(slug: str) -> dict[str, tuple[str, bool, bool, bool]]:
    """The words in the order of their file, where the commonest spelling of each comes first."""
    guess_text, answer_text, blocked_text, entries = (each.decode() for each in _contents(slug))
    guesses, blocked = dict.fromkeys(guess_text.split()), dict.fromkeys(blocked_text.split())
    answers = set(answer_text.split())
    definitions = dict(entry.split("\t") for entry in entries.splitlines())
    return {
        text: (
            definitions.get(text, ""),
            text in answers and text not in blocked,
            text not in guesses,
            text in blocked,
        )
        for text in guesses | blocked
    }
