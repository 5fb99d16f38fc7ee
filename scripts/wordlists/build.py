"""Combines the English sources into one list per word length, and writes any list's files."""

import json
import re
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field
from pathlib import Path

from scripts.wordlists.answers import answer_candidates
from scripts.wordlists.blocking import blocked_words
from scripts.wordlists.curation import Curation
from scripts.wordlists.definitions import Dictionary
from scripts.wordlists.familiarity import everyday_english, familiarity
from scripts.wordlists.scowl import Scowl
from scripts.wordlists.wordnet import WordNet

LENGTHS = range(3, 13)
# The other lengths are dictionaries only: they check guesses in challenges and hosts' own lists.
ANSWER_LENGTHS = range(4, 9)
GUESS_LEVEL = 70
FREQUENCY_LICENCES = frozenset({"wordfreq.txt", "cc-by-sa-4.0.txt"})
LICENCES = FREQUENCY_LICENCES | {"cuss.txt", "naughty-words.txt", "scowl.txt", "word-list.txt"}


@dataclass(frozen=True)
class WordList:
    name: str
    language: str
    length: int
    # Names of files in licences/.
    licences: Set[str]
    # A line each. Spellings that fold alike share one, with spaces between.
    guesses: Set[str]
    blocked: Set[str]
    # Each answer, with its definition or "". A list that is only a dictionary has none.
    answers: Mapping[str, str]
    # Only where it is not the language's own.
    keyboard: str = ""
    # English has a longer file of these, which the build leaves alone.
    mature: Set[str] = frozenset()
    # The answers and other everyday words, each with its Zipf frequency.
    familiarity: Mapping[str, float] = field(default_factory=dict)

    @property
    def slug(self) -> str:
        return f"{self.language}-{self.length}"


def build_lists(
    *,
    scowl: Scowl,
    wordnet: WordNet,
    extra_guesses: Set[str],
    flagged: Set[str],
    curation: Curation,
    zipf: Mapping[str, float],
    mature: Set[str],
) -> list[WordList]:
    guesses = {word for word, level in scowl.levels.items() if level <= GUESS_LEVEL}
    guesses |= extra_guesses
    blocked = blocked_words(flagged, guesses, curation)
    candidates = answer_candidates(scowl, wordnet, blocked, curation)
    dictionary = Dictionary(wordnet, curation.definitions, blocked)
    everyday = everyday_english(scowl, zipf) - blocked - curation.excluded - mature
    lists = []
    for length in LENGTHS:
        # Needing a definition also drops comparatives and words known only as names.
        answers = {
            word: definition
            for word in _of_length(candidates, length)
            if length in ANSWER_LENGTHS and (definition := dictionary.define(word))
        }
        lists.append(
            WordList(
                name=f"English, {length} letters",
                language="en",
                length=length,
                licences=LICENCES | {"wordnet.txt"} if answers else LICENCES,
                guesses=_of_length(guesses, length) | answers.keys(),
                blocked=_of_length(blocked, length),
                answers=answers,
                familiarity=familiarity(_of_length(everyday, length) | answers.keys(), zipf),
            )
        )
    return lists


def write_list(word_list: WordList, parent: Path) -> None:
    folder = parent / word_list.slug
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "manifest.toml").write_text(_manifest(word_list), encoding="utf-8", newline="\n")
    _write_sorted(folder / "guesses.txt", word_list.guesses)
    _write_sorted(folder / "blocked.txt", word_list.blocked)
    measured = (f"{word}\t{zipf:.2f}" for word, zipf in word_list.familiarity.items())
    _write_sorted(folder / "familiarity.tsv", measured)
    if word_list.answers:
        _write_sorted(folder / "answers.txt", word_list.answers)
    if defined := [f"{word}\t{text}" for word, text in word_list.answers.items() if text]:
        _write_sorted(folder / "definitions.tsv", defined)
    if word_list.mature:
        (parent / "mature").mkdir(exist_ok=True)
        _write_sorted(parent / "mature" / f"{word_list.language}.txt", word_list.mature)


def _manifest(word_list: WordList) -> str:
    values = {
        "name": word_list.name,
        "language": word_list.language,
        "length": word_list.length,
        "keyboard": word_list.keyboard,
        "licences": sorted(word_list.licences),
    }
    # JSON writes these strings, numbers and arrays just as TOML does.
    return "".join(
        f"{key} = {json.dumps(value, ensure_ascii=False)}\n"
        for key, value in values.items()
        if value
    )


def _of_length(words: Iterable[str], length: int) -> set[str]:
    return set(filter(re.compile(f"[a-z]{{{length}}}").fullmatch, words))


def _write_sorted(path: Path, lines: Iterable[str]) -> None:
    path.write_text("".join(f"{line}\n" for line in sorted(lines)), encoding="utf-8", newline="\n")
