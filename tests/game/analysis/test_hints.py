import random

import pytest

from game.analysis import Lexicon, TakenHints, count_possible, review
from game.rules.colours import colour_guess
from game.rules.hints import HintKind, all_hints
from tests.game.analysis.words import random_words

WORDS = random_words(200, 5, "aeblst")
ANSWERS, OTHERS = WORDS[:120], WORDS[120:]
LEXICON = Lexicon(ANSWERS, OTHERS)


def fits(word, answer, guesses, hints):
    turn = len(guesses) + 1
    return set(hints.known_at(turn, answer)) <= set(all_hints(word, "ae")) and all(
        colour_guess(guess, word) == colour_guess(guess, answer) for guess in guesses
    )


@pytest.mark.parametrize("seed", range(30))
def test_a_review_with_hints_agrees_with_checking_every_word(seed):
    rng = random.Random(seed)
    answer, *guesses = rng.choice(ANSWERS), *rng.sample(OTHERS, 3)
    kinds = rng.sample(list(HintKind), rng.randint(1, 3))
    hints = TakenHints({kind: rng.randint(1, 3) for kind in kinds}, "ae")
    for done, turn in enumerate(review(LEXICON, guesses, answer, seed % 2 == 0, hints).turns):
        earlier = guesses[:done]
        possible = [word for word in ANSWERS if fits(word, answer, earlier, hints)]
        assert turn.before.count == count_possible(LEXICON, earlier, answer, hints) == len(possible)
        assert (not turn.ignored) == fits(turn.played.word, answer, earlier, hints)
        assert len(possible) > 2 or turn.coach.word in possible


def test_an_answer_from_outside_the_list_keeps_the_look_alikes_that_fit_its_hints():
    lexicon = Lexicon(["crane", "bland"], ["marta", "manta", "motor"])
    hints = TakenHints({HintKind.FIRST_LETTER: 1, HintKind.LAST_LETTER: 1})
    assert review(lexicon, ["marta"], "marta", hints=hints).turns[0].before.words == (
        "manta",
        "marta",
    )
