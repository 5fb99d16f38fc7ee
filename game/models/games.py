from datetime import date, datetime
from typing import Self, TypedDict

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import Player
from core import raw
from game.models.challenges import Challenge
from game.models.live_rounds import LiveWord
from game.models.puzzles import DailyPuzzle
from game.models.word_lists import WordList
from game.rules import DEFAULT_MAX_GUESSES, MAX_CODE_POINTS, MOST_GUESSES_ALLOWED
from game.rules.calendar import day_date, on_time_until
from game.rules.folding import Folding, folding_of


class SetRules(TypedDict):
    needs_dictionary: bool
    allows_hints: bool
    clue: str
    shows_clue: bool  # From the start, or since the player asked for it.


class GameQuerySet(models.QuerySet["Game"]):
    def owned_by(self, player: Player) -> Self:
        return self.filter(player=player.pk) if player.pk else self.none()

    def finished(self) -> Self:
        return self.exclude(result=Game.Result.PLAYING)

    def not_given_up(self) -> Self:
        return self.exclude(result=Game.Result.LOST, guess_count__lt=models.F("max_guesses"))

    def in_progress(self) -> Self:
        return self.filter(result=Game.Result.PLAYING)

    def daily(self, word_list: WordList | int) -> Self:
        return self.filter(word_list=word_list, mode=Game.Mode.DAILY)

    def outside_sets(self) -> Self:
        """A set's games count in no statistics, streak or standing."""
        return self.exclude(mode=Game.Mode.SET)

    def ranked(self) -> Self:
        """The games that count in standings and leagues."""
        return self.filter(points__isnull=False)


class GameManager(models.Manager["Game"]):
    def find_own(self, player: Player, pk: int, *, lock: bool = False) -> "Game | None":
        query = "SELECT g.* FROM game_game g WHERE g.id = %s AND g.player_id = %s"
        return raw.first(
            self.raw(query + raw.row_lock(" FOR UPDATE" if lock else ""), [pk, player.pk])
        )

    def find_daily(self, player: Player, word_list: WordList, day: int) -> "Game | None":
        query = """
            SELECT g.* FROM game_game g
            WHERE g.player_id = %s AND g.word_list_id = %s AND g.mode = %s AND g.day = %s
        """
        return raw.first(self.raw(query, [player.pk, word_list.pk, Game.Mode.DAILY.value, day]))


