"""Playing a word set: which word comes next, starting its game, and how it all went."""

from dataclasses import dataclass
from functools import cached_property

from django.db import transaction
from django.db.models import Count, F, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from accounts.models import Player, User
from core.locks import lock_rows
from game.models import Challenge, Game, LiveRound, WordSet
from game.models.challenges import is_token
from game.models.games import SetRules
from game.models.word_sets import WordSetQuerySet
from game.rules.letters import count_tiles
from game.rules.set_progress import Progress, Step, Try, own_order
from game.services.errors import InLiveRound, NotFound
from game.services.play import new_games
from game.services.play.boards import Board, board_of


class SetGone(NotFound):
    def __init__(self) -> None:
        super().__init__(_("That word set does not exist, or has been deleted."))


class WordNotDue(NotFound):
    """A word that the player cannot begin now. The set's own link leads on from there."""

    def __init__(self, word_set: WordSet, message: str = "") -> None:
        super().__init__(message)
        self.word_set = word_set


@dataclass(frozen=True)
class Run:
    """One player's way through one set."""

    word_set: WordSet
    player: Player

    @cached_property
    def games(self) -> list[Game]:
        played = Game.objects.owned_by(self.player).filter(challenge__word_set=self.word_set)
        return list(played.prefetch_related("word_list").order_by("attempt", "pk"))

    @cached_property
    def progress(self) -> Progress:
        latest = {g.challenge_token: Try(g.attempt, g.is_over, g.is_won) for g in self.games}
        # A word that was taken out of the set can still be finished.
        words = {word for word, last in latest.items() if not last.is_over}
        words.update(self.word_set.words.in_use().values_list("token", flat=True))
        seed = str(self.player.user_id or self.player.guest_key)
        return Progress(own_order(words, seed), latest)

    @property
    def next_step(self) -> Step | None:
        """Where the set's link leads. None for the page of results."""
        if self.word_set.is_closed:
            return self.progress.unfinished
        return self.progress.next_step if self.progress.carries_on else None

    @property
    def retry(self) -> Step | None:
        return None if self.word_set.is_closed or self.next_step else self.progress.next_step

    @cached_property
    def first_games(self) -> list[Game]:
        """The finished first attempts, which are what a result counts."""
        words = set(self.progress.words)
        return [
            g for g in self.games if g.attempt == 1 and g.is_over and g.challenge_token in words
        ]

    @property
    def solved(self) -> int:
        return sum(game.is_won for game in self.first_games)

    @property
    def still_missed(self) -> int:
        return sum((self.progress.due(word) or 0) > 1 for word in self.progress.words)


def find_set(token: str) -> WordSet:
    sets = WordSet.objects.select_related("maker")
    if found := is_token(token) and sets.filter(token=token).first():
        return found
    raise SetGone


def find_word(token: str) -> Challenge:
    words = Challenge.objects.exclude(word_set=None).select_related("word_list", "word_set__maker")
    if found := is_token(token) and words.filter(token=token).first():
        return found
    raise NotFound(_("That word has been taken out of its set, or the set has been deleted."))


def assigned_to(user: User) -> QuerySet[WordSet]:
    """The sets that others have assigned to this member's leagues."""
    sets = WordSet.objects.filter(leagues__memberships__user=user).exclude(maker=user)
    return sets.distinct().latest_first()


def begun_by(player: Player) -> QuerySet[WordSet]:
    """The sets that a player came to by their links."""
    # A live round does not hand out its set's link.
    own_games = Game.objects.owned_by(player).filter(mode=Game.Mode.SET, live_word=None)
    sets = WordSet.objects.filter(pk__in=own_games.values("challenge__word_set")).latest_first()
    user_id = player.user_id or 0
    return sets.exclude(maker=user_id).exclude(leagues__memberships__user=user_id)


def with_progress(sets: QuerySet[WordSet], player: Player) -> QuerySet[WordSet]:
    """Give each set its `size`, and how many of its words the player has `done`."""
    words = Challenge.objects.in_use().filter(word_set=OuterRef("pk"))
    finished = Game.objects.owned_by(player).finished().filter(attempt=1)
    done = words.filter(pk__in=finished.filter(mode=Game.Mode.SET).values("challenge"))
    return sets.annotate(size=_count(words), done=_count(done))


def waiting_for(player: Player) -> QuerySet[WordSet]:
    """The open sets that a member has been assigned and has not finished."""
    assert player.user is not None
    sets = with_progress(assigned_to(player.user).filter(is_closed=False), player)
    return sets.filter(done__lt=F("size"))  # type: ignore[misc]


def word_board(*, player: Player, word: Challenge, attempt: int) -> Board:
    """Return the player's game of a set's word, or a blank board. It stores nothing."""
    if game := word.games.owned_by(player).filter(attempt=attempt).first():
        return board_of(game)
    return new_games.blank_board(
        player, word.word_list, length=count_tiles(word.answer), **_details(player, word, attempt)
    )


@transaction.atomic
def start_word(*, player: Player, token: str, attempt: int, today: int | None = None) -> Game:
    """Return the player's game of a set's word, starting it if need be."""
    player = player.lock_for_update()
    lock_rows(Challenge.objects.filter(token=token))
    word = find_word(token)
    if game := word.games.owned_by(player).filter(attempt=attempt).first():
        return game
    details = _details(player, word, attempt)
    game = new_games.create_game(player, word.word_list, word.answer, None, today, **details)
    mark_report_changed(game)
    return game


def mark_report_changed(game: Game) -> None:
    if game.mode == Game.Mode.SET and game.challenge_id:
        WordSet.objects.filter(words=game.challenge_id).mark_changed()


def mark_reports_with(*players: Player) -> None:
    """Call this when players' names change, or their games move or go."""
    WordSet.objects.filter(pk__in=lock_rows(_played_by(*players))).mark_changed()


def _played_by(*players: Player) -> WordSetQuerySet:
    stored = [player.pk for player in players if player.pk]
    played = Game.objects.filter(player__in=stored, mode=Game.Mode.SET)
    return WordSet.objects.filter(pk__in=played.values("challenge__word_set"))


def _count(words: QuerySet[Challenge]) -> Coalesce:
    return Coalesce(Subquery(words.values("word_set").annotate(n=Count("pk")).values("n")), 0)


def _is_in_live_round(player: Player, word_set: WordSet) -> bool:
    """Playing ahead at one's own pace would give the round's answers away."""
    under_way = word_set.live_rounds.filter(
        phase__in=[LiveRound.Phase.PLAYING, LiveRound.Phase.ANSWER]
    )
    return under_way.filter(seats__player=player.pk or 0).exists()


def _details(player: Player, word: Challenge, attempt: int) -> dict[str, object]:
    """What a new game of this word is given, if the player may begin it."""
    word_set = word.word_set
    assert word_set is not None
    run = Run(word_set, player)
    if word_set.is_closed:
        raise WordNotDue(word_set, _("This set has been closed, so no new word can be begun."))
    if word.is_removed:
        raise WordNotDue(word_set, _("That word has been taken out of the set."))
    if _is_in_live_round(player, word_set):
        raise InLiveRound(_("You are in a live round of this set. It opens again when that ends."))
    if player.is_nameless or run.progress.due(word.token) != attempt:
        raise WordNotDue(word_set)
    rules = SetRules(
        needs_dictionary=word_set.needs_dictionary,
        allows_hints=word_set.allows_hints,
        clue=word.clue,
        shows_clue=word_set.shows_clues,
    )
    return {
        "mode": Game.Mode.SET,
        "challenge": word,
        "challenge_token": word.token,
        "attempt": attempt,
        "set_rules": rules,
    }
