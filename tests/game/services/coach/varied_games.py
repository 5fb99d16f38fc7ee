"""Games on the bundled English lists, as players of several kinds would play them."""

import random
from functools import cache

from game.analysis import Lexicon, coach, review
from game.analysis.feedback import decode_all, encode, matching, pattern_of
from game.models import Game, WordList
from game.rules.clues import hard_mode_fault
from game.rules.colours import colour_rows
from game.services import Board
from game.services.words import familiar_words
from game.services.words.bundled_lists import FOLDER


class English:
    def __init__(self, length):
        slug = f"en-{length}"
        self.word_list = WordList(slug=slug, length=length, bundled_digest="loaded")
        self.answers = (FOLDER / slug / "answers.txt").read_text().split()
        self.guesses = (FOLDER / slug / "guesses.txt").read_text().split()
        self.familiar = familiar_words.commonest_first(self.word_list)
        self.lexicon = Lexicon(self.answers, self.guesses, familiar=self.familiar)
        self.unrestricted = Lexicon(self.answers, self.guesses)


english = cache(English)


def fitting(words, guesses, answer):
    letters = encode(words, len(answer))
    for guess in guesses:
        letters = matching(letters, guess, pattern_of(guess, answer))
    return decode_all(letters) if guesses else words


def varied_game(seed):
    dice = random.Random(seed)
    words = english(4 if seed % 8 == 0 else 5)
    answer = dice.choice(words.familiar if dice.random() < 0.1 else words.answers)
    hard, carelessness = dice.random() < 0.3, dice.choice([0, 0, 0.3, 0.8])
    thought_of = dice.choice([words.answers, words.familiar, words.familiar, words.guesses])
    thought_of, guesses = [*thought_of, answer], []
    expert = dice.choice([words.lexicon, words.unrestricted]) if seed % 5 == 1 else None
    while len(guesses) < 6 and answer not in guesses:
        guess, stray = dice.choice(thought_of), dice.choice(words.familiar)
        if expert:
            history = tuple((word, pattern_of(word, answer)) for word in guesses)
            guess = coach.next_guess(expert, history, hard, 6)
        is_refused = hard and hard_mode_fault(stray, colour_rows(guesses, answer))
        guesses.append(stray if dice.random() < carelessness and not is_refused else guess)
        thought_of = fitting(thought_of, guesses[-1:], answer)
    return reviewed(answer, guesses, hard)


def reviewed(answer, guesses, hard):
    """Return the words, the board and its review."""
    words = english(len(answer))
    result = Game.Result.WON if answer in guesses else Game.Result.LOST
    game = Game(word_list=words.word_list, answer=answer, hard_mode=hard, result=result)
    return words, Board(game, tuple(guesses)), review(words.lexicon, guesses, answer, hard)
