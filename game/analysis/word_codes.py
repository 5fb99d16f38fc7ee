"""Between words as they are spelt, and the form that the analysis reads."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import replace
from typing import Self, TypeVar

from game.analysis.results import Group, GuessStats, PossibleWords, Review, Turn
from game.rules.folding import Folding
from game.rules.letters import folded_tiles

_PRIVATE_USE = 0xF0000
_HasWords = TypeVar("_HasWords", PossibleWords, Group)


class WordCodes:
    """Folds words, and gives each tile of several code points a single character of its own."""

    def __init__(self, folding: Folding) -> None:
        self._folding = folding
        self._codes: dict[str, str] = {}
        self._spellings: dict[str, str] = {}

    def learn(self, words: Iterable[str]) -> list[str]:
        """Encode a list's words. Of those that fold alike, the first is the spelling to show."""
        coded: dict[str, str] = {}
        for word in words:
            coded.setdefault(self.encode(word), word)
        # Most words are their own code, and are not kept.
        self._spellings = {code: word for code, word in coded.items() if code != word}
        return list(coded)

    def for_one_game(self) -> Self:
        """A copy that can meet new tiles without adding them to a list's shared codes."""
        own = copy(self)
        own._codes = dict(self._codes)
        return own

    def encode(self, word: str) -> str:
        tiles = folded_tiles(word, self._folding)
        return tiles if isinstance(tiles, str) else "".join(map(self._code_of, tiles))

    def encode_vowels(self, vowels: str) -> str:
        """Add the codes of the tiles that are a vowel with marks."""
        return vowels + "".join(code for tile, code in self._codes.items() if tile[0] in vowels)

    def spell(self, code: str) -> str:
        return self._spellings.get(code, code)

    def spell_review(self, review: Review, own_words: Sequence[str]) -> Review:
        """Put a review's words in their true spelling. The game's own keep theirs."""
        word = self._speller(own_words)
        return replace(
            review,
            turns=tuple(self.spell_turn(turn, own_words) for turn in review.turns),
            coach_game=tuple(replace(guess, word=word(guess.word)) for guess in review.coach_game),
        )

    def spell_turn(self, turn: Turn, own_words: Sequence[str]) -> Turn:
        word = self._speller(own_words)
        tiles = {code: tile for tile, code in self._codes.items()}

        def words(holder: _HasWords) -> _HasWords:
            return replace(holder, words=tuple(map(word, holder.words)))

        def stats(guess: GuessStats) -> GuessStats:
            groups = tuple(map(words, guess.shown_groups))
            return replace(guess, word=word(guess.word), shown_groups=groups)

        return replace(
            turn,
            before=words(turn.before),
            after=words(turn.after),
            played=stats(turn.played),
            coach=stats(turn.coach),
            rare=turn.rare and stats(turn.rare),
            lookalikes=tuple(map(word, turn.lookalikes)),
            hints=tuple(h._replace(value=tiles.get(str(h.value), h.value)) for h in turn.hints),
            ignored=tuple(replace(c, letter=tiles.get(c.letter, c.letter)) for c in turn.ignored),
        )

    def _speller(self, own_words: Sequence[str]) -> Callable[[str], str]:
        own = {self.encode(word): word for word in own_words}
        return lambda code: own.get(code) or self.spell(code)

    def _code_of(self, tile: str) -> str:
        if len(tile) == 1:
            return tile
        return self._codes.setdefault(tile, chr(_PRIVATE_USE + len(self._codes)))
