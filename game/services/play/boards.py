"""A game as its player may see it."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import BigAutoField
from django.utils.translation import gettext as _
from django.utils.translation import override

from accounts.models import Player
from core.site_settings import site_settings
from game.models import Game, Guess, WordList
from game.rules.colours import Colour, Row, colour_keys, colour_rows
from game.rules.hints import HintKind, without_answer
from game.rules.keyboards import refit
from game.rules.letters import capitals
from game.rules.share import share_text
from game.services.errors import GameInProgress, GameOver, NotFound, Refusal
from game.services.play import messages


@dataclass(frozen=True)
class Board:
    """A game with its guesses. `game` is unsaved until the first move.

    Use `Board.answer` rather than `game.answer`, because it refuses until the game is over.
    """

    game: Game
    words: tuple[str, ...] = ()

    @classmethod
    def prefetched(cls, game: Game) -> "Board":
        """The board of a game that was fetched with `prefetch_related("guesses")`."""
        return cls(game, tuple(guess.word for guess in game.guesses.all()))

    @property
    def word_list(self) -> WordList:
        return self.game.word_list

    @cached_property
    def rows(self) -> list[Row]:
        return colour_rows(self.words, self.game.answer, self.game.folding)

    @cached_property
    def keys(self) -> dict[str, Colour]:
        return colour_keys(self.rows, keys_combine=self.word_list.keys_combine)

    @cached_property
    def keyboard(self) -> str:
        """The list's keyboard, refitted if its folds have changed since the game began."""
        word_list = self.word_list
        if self.game.folds == word_list.folds:
            return word_list.keyboard
        return refit(word_list.keyboard, word_list.folding.keys, self.game.folding)

    @property
    def vowels(self) -> str:
        """The keys of this game that its list counts as vowels."""
        vowels, fold = self.word_list.vowels, self.word_list.folding.fold
        return "".join(key for key in sorted(self.keyboard) if fold(key) in vowels)

    @property
    def turn(self) -> int:
        return len(self.words) + 1

    @property
    def is_done(self) -> bool:
        """Whether no guess is left to play. A live game may be done before it is over."""
        return self.game.is_over or len(self.words) >= self.game.max_guesses

    @property
    def hints(self) -> list[str]:
        return [messages.hint(kind, value, self.word_list) for kind, value in self.game.hints]

    @property
    def hint_note(self) -> str:
        """Lists the vowels. It is not part of a hint, because API clients rely on their wording."""
        has_vowels = any(kind == HintKind.VOWELS for kind, _value in self.game.hints)
        return messages.vowels_counted(self.vowels, self.word_list) if has_vowels else ""

    @property
    def clue(self) -> str:
        """A set's clue, if the player may see it. Until the end, the answer in it is blanked."""
        game, rules = self.game, self.game.set_rules
        if rules and game.is_over:
            return str(rules["clue"])
        if rules and rules["shows_clue"]:
            word = None if game.pk else game.live_word or game.challenge
            answer = word.answer if word else game.answer
            return without_answer(rules["clue"], answer, self.word_list.language)
        return ""

    @property
    def answer(self) -> str:
        self.require_over()
        return self.capitals(self.game.answer)

    def capitals(self, word: str) -> str:
        return capitals(word, self.word_list.language, self.game.folding)

    def require_over(self) -> None:
        if not self.game.is_over:
            raise GameInProgress(_("Finish the game first."))

    def require_in_progress(self) -> None:
        if self.is_done:
            raise GameOver(_("This game is over."))

    @cached_property
    def name(self) -> str:
        game = self.game
        if game.live_word_id:
            return _("Live round")
        return (
            _("Puzzle %d") % game.day if game.mode == Game.Mode.DAILY else game.get_mode_display()
        )

    @cached_property
    def title(self) -> str:
        game = self.game
        if game.mode != Game.Mode.DAILY:
            # Share text is the same in every language, since others read it elsewhere.
            with override("en"):
                return f"{site_settings().name} {game.get_mode_display().lower()}"
        title = f"{site_settings().name} {game.day}"
        return title if self.word_list.is_default else f"{title} ({self.word_list.name})"

    def share_text(self, *, high_contrast: bool = False) -> str:
        self.require_over()
        return share_text(
            self.title,
            self.rows,
            max_guesses=self.game.max_guesses,
            won=self.game.is_won,
            hard=self.game.hard_mode,
            hinted=self.game.used_hints,
            high_contrast=high_contrast,
            right_to_left=self.word_list.direction == "rtl",
        )


def board_of(game: Game) -> Board:
    return Board(game, Guess.objects.words_of(game))


def own_board(*, player: Player, game_id: int) -> Board:
    """Return one of the player's games. Another player's raises NotFound, as a missing one does."""
    return _fetch(player, game_id, lock=False)


def board_to_play(*, player: Player, game_id: int) -> Board:
    """Return one of the player's games, locked with its player until the transaction ends."""
    Player.objects.lock(player.pk)
    board = _fetch(player, game_id, lock=True)
    game = board.game
    if game.is_second_go:
        running = Game.objects.owned_by(player).in_progress().filter(answer=game.answer)
        counted = [Game.Mode.DAILY, Game.Mode.CHALLENGE, Game.Mode.SET]
        if running.filter(mode__in=counted, is_second_go=False).exists():
            raise Refusal(_("This is a practice copy. Finish the game that counts first."))
    return board


def _fetch(player: Player, game_id: int, lock: bool) -> Board:
    if 0 < game_id <= BigAutoField.MAX_BIGINT:
        game = Game.objects.find_own(player, game_id, lock=lock)
        if game and (word_list := WordList.objects.find(game.word_list_id)):
            game.word_list = word_list
            return board_of(game)
    raise NotFound(_("You have no such game."))
