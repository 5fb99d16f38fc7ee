"""A player's statistics, worked out from their games."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.db.models import Case, Count, Exists, F, OuterRef, Q, QuerySet, TextChoices, When
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from game.models import Game, ImportedRecord, WordList
from game.models.games import GameQuerySet
from game.rules import DEFAULT_MAX_GUESSES, calendar
from game.rules.scoring import percentage
from game.rules.streaks import Streaks, consecutive_wins, daily_streaks
from game.services.play import daily
from game.services.players import imported_stats

LOST = 0  # The score of a lost game. That of a win is its number of guesses.
SCORE = Case(When(result=Game.Result.WON, then=F("guess_count")), default=LOST)
_TREND_MONTHS = 12
_FAVOURITE_OPENERS = 5
_UNFINISHED_SHOWN = 10


class Kind(TextChoices):
    """The modes, with late daily games counted apart."""

    DAILY = "daily", _("Daily")
    ARCHIVE = "archive", _("Archive")
    PRACTICE = "practice", _("Practice")
    CHALLENGE = "challenge", _("Challenges")
    SEEDED = "seeded", _("Seeded")


@dataclass(frozen=True)
class Distribution:
    """How many games had each score."""

    counts: Counter[int]

    @classmethod
    def imported(cls, record: ImportedRecord) -> "Distribution":
        return cls(Counter(dict(enumerate([record.losses, *record.wins]))))

    @property
    def played(self) -> int:
        return self.counts.total()

    @property
    def won(self) -> int:
        return self.played - self.counts[LOST]

    @property
    def win_percentage(self) -> int:
        return percentage(self.won, self.played)

    @property
    def mean_guesses(self) -> float:
        return sum(score * n for score, n in self.counts.items()) / self.won if self.won else 0

    @property
    def wins(self) -> dict[int, int]:
        most = max([DEFAULT_MAX_GUESSES, *self.counts])
        return {guesses: self.counts[guesses] for guesses in range(1, most + 1)}


@dataclass(frozen=True)
class Record:
    distribution: Distribution
    streaks: Streaks
    # The day of each game played on this site, in order. `scores` has the matching scores.
    days: Sequence[int]
    scores: Sequence[int]
    latest_score: int | None
    imported: ImportedRecord | None

    def by_month(self) -> list[tuple[date, Distribution]]:
        """The latest months that have games, oldest first."""
        months: list[tuple[date, Distribution]] = []
        end = len(self.days)
        while end and len(months) < _TREND_MONTHS:
            month = calendar.month_of(self.days[end - 1])
            start = bisect_left(self.days, calendar.day_number(month), hi=end)
            months.insert(0, (month, Distribution(Counter(self.scores[start:end]))))
            end = start
        return months


class DayResult(NamedTuple):
    result: str
    guess_count: int
    max_guesses: int
    is_on_time: bool


def kind_of(game: Game) -> Kind:
    is_late = game.mode == Game.Mode.DAILY and not game.is_on_time
    return Kind.ARCHIVE if is_late else Kind(game.mode)


def kinds_shown(player: Player, word_list: WordList, chosen: Kind) -> list[Kind]:
    """The kinds of game that the list can have, and the chosen one."""
    shown = {chosen, Kind.CHALLENGE}
    if not word_list.is_dictionary:
        shown |= {Kind.DAILY, Kind.ARCHIVE, Kind.PRACTICE}
    # Seeded games come only from the API, which most players never meet.
    if Game.objects.owned_by(player).filter(mode=Game.Mode.SEEDED).exists():
        shown.add(Kind.SEEDED)
    return [kind for kind in Kind if kind in shown]


def finished_games(*, player: Player, word_list: WordList, kind: Kind) -> GameQuerySet:
    mode = Game.Mode.DAILY if kind == Kind.ARCHIVE else kind
    return Game.objects.filter(
        player=player.pk or 0,
        word_list=word_list.pk,
        mode=mode,
        is_on_time=kind == Kind.DAILY,  # Only a daily game can be on time.
        result__in=[Game.Result.WON, Game.Result.LOST],
    )


def unfinished_games(*, player: Player, word_list: WordList, kind: Kind) -> QuerySet[Game]:
    games = Game.objects.owned_by(player).in_progress().filter(word_list=word_list)
    if kind in (Kind.DAILY, Kind.ARCHIVE):
        is_open = Q(day__gte=daily.oldest_open_day())
        games = games.daily(word_list).filter(is_open if kind == Kind.DAILY else ~is_open)
    else:
        games = games.filter(mode=kind)
    return games.order_by("-day")[:_UNFINISHED_SHOWN]


def unoffered_lists_played(player: Player) -> QuerySet[WordList]:
    """The lists that are not offered, but on which the player has games or an imported record."""
    own = Q(player=player.pk or 0, word_list=OuterRef("pk"))
    has_record = Exists(Game.objects.filter(own)) | Exists(ImportedRecord.objects.filter(own))
    return (
        WordList.objects.filter(has_record)
        .exclude(is_published=True, has_answers=True)
        .order_by("pk")
    )


def player_record(
    *, player: Player, word_list: WordList, kind: Kind, draft: ImportedRecord | None = None
) -> Record:
    """With `draft`, the record as it would be if that were imported."""
    games = finished_games(player=player, word_list=word_list, kind=kind)
    order = "day" if kind == Kind.DAILY else "finished_at"
    played = games.order_by(order).values_list("day", "result", "guess_count")
    won = Game.Result.WON.value
    rows = [(day, count if result == won else LOST) for day, result, count in played]
    streaks = consecutive_wins(score != LOST for _day, score in rows)
    latest_score = rows[-1][1] if rows else None
    rows.sort(key=lambda row: row[0])
    days, scores = [row[0] for row in rows], [row[1] for row in rows]
    counts = Counter(scores)
    imported = None
    if kind == Kind.DAILY:
        imported = draft or imported_stats.stored_record(player=player, word_list=word_list)
        streaks = _daily_streaks(dict(rows), imported)
    if imported:
        counts += Distribution.imported(imported).counts
    return Record(Distribution(counts), streaks, days, scores, latest_score, imported)


def overall_record(*, player: Player) -> tuple[Distribution, Streaks]:
    """Every finished game on any list, as the API's protocol counts them."""
    scores = list(history(player=player).values_list(SCORE, flat=True))
    return Distribution(Counter(scores)), consecutive_wins(scores)


