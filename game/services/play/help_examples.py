"""The two example guesses in Help, in the words of the interface's language."""

from typing import NamedTuple

from django.utils.translation import pgettext

from game.rules.colours import Colour, colour_guess


class Example(NamedTuple):
    guess: str
    answer: str

    @property
    def tiles(self) -> list[tuple[str, Colour]]:
        return list(zip(self.guess, colour_guess(self.guess, self.answer), strict=True))

    @property
    def letters(self) -> dict[str, list[str]]:
        """The guess's letters, by the name of their colour."""
        return {each: [tile for tile, colour in self.tiles if colour == each] for each in Colour}

    @property
    def repeated(self) -> str:
        return max(self.guess, key=self.guess.count)


def colours() -> Example:
    # Translators: Not a translation: a guess and an answer in capitals, from your language's list.
    # The guess has five different letters: two in place, one elsewhere and two absent.
    return Example(*pgettext("Help: a guess and its answer", "BRAIN BLAND").split())


def repeated_letter() -> Example:
    # Translators: Not a translation: a guess and an answer in capitals, from your language's list.
    # One letter comes twice in the guess, and once in the answer.
    return Example(*pgettext("Help: a guess and its answer", "SPEED ABIDE").split())
