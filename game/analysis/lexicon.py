"""A word list in the form that the analysis reads."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from functools import cached_property

from game.analysis.feedback import MAX_WORD_LENGTH, GuessIndex, Letters, encode

_MOST_CACHED_CHOICES = 2048


class Lexicon:
    """The possible answers, the familiar words, which include those, and every valid guess.

    A list with no answers is played with words that people choose, so its familiar words count as
    its possible answers.

    The order and repeats of the answers and guesses do not matter. One lexicon may serve many
    threads.
    """

    def __init__(
        self,
        answers: Iterable[str],
        guesses: Iterable[str],
        length: int = 1,
        *,
        familiar: Iterable[str] | None = None,
    ) -> None:
        """`familiar` has the commonest word first. Without it, every word is familiar.

        The length is taken from the words. `length` is used only if there are none.
        """
        listed = set(answers)
        valid = listed.union(guesses)
        ranked = [word for word in dict.fromkeys(familiar or ()) if word in valid]
        known = valid if familiar is None else listed.union(ranked) or valid
        by_frequency = ranked + sorted(known.difference(ranked))
        # Ties go to the earlier word everywhere, so this order prefers answers and common words.
        words = sorted(by_frequency, key=lambda word: word not in listed) + sorted(valid - known)
        self.length = len(words[0]) if words else length
        if not 1 <= self.length <= MAX_WORD_LENGTH or any(len(w) != self.length for w in words):
            raise ValueError(f"Words must share one length, from 1 to {MAX_WORD_LENGTH}.")
        self.words: Letters = encode(words, self.length)
        self.words.flags.writeable = False
        self.has_answers = bool(listed)
        # Without frequencies, a word that is not among the familiar ones may still be common.
        self.has_frequencies = bool(ranked)
        self.familiar: Letters = self.words[:, : len(known)]
        self.answers: Letters = self.words[:, : len(listed)] if listed else self.familiar
        self._choices: OrderedDict[Hashable, str | None] = OrderedDict()
        self._lock = threading.Lock()

    @cached_property
    def guesses(self) -> GuessIndex:
        """The words that the coach chooses from."""
        return GuessIndex.build(self.familiar)

    @cached_property
    def rare_guesses(self) -> GuessIndex:
        return GuessIndex.build(self.words[:, self.familiar.shape[1] :])

    def cached_choice(self, position: Hashable, choose: Callable[[], str | None]) -> str | None:
        """Return the choice cached for a position, calling `choose` if there is none.

        `choose` runs outside the lock. Two threads may both run it, but they get the same word.
        """
        with self._lock:
            if position in self._choices:
                self._choices.move_to_end(position)
                return self._choices[position]
        choice = choose()
        with self._lock:
            self._choices[position] = choice
            if len(self._choices) > _MOST_CACHED_CHOICES:
                self._choices.popitem(last=False)
        return choice
