"""The editors' view of the daily puzzles. Whoever learns a word here scores nothing on it."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date

from django.db import transaction
from django.db.models import Count, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from game.models import DailyPuzzle, Game, WordList
from game.rules import calendar
from game.services import daily
from game.services.errors import BadInput, Conflict
from game.services.stats import SCORE, Distribution

DAYS_AHEAD = 60


@dataclass(frozen=True)
class Day:
    number: int
    date: date
    is_drawn: bool
    word: str  # Empty unless this editor knows it already.
    players: int
    results: Distribution


def days(*, editor: User, word_list: WordList, numbers: range) -> list[Day]:
    puzzles = word_list.puzzles.filter(date__in=[calendar.day_date(n) for n in numbers])
    drawn = {puzzle.number: puzzle for puzzle in puzzles}
    known = known_to(editor, puzzles)
    players: Counter[int] = Counter()
    scores: dict[int, Counter[int]] = defaultdict(Counter)
    games = Game.objects.filter(puzzle__in=puzzles).values_list("day", "result", SCORE)
    for number, result, score, count in games.annotate(count=Count("*")):
        players[number] += count
        if result != Game.Result.PLAYING:
            scores[number][score] += count
    words = {n: word_list.capitals(p.answer) for n, p in drawn.items() if p.pk in known}
    return [
        Day(
            n,
            calendar.day_date(n),
            n in drawn,
            words.get(n, ""),
            players[n],
            Distribution(scores[n]),
        )
        for n in numbers
    ]


def known_to(editor: User, puzzles: QuerySet[DailyPuzzle]) -> set[int]:
    """The ids of the puzzles that this editor has finished, set or revealed."""
    finished = Game.objects.filter(player__user=editor, puzzle__in=puzzles).finished()
    told = puzzles.filter(insiders=editor).values_list("pk", flat=True)
    return {*told, *filter(None, finished.values_list("puzzle", flat=True))}


def unused_count(word_list: WordList) -> int:
    return daily.unused_answers(word_list, daily.current_cycle(word_list)).count()


@transaction.atomic
def reveal(*, editor: User, word_list: WordList, day: int) -> None:
    _require_in_schedule(day)
    daily.daily_puzzle(word_list=word_list, day=day).insiders.add(editor)


@transaction.atomic
def redraw(*, word_list: WordList, day: int) -> None:
    old_word = _clear(word_list, day)
    daily.draw(word_list=word_list, day=day, avoid=old_word)


@transaction.atomic
def set_word(*, editor: User, word_list: WordList, day: int, word: str) -> None:
    """Whether the word is on another day is not checked: saying so would give that day away."""
    _clear(word_list, day)
    if not (word := word_list.normalise(word)):
        raise BadInput(_("Type the word to set."))
    if not word_list.can_spell(word) or not word_list.words.answers().filter(text=word).exists():
        raise BadInput(_("That is not one of this list's answers. Make it an answer first."))
    puzzle = word_list.puzzles.create(
        date=calendar.day_date(day), answer=word, cycle=daily.current_cycle(word_list)
    )
    puzzle.insiders.add(editor)


def _require_in_schedule(day: int) -> None:
    if not 1 <= day <= daily.site_today() + DAYS_AHEAD:
        raise BadInput(_("That day is not in the schedule."))


def _clear(word_list: WordList, day: int) -> str:
    """Empty a day that nobody has begun, and return the word that it had."""
    _require_in_schedule(day)
    daily.lock_list(word_list)
    puzzles = word_list.puzzles.filter(date=calendar.day_date(day))
    old_word = puzzles.values_list("answer", flat=True).first() or ""
    if old_word and not daily.clear_unbegun(puzzles):
        raise Conflict(_("Someone has begun that puzzle, so its word stays."))
    return old_word
