"""What a set's maker sees of one pupil: their boards, and their progress over the weeks."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from django.db.models import Min, Q

from accounts.models import User
from game.models import Challenge, Game, WordSet
from game.rules.calendar import day_date
from game.services.groups.sets import set_reports, word_sets
from game.services.groups.sets.set_pupils import Pupil, reported_games
from game.services.groups.sets.set_reports import Tally
from game.services.play.boards import Board


class Attempts(NamedTuple):
    number: int  # The word's place in the set.
    word: Challenge
    boards: list[Board]  # The first attempt, and then any retries.


class Week(NamedTuple):
    word_set: WordSet
    begun_on: date | None
    tally: Tally


def attempts_of(word_set: WordSet, pupil: Pupil) -> list[Attempts]:
    """One for each word of the set, begun or not."""
    games = reported_games(word_set).filter(player=pupil.player_id or 0).order_by("attempt")
    boards = defaultdict(list)
    for game in games.prefetch_related("guesses", "word_list"):
        boards[game.challenge_id].append(Board.prefetched(game))
    numbered = enumerate(set_reports.words_of(word_set), start=1)
    return [Attempts(number, word, boards[word.pk]) for number, word in numbered]


def progress_of(pupil: Pupil, *, maker: User) -> list[Week]:
    """This maker's sets that the pupil has played or been assigned, oldest first."""
    games = Game.objects.filter(
        player=pupil.player_id or 0, challenge__word_set__maker=maker, challenge__is_removed=False
    )
    marks = set_reports.read_marks(games, grouped_by="challenge__word_set")
    first_days = dict(games.values_list("challenge__word_set").annotate(Min("day")))
    shared_leagues = maker.memberships.filter(league__memberships__user=pupil.user_id or 0)
    assigned = maker.word_sets.filter(leagues__in=shared_leagues.values("league"))
    sets = word_sets.made_by(maker).filter(Q(pk__in=first_days) | Q(pk__in=assigned)).reverse()
    return [
        Week(
            word_set=each,
            begun_on=day_date(first_days[each.pk]) if each.pk in first_days else None,
            tally=Tally.of(marks.get(each.pk, {}).values()),
        )
        for each in sets
    ]
