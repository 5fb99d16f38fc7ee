"""Each sentence of many varied reviews, checked against figures that are worked out afresh."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache, cached_property

import pytest

from game.analysis import Reason, coach, judgements
from game.analysis.feedback import encode, patterns_of
from game.rules.clues import hard_mode_fault
from game.services.coach import advice, commentary, summaries
from tests.game.services.coach.varied_games import english, fitting, reviewed, varied_game

GAMES = 300


class Facts:
    """What is so at one turn. Only risks and the guesses to come are taken from the review."""

    def __init__(self, words, board, review, turn):
        self.words, self.review, self.turn, self.answer = words, review, turn, board.game.answer
        self.word, self.coach = turn.played.word, turn.coach.word
        self.earlier = board.words[: turn.number - 1]
        self.is_last, self.is_hard = turn.number == 6, board.game.hard_mode
        self.coach_opener = review.coach_game[0].word
        self.is_rival = not self.earlier and self.coach == self.word != self.coach_opener
        self.fits = bool(fitting([self.word], self.earlier, self.answer))
        self.risk, self.coach_risk = turn.played.risk or 0, turn.coach.risk or 0
        self.saving = turn.played.guesses_expected - turn.coach.guesses_expected

    @cached_property
    def possible(self):
        if self.answer in self.words.answers:
            return fitting(self.words.answers, self.earlier, self.answer)
        return self.turn.before.words

    def sizes(self, word):
        if not self.possible:  # There are many, and the answer is not a listed one.
            return (self.turn.played if word == self.word else self.turn.coach).sizes
        return list(Counter(patterns_of(word, encode(self.possible, len(word))).tolist()).values())

    def can_win(self, word):
        if not self.possible:
            return (self.turn.played if word == self.word else self.turn.coach).can_win
        return word in self.possible

    @property
    def count(self):
        return sum(self.sizes(self.word))

    @property
    def left(self):
        return len(fitting(self.possible, [self.word], self.answer)) or self.turn.after.count

    def is_average(self, shown):
        squares = sum(size * size for size in self.sizes(self.word))
        return abs((squares - self.can_win(self.word)) / self.count - shown) <= 0.5

    def is_rare(self, word):
        return word not in self.words.familiar


def is_percent(shown, chance):
    return 0 < shown < 100 and abs(shown - 100 * chance) < 1


# W is the player's word, X another word, and N a number.
CLAIMS = {
    # On the choice.
    "You found the only answer left.": lambda f: f.count == 1 and f.word == f.answer,
    "W was an excellent choice.": lambda f: f.turn.skill >= 95 and f.risk < f.coach_risk + 0.05,
    "W was a good choice.": lambda f: (
        f.turn.skill >= 85 and (f.fits or f.risk < f.coach_risk + 0.05)
    ),
    "W was a fair choice.": lambda f: 70 <= f.turn.skill < 85,
    "W was a weak choice here.": lambda f: f.turn.skill < 70 and f.word != f.coach,
    "W fitted every clue, so it was a reasonable try.": lambda f: (
        f.fits and (f.is_rare(f.answer) or not f.is_rare(f.word))
    ),
    "You could not know that it is not among this list's answers.": lambda f: (
        f.word not in f.words.answers
    ),
    "W fitted every clue, but it was an unlikely answer.": lambda f: f.fits and f.is_rare(f.word),
    "No familiar word fitted, so W was a sensible search for letters.": lambda f: (
        not fitting(f.words.familiar, f.earlier, f.answer) and f.turn.skill == 99
    ),
    "Trying the possible words one by one like this risks the game.": lambda f: (
        f.can_win(f.word) and max(f.sizes(f.word)) > 6 - f.turn.number
    ),
    "W was a reasonable try.": lambda f: f.turn.skill >= 85,
    "You could not know that this list's answers leave out words such as X.": lambda f, word: (
        word not in f.words.answers and fitting([word], f.earlier, f.answer) and not f.is_rare(word)
    ),
    "W risked the game: for N% of the possible answers, even the coach would run out of guesses "
    "after it.": lambda f, risk: (
        is_percent(risk, f.risk)
        and f.risk > f.coach_risk
        and max(f.sizes(f.word)) > 6 - f.turn.number
    ),
    "W could not be the answer, and it was the last guess.": lambda f: f.is_last and not f.fits,
    "W could not be the answer, and it ruled none out.": lambda f: not f.fits and f.left == f.count,
    "W could not win, but it told all N words apart: a sure win next.": lambda f, count: (
        2 < count == len(f.sizes(f.word)) == f.count and not f.can_win(f.word) and not f.is_last
    ),
    "Its skill allows for words such as X, which fitted but are not answers.": lambda f, word: (
        word not in f.words.answers
        and fitting([word], f.earlier, f.answer)
        and f.saving + f.risk > 0
    ),
    "Its skill allows for the chance that it was an answer.": lambda f: (
        f.fits and not f.can_win(f.word)
    ),
    # On the outcome.
    "It was a coin flip between W and X, and you won it.": lambda f, other: (
        {f.word, other} == set(f.possible) and f.word == f.answer
    ),
    "It was a coin flip between W and X, and it went the other way.": lambda f, other: (
        {f.word, other} == set(f.possible) and f.can_win(f.word) and f.word != f.answer
    ),
    "It had a chance of 1 in N, and it was the answer.": lambda f, count: (
        count == f.count and f.word == f.answer
    ),
    "It had a chance of 1 in N, and missed.": lambda f, count: (
        count == f.count and f.can_win(f.word) and f.word != f.answer
    ),
    "Luckily, it left just N words?, where its average is N.": lambda f, left, usual: (
        left == f.left < usual and f.is_average(usual) and f.turn.luck > 50
    ),
    "Unluckily, it left N words, where its average is N.": lambda f, left, usual: (
        left == f.left > max(usual, 2) and f.is_average(usual) and f.turn.luck < 50
    ),
    "It left N words?.": lambda f, left: left == f.left < f.count and not f.is_last,
    # On the coach's word.
    "The coach would play it too.": lambda f: (
        f.coach == f.word and f.turn.skill == 99 and (f.earlier or f.word == f.coach_opener)
    ),
    "The coach would play X.": lambda f, word: word == f.coach != f.word,
    "It was the only answer left.": lambda f: f.count == 1 and f.coach == f.answer,
    "On the last guess, only a possible answer can win.": lambda f: (
        f.is_last and f.can_win(f.coach)
    ),
    "It wins at once, or else the other word wins next.": lambda f: (
        f.count == 2 and f.can_win(f.coach) and not f.is_last
    ),
    "It may win, and otherwise leaves just one word.": lambda f: (
        f.can_win(f.coach) and max(f.sizes(f.coach)) == 1
    ),
    "It cannot win, but it tells all N words apart, so the next guess is a sure win.": (
        lambda f, count: 2 < count == len(f.sizes(f.coach)) == f.count and not f.can_win(f.coach)
    ),
    "No familiar word that the coach tried makes a win certain.": lambda f: f.coach_risk > 0,
    "This one loses N% of games.": lambda f, risk: is_percent(risk, f.coach_risk),
    "It makes a win certain, and yours loses N% of games.": lambda f, risk: (
        f.turn.coach.risk == 0 and is_percent(risk, f.risk)
    ),
    "It loses N% of games, and yours N%.": lambda f, own, yours: (
        own < yours and is_percent(own, f.coach_risk) and is_percent(yours, f.risk)
    ),
    "Of the starts that the coach has tried, this wins soonest on average.": lambda f: (
        not f.earlier and not f.is_hard
    ),
    "It is the coach's own start for hard mode.": lambda f: (
        not f.earlier and f.is_hard and f.word == f.coach_opener
    ),
    "It is at least as quick as the coach's own start, if hard mode's traps are left aside.": (
        lambda f: f.is_rival and f.is_hard
    ),
    "It could be the answer, and it splits the words into N groups.": lambda f, groups: (
        f.can_win(f.coach) and groups == len(f.sizes(f.coach))
    ),
    "It splits the words into N groups.": lambda f, groups: groups == len(f.sizes(f.coach)),
    "It splits the words into more groups than yours: N against N.": lambda f, own, yours: (
        own == len(f.sizes(f.coach)) > len(f.sizes(f.word)) == yours
    ),
    "At worst it leaves fewer words than yours: N against N.": lambda f, own, yours: (
        own == max(f.sizes(f.coach)) < max(f.sizes(f.word)) == yours
    ),
    "It has a chance of winning at once.": lambda f: f.can_win(f.coach) and not f.can_win(f.word),
    "The words that it leaves are easier to tell apart.": lambda f: f.saving > 0,
    "It saves N guesses on average.": lambda f, saved: saved > 0 and abs(saved - f.saving) <= 0.01,
    "There is next to nothing between the two.": lambda f: 0 < f.saving < 0.02,
    "Yours is just as good.": lambda f: f.saving == 0 and f.turn.skill == 99,
    "Yours is even better, but the coach keeps to familiar words.": lambda f: (
        f.is_rare(f.word) and f.turn.skill == 99
    ),
    "A less familiar word, X, would make a win certain.": lambda f, word: (
        f.is_rare(word) and f.turn.rare.risk == 0 < min(f.risk, f.coach_risk)
    ),
    "A less familiar word, X, would lose less often.": lambda f, word: (
        f.is_rare(word) and 0 < f.turn.rare.risk < min(f.risk, f.coach_risk)
    ),
    "A less familiar word, X, would save N guesses on average.": lambda f, word, saved: (
        f.is_rare(word)
        and 0 < saved <= f.turn.coach.guesses_expected - f.turn.rare.guesses_expected + 0.01
    ),
    # On the turn that mattered most.
    "W was a slow start.": lambda f: not f.earlier and f.saving > 0.25,
    "W did not fit the clues, when it was time to go for the answer.": lambda f: (
        not f.fits and f.can_win(f.coach)
    ),
    "W went for the answer, when it was better to tell the words apart.": lambda f: (
        f.can_win(f.word) and not f.can_win(f.coach) and f.word != f.answer
    ),
    "W tested again what earlier colours had settled.": lambda f: not f.fits and f.earlier,
    "W did too little to tell the possible words apart.": lambda f: (
        f.count > 1 and (f.saving > 0.25 or f.risk > f.coach_risk)
    ),
    "W led into a trap: with N words for N guess(?:es)?, the ending was down to chance.": (
        lambda f, words, guesses: words == f.left > guesses == 6 - f.turn.number
    ),
    "X would have been safer.": lambda f, word: word == f.coach and f.coach_risk < f.risk,
    "W did most of the work, from N words down to N.": lambda f, before, after: (
        before == f.count > after == f.left
    ),
}
# Positions that random games seldom reach: the answer, the guesses, and whether in hard mode.
UNUSUAL = [
    ("garb", "tale rynd garb", False),
    ("guano", "audio stern guano", False),
    ("swill", "raise soils skill still", False),
    ("boom", "vent scud node kook", False),
    ("gable", "quota nicer leads tasks bards", False),
    ("cramp", "crush crook crate", True),
    ("belay", "viola lapse metal", True),
]


def value_of(text):
    return text.lower() if text.isalpha() else float(text.replace(",", ""))


@cache
def pattern_of(claim):
    parts = {"X": "([A-Z]+)(?:, [A-Z]+)*", "N": r"([\d,]+(?:\.\d+)?)"}
    return re.compile(re.sub(r"\b[XN]\b", lambda found: parts[found[0]], claim))


def checked_claim(sentence, facts):
    for claim, holds in CLAIMS.items():
        if found := pattern_of(claim).fullmatch(sentence.replace(facts.word.upper(), "W")):
            values = map(value_of, found.groups())
            assert holds(facts, *values), (sentence, facts.earlier, facts.word, facts.answer)
            return claim
    pytest.fail(f"Nothing checks this sentence: {sentence}")


@pytest.fixture(scope="module")
def games():
    unusual = [reviewed(answer, guesses.split(), hard) for answer, guesses, hard in UNUSUAL]
    return [*map(varied_game, range(GAMES)), *unusual]


def test_every_sentence_is_true_and_every_kind_is_met(games):
    met = set()
    for words, board, review in games:
        key = judgements.key_turn(review)
        for turn in review.turns:
            said = [
                *commentary.comments(turn, words.word_list),
                advice.advice(turn, words.word_list),
                advice.footnote(turn, words.word_list),
                *(summaries.key_reason(key, review, words.word_list) if turn is key.turn else ()),
            ]
            facts = Facts(words, board, review, turn)
            # A skill that the coach's saving does not account for has to be explained.
            if facts.risk == facts.coach_risk and turn.skill > 101 - 99 * min(facts.saving, 1):
                assert re.search("allows for|could not know|search for", " ".join(said))
            sentences = re.split(r"(?<=\.) ", " ".join(filter(None, said)))
            met |= {checked_claim(sentence, facts) for sentence in sentences}
    assert met == CLAIMS.keys()


def test_the_coach_suggests_familiar_and_legal_words(games):
    played = Counter()
    for words, board, review in games:
        familiar = set(words.familiar)
        played.update(guess.word in familiar for guess in review.coach_game)
        for turn in review.turns:
            assert turn.coach.word in familiar or turn.before.words == (board.game.answer,)
            for guess in filter(None, (turn.coach, turn.rare)) if board.game.hard_mode else ():
                assert not hard_mode_fault(guess.word, board.rows[: turn.number - 1])
    assert played[False] < played[True] / 50


def test_risks_that_round_alike_are_not_set_against_each_other(games):
    turns = (turn for _words, _board, review in games for turn in review.turns)
    turn = next(each for each in turns if (each.played.risk or 0) > (each.coach.risk or 0) > 0)
    close = replace(turn, played=replace(turn.played, risk=turn.coach.risk + 1e-6))
    assert advice.reason(replace(close, reason=Reason.BEST_ODDS)).startswith("It loses slightly")


def test_in_hard_mode_the_coach_finds_every_word_of_the_largest_families():
    words = english(5)
    for answer in words.answers:
        if answer.endswith(("atch", "ight", "ound", "ower", "aste")):
            assert coach.play(words.lexicon, answer, hard=True, max_guesses=6)[-1] == answer