class Game(models.Model):
    class Mode(models.TextChoices):
        DAILY = "daily", _("Daily")
        PRACTICE = "practice", _("Practice")
        CHALLENGE = "challenge", _("Challenge")
        SEEDED = "seeded", _("Seeded")
        SET = "set", _("Word set")  # A live round's games too.

    class Result(models.TextChoices):
        PLAYING = "playing", _("In progress")
        WON = "won", pgettext_lazy("a game", "Won")
        LOST = "lost", pgettext_lazy("a game", "Lost")

    player = models.ForeignKey(Player, models.CASCADE, related_name="games", db_index=False)
    word_list = models.ForeignKey(WordList, models.PROTECT, related_name="games")
    mode = models.CharField(max_length=10, choices=Mode)
    # For a daily game, its puzzle's number. For any other, the day on which the player began it.
    day = models.IntegerField()
    puzzle = models.ForeignKey(
        DailyPuzzle, models.PROTECT, null=True, blank=True, related_name="games", db_index=False
    )
    challenge = models.ForeignKey(
        Challenge, models.SET_NULL, null=True, blank=True, related_name="games", db_index=False
    )
    # A copy of the challenge's token, so that its link still leads players to their games after the
    # challenge is deleted.
    challenge_token = models.CharField(max_length=32, blank=True)
    live_word = models.ForeignKey(
        LiveWord, models.SET_NULL, null=True, blank=True, related_name="games", db_index=False
    )
    # Above 1 where a player tries a set's word again, having missed it.
    attempt = models.PositiveSmallIntegerField(default=1)
    # The game has its own answer and rules, so no edit of words or puzzles changes it.
    answer = models.CharField(max_length=MAX_CODE_POINTS)
    length = models.PositiveSmallIntegerField()
    max_guesses = models.PositiveSmallIntegerField(default=DEFAULT_MAX_GUESSES)
    folds = models.CharField(max_length=200, blank=True)
    # A word set's or live round's rules and clue, as `SetRules` has them. Null in any other game.
    set_rules = models.JSONField(null=True, blank=True)
    hard_mode = models.BooleanField(default=False)
    hints = models.JSONField(default=list, blank=True)  # [kind, value] pairs, as they were given.
    # For each kind of hint, the turn before which it was given. Older games lack this.
    hint_turns = models.JSONField(default=dict, blank=True)
    shows_words_left = models.BooleanField(default=False)
    # True for a game that became practice when a guest logged in, because the member had their own
    # game of that puzzle or challenge, or had made the challenge. Its answer may still be the
    # answer of a game that counts.
    is_second_go = models.BooleanField(default=False)
    started_at = models.DateTimeField(default=timezone.now)

    # Written once, when the game ends.
    result = models.CharField(max_length=10, choices=Result, default=Result.PLAYING)
    finished_at = models.DateTimeField(null=True, blank=True)
    guess_count = models.PositiveSmallIntegerField(default=0)
    opener = models.CharField(max_length=MAX_CODE_POINTS, blank=True)
    is_on_time = models.BooleanField(default=False)
    points = models.PositiveSmallIntegerField(null=True, blank=True)  # Null where it is unranked.

    # Written once by the coach, a moment after the game ends. `mistake` is a value of `Mistake`.
    skill = models.PositiveSmallIntegerField(null=True, blank=True)
    luck = models.PositiveSmallIntegerField(null=True, blank=True)
    mistake = models.CharField(max_length=20, blank=True, default="", db_default="")

    objects = GameManager.from_queryset(GameQuerySet)()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["puzzle", "player"], name="one_game_per_puzzle"),
            models.UniqueConstraint(
                fields=["challenge", "player", "attempt"], name="one_game_per_attempt"
            ),
            # Partial, so that the games outside live rounds cost no more to store.
            models.UniqueConstraint(
                fields=["live_word", "player"],
                condition=Q(live_word__isnull=False),
                name="one_game_per_live_word",
            ),
            models.CheckConstraint(
                condition=Q(mode="daily", puzzle__isnull=False)
                | (~Q(mode="daily") & Q(puzzle__isnull=True)),
                name="only_daily_games_have_a_puzzle",
            ),
            models.CheckConstraint(
                condition=Q(max_guesses__range=(1, MOST_GUESSES_ALLOWED)),
                name="max_guesses_in_range",
            ),
        ]
        indexes = [
            models.Index(fields=["player", "word_list", "mode", "day"], name="games_of_player"),
            models.Index(fields=["puzzle", "result", "guess_count"], name="results_of_puzzle"),
        ]

    def __str__(self) -> str:
        return f"{self.get_mode_display()} {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.pk])

    @property
    def date(self) -> date:
        return day_date(self.day)

    @property
    def on_time_until(self) -> datetime:
        return on_time_until(self.day)

    @property
    def folding(self) -> Folding:
        return folding_of(self.folds)

    @property
    def is_over(self) -> bool:
        return self.result != Game.Result.PLAYING

    @property
    def is_won(self) -> bool:
        return self.result == Game.Result.WON

    @property
    def awaits_rating(self) -> bool:
        return self.skill is None and self.guess_count > 0 and self.mode != Game.Mode.SET

    @property
    def used_hints(self) -> bool:
        return bool(self.hints) or self.shows_words_left

    @property
    def allows_hints(self) -> bool:
        return self.set_rules is None or self.set_rules["allows_hints"]

    @property
    def takes_any_letters(self) -> bool:
        return self.set_rules is not None and not self.set_rules["needs_dictionary"]

    @property
    def offers_clue(self) -> bool:
        """Whether a set's word has a clue that the player can still ask for."""
        rules = self.set_rules
        return bool(rules and rules["clue"] and rules["allows_hints"] and not rules["shows_clue"])

    @property
    def is_free_practice(self) -> bool:
        """Whether nothing is at stake, so that the player may give up or count the words left."""
        return self.mode == Game.Mode.PRACTICE and not self.is_second_go


class GuessManager(models.Manager["Guess"]):
    def words_of(self, game: Game) -> tuple[str, ...]:
        query = "SELECT g.id, g.word FROM game_guess g WHERE g.game_id = %s ORDER BY g.turn"
        return tuple(guess.word for guess in self.raw(query, [game.pk]))


class Guess(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="guesses", db_index=False)
    turn = models.PositiveSmallIntegerField()
    word = models.CharField(max_length=MAX_CODE_POINTS)
    played_at = models.DateTimeField(null=True, blank=True)  # Older guesses lack this.

    objects = GuessManager()

    class Meta:
        ordering = ["turn"]
        constraints = [
            models.UniqueConstraint(fields=["game", "turn"], name="one_guess_per_turn"),
            models.CheckConstraint(
                condition=Q(turn__range=(1, MOST_GUESSES_ALLOWED)), name="turn_in_range"
            ),
        ]

    def __str__(self) -> str:
        return f"Turn {self.turn} of game {self.game_id}"
