"""A word set's report: how each pupil did on each word. First attempts are what counts."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import Count, F, QuerySet
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from accounts.models import User
from game.models import Challenge, Game, Guess, WordSet
from game.rules.misspellings import is_misspelling
from game.services.groups.sets import word_sets
from game.services.groups.sets.set_pupils import Pupil, pupils_of, reported_games

MISSPELLINGS_SHOWN = 3
_LONGEST_NAME = 60


class Mark(NamedTuple):
    """How one pupil did on one word."""

    result: str = ""  # The first attempt's `Game.Result`, or "" if it is not begun.
    guesses: int = 0
    used_hints: bool = False
    is_found_on_retry: bool = False


NOT_BEGUN = Mark()


class Tally(NamedTuple):
    """The finished first attempts of one pupil, or at one word."""

    found: int
    missed: int
    guesses_to_find: int
    with_hints: int
    found_on_retry: int

    @classmethod
    def of(cls, marks: Iterable[Mark]) -> "Tally":
        given = list(marks)
        wins = [mark.guesses for mark in given if mark.result == Game.Result.WON]
        return cls(
            found=len(wins),
            missed=sum(mark.result == Game.Result.LOST for mark in given),
            guesses_to_find=sum(wins),
            with_hints=sum(mark.used_hints for mark in given),
            found_on_retry=sum(mark.is_found_on_retry for mark in given),
        )

    @property
    def finished(self) -> int:
        return self.found + self.missed

    @property
    def percent_found(self) -> int:
        return round(100 * self.found / self.finished) if self.finished else 0

    @property
    def mean_guesses(self) -> float:
        """Of the words that were found."""
        return self.guesses_to_find / self.found if self.found else 0

    @property
    def difficulty(self) -> tuple[float, float]:
        return (self.missed / self.finished if self.finished else 0), self.mean_guesses


class Misspelling(NamedTuple):
    text: str
    pupils: int


class Line(NamedTuple):
    pupil: Pupil
    marks: dict[int, Mark]  # By the id of each word that they have begun.
    tally: Tally


class WordResult(NamedTuple):
    number: int  # Its place in the set, by which it is known while words are hidden.
    word: Challenge
    tally: Tally
    misspellings: list[Misspelling]


@dataclass(frozen=True)
class Report:
    lines: list[Line]
    words: list[WordResult]  # In the set's order.

    @cached_property
    def hardest_first(self) -> list[WordResult]:
        return sorted(self.words, key=lambda each: each.tally.difficulty, reverse=True)

    @cached_property
    def tally(self) -> Tally:
        return Tally.of(mark for line in self.lines for mark in line.marks.values())

    @property
    def pupils_begun(self) -> int:
        return sum(bool(line.marks) for line in self.lines)

    @property
    def pupils_finished(self) -> int:
        return sum(line.tally.finished == len(self.words) for line in self.lines)

    @property
    def words_missed(self) -> int:
        return sum(bool(each.tally.missed) for each in self.words)


def read_revision(set_id: int) -> list[tuple[int, int | None, int | None]]:
    """The one read of a poll. It is empty once the set has gone.

    The leagues' own revisions are in it, since they rise whenever a member comes or goes.
    """
    found = WordSet.objects.filter(pk=set_id).order_by("leagues__pk")
    return list(found.values_list("revision", "leagues__pk", "leagues__revision"))


def words_of(word_set: WordSet) -> list[Challenge]:
    return list(word_set.words.in_use().prefetch_related("word_list").order_by("pk"))


def report_of(word_set: WordSet) -> Report:
    games, words = reported_games(word_set), words_of(word_set)
    marks = read_marks(games, grouped_by="player")
    lines = []
    for pupil in pupils_of(word_set):
        own = marks.get(pupil.player_id or 0, {})
        lines.append(Line(pupil, own, Tally.of(own.values())))
    misspellings = _commonest_misspellings(games)
    results = []
    for number, word in enumerate(words, start=1):
        tally = Tally.of(line.marks.get(word.pk, NOT_BEGUN) for line in lines)
        results.append(WordResult(number, word, tally, misspellings[word.pk]))
    return Report(lines, results)


def read_marks(games: QuerySet[Game], *, grouped_by: str) -> dict[int, dict[int, Mark]]:
    """The marks that these games earn, by the id in the field `grouped_by`, and then by word."""
    marks: dict[int, dict[int, Mark]] = defaultdict(dict)
    for group, word, attempt, result, guesses, hints in games.order_by("attempt").values_list(
        grouped_by, "challenge", "attempt", "result", "guess_count", "hints"
    ):
        own = marks[group]
        if attempt == 1:
            # A hint raises no revision, so it is shown only once its game has ended.
            own[word] = Mark(result, guesses, bool(hints) and result != Game.Result.PLAYING)
        elif result == Game.Result.WON and word in own:
            own[word] = own[word]._replace(is_found_on_retry=True)
    return marks


def create_from_missed(*, user: User, word_set: WordSet) -> WordSet | None:
    """Make a set of the words that anyone missed. Return None if there are none."""
    lost = reported_games(word_set).filter(attempt=1, result=Game.Result.LOST)
    missed = set(lost.values_list("challenge__answer", flat=True))
    if not missed:
        return None
    name = Truncator(_("Missed in %s") % word_set.name).chars(_LONGEST_NAME)[:_LONGEST_NAME]
    return word_sets.create_from_words(user=user, like=word_set, words=missed, name=name)


def _commonest_misspellings(games: QuerySet[Game]) -> dict[int, list[Misspelling]]:
    guesses = Guess.objects.filter(game__in=games.filter(attempt=1, finished_at__isnull=False))
    counted = (
        guesses.exclude(word=F("game__answer"))
        .values_list("game__challenge", "game__answer", "word")
        .annotate(pupils=Count("game", distinct=True))
        .order_by("-pupils", "word")
    )
    found: dict[int, list[Misspelling]] = defaultdict(list)
    for word_id, answer, guess, pupils in counted:
        if len(found[word_id]) < MISSPELLINGS_SHOWN and is_misspelling(guess, answer):
            found[word_id].append(Misspelling(guess, pupils))
    return found
