"""What a review says, as data for the caller to put into words."""

from dataclasses import dataclass
from enum import StrEnum

from game.rules.colours import Colour
from game.rules.hints import Hint

# The possible words are listed when there are at most this many.
MOST_LISTED = 20


class Reason(StrEnum):
    """Why the coach chose its word. The first that applies is given."""

    ONLY_WORD = "only_word"  # Nothing else was possible.
    LAST_GUESS = "last_guess"  # No guess would follow, so it had to be a possible word.
    ONE_OF_TWO = "one_of_two"  # It wins now, or else the other word wins next.
    WINS_OR_SEPARATES = "wins_or_separates"  # It may win, and otherwise leaves one word.
    SEPARATES_ALL = "separates_all"  # It cannot win, but always leaves one word.
    BEST_ODDS = "best_odds"  # No sure win was found, and this loses least often.
    SURE_WIN = "sure_win"  # It always wins in time, which the player's guess does not.
    OPENER = "opener"  # The best start found for this list.
    HARD_OPENER = "hard_opener"  # A quicker start may have been passed over for its traps.
    # The player's start rates no worse, but the coach's own game still opens with another word.
    RIVAL_OPENER = "rival_opener"
    RIVAL_HARD_OPENER = "rival_hard_opener"  # The same, by an estimate that does not see traps.
    NARROWS_AND_MAY_WIN = "narrows_and_may_win"  # Fewest guesses on average, and a possible word.
    NARROWS_MOST = "narrows_most"  # Fewest guesses on average, although it cannot win.


class ClueKind(StrEnum):
    MOVED_GREEN = "moved_green"  # The letter is known to be at `place`.
    TOO_FEW = "too_few"  # The word has at least `count` of the letter.
    REUSED_GRAY = "reused_gray"  # The word does not have the letter.
    TOO_MANY = "too_many"  # The word has only `count` of the letter.
    WRONG_PLACE = "wrong_place"  # The word has the letter, but not at `place`.
    VOWELS = "vowels"  # A hint said that the word has `count` vowels.
    DIFFERENT_LETTERS = "different_letters"  # A hint said that it has `count` of those.


@dataclass(frozen=True)
class IgnoredClue:
    kind: ClueKind
    letter: str
    place: int | None = None  # Counted from 1.
    count: int | None = None


@dataclass(frozen=True)
class PossibleWords:
    """The words that could still be the answer."""

    count: int
    words: tuple[str, ...]  # Sorted, and empty if there are more than `MOST_LISTED`.


@dataclass(frozen=True)
class Group:
    """The possible words that would all give a guess the same colours."""

    colours: tuple[Colour, ...]
    size: int
    words: tuple[str, ...]  # The commonest, if there are many.
    has_answer: bool


@dataclass(frozen=True)
class GuessStats:
    """What could be expected of a guess before its colours were seen."""

    word: str
    can_win: bool
    bits_expected: float
    sizes: tuple[int, ...]  # Of all its groups, the largest first.
    shown_groups: tuple[Group, ...]  # In the same order.
    # The next two suppose that the coach plays the rest of the game.
    guesses_expected: float  # Counting this one. A lost game counts as one more than it allows.
    risk: float | None  # The chance of losing, or None if too many words are left to tell.
    # The risk if only possible words are guessed afterwards. None above `MOST_LISTED` words.
    risk_without_probes: float | None

    @property
    def groups(self) -> int:
        return len(self.sizes)

    @property
    def largest_group(self) -> int:
        return self.sizes[0]

    @property
    def words_left_expected(self) -> float:
        """A win leaves none."""
        return (sum(size * size for size in self.sizes) - self.can_win) / sum(self.sizes)


@dataclass(frozen=True)
class Turn:
    number: int
    guesses_left: int  # Counting this one.
    before: PossibleWords
    hints: tuple[Hint, ...]  # Taken since the previous guess. `before` allows for them.
    after: PossibleWords
    played: GuessStats
    won: bool
    bits_gained: float
    skill: int
    skill_among_answers: int  # Before allowing for words that a player could take for answers.
    luck: int
    coach: GuessStats  # A familiar word. The same as `played` if the coach knows nothing better.
    reason: Reason
    rare: GuessStats | None  # A rare word that is clearly better than both.
    ignored: tuple[IgnoredClue, ...]
    unlisted_but_fits: bool  # It fitted every clue, and was rated as a possible answer.
    is_everyday: bool
    # Familiar words that fitted but are not answers, if counting them as possible raised the skill.
    lookalikes: tuple[str, ...]
    is_search_for_letters: bool  # It tried new letters when no familiar word fitted.
    down_to_chance: bool  # Both the guess and the coach's choice could well lose.

    @property
    def has_luck(self) -> bool:
        """Whether another answer would have made the guess turn out differently."""
        return self.played.groups > 1 and (self.guesses_left > 1 or self.played.can_win)


@dataclass(frozen=True)
class Trap:
    """The guess after which the game was down to chance."""

    turn: int
    avoidable: bool  # The coach's choice on that turn was safer.


@dataclass(frozen=True)
class CoachGuess:
    word: str
    words_left: int


@dataclass(frozen=True)
class Review:
    turns: tuple[Turn, ...]
    trap: Trap | None
    # If the list has no answers, its familiar words are counted as such, here and in each turn.
    list_has_answers: bool
    answer_is_listed: bool  # If not, it and similar words are counted as possible too.
    coach_game: tuple[CoachGuess, ...]  # Ends early, or is empty, if no word in the list fits.
    coach_won: bool
    words_at_start: int  # Before any hint.

    @property
    def skill(self) -> int:
        return round(sum(turn.skill for turn in self.turns) / max(1, len(self.turns)))

    @property
    def luck(self) -> int:
        """Average over the turns that luck could affect."""
        lucks = [turn.luck for turn in self.turns if turn.has_luck] or [50]
        return round(sum(lucks) / len(lucks))