def history(*, player: Player) -> QuerySet[Game]:
    return Game.objects.owned_by(player).finished().outside_sets().order_by("finished_at", "pk")


def daily_results(*, player: Player, word_list: WordList, days: range) -> dict[int, DayResult]:
    games = Game.objects.owned_by(player).daily(word_list).filter(day__range=(days[0], days[-1]))
    return {day: DayResult(*rest) for day, *rest in games.values_list("day", *DayResult._fields)}


def favourite_openers(games: QuerySet[Game]) -> list[tuple[str, int, int]]:
    """Return the most used first guesses, each with its games and its wins."""
    counted = games.exclude(opener="").values_list("opener")
    totals = counted.annotate(games=Count("*"), wins=Count("pk", filter=Q(result=Game.Result.WON)))
    return list(totals.order_by("-games", "opener")[:_FAVOURITE_OPENERS])


def distribution_of(games: GameQuerySet) -> Distribution:
    counts = games.finished().values_list(SCORE).annotate(games=Count("*"))
    return Distribution(Counter(dict(counts)))


def _daily_streaks(scores: dict[int, int], imported: ImportedRecord | None) -> Streaks:
    won = {day for day, score in scores.items() if score != LOST}
    # A day counts as won if it was won here or in the original game, and counts only once.
    won.update(imported.streak_days if imported else ())
    current, best = daily_streaks(won, scores.keys() - won, daily.oldest_open_day())
    return Streaks(current, max(best, imported.best_streak if imported else 0))
