"""A word set's report for 300 pupils against one for 30, with 20 words each."""

import random
from functools import partial
from string import ascii_lowercase

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from game import services
from game.models import Challenge, Game, Guess, Membership, WordSet
from game.services.groups import leagues
from game.services.groups.sets import word_sets
from game.services.play import daily
from scripts.bench import population
from scripts.bench.site import Browser, interleave, new_member, report

SMALL, LARGE = 30, 300
WORDS = """cat two knee gnaw weird their friend island rhythm believe because receive separate
    calendar necessary beautiful definitely government environment accommodate"""


def _guesses(answer: str, dice: random.Random) -> list[str]:
    """Up to six: a random opener, then slips of one letter, and the answer unless it is missed."""

    def slip() -> str:
        place = dice.randrange(len(answer))
        letter = dice.choice(ascii_lowercase.replace(answer[place], ""))
        return answer[:place] + letter + answer[place + 1 :]

    wrong = ["".join(dice.choices(ascii_lowercase, k=len(answer))), *(slip() for _ in range(5))]
    return [*wrong[: dice.randint(0, 6)], answer][:6]


def _finished_game(player_id: int, word: Challenge, guesses: list[str]) -> Game:
    return Game(
        player_id=player_id,
        word_list_id=word.word_list_id,
        mode=Game.Mode.SET,
        day=daily.site_today(),
        challenge=word,
        answer=word.answer,
        length=len(word.answer),
        result=Game.Result.WON if guesses[-1] == word.answer else Game.Result.LOST,
        finished_at=timezone.now(),
        guess_count=len(guesses),
    )


@transaction.atomic
def _played_set(maker: Player, size: int) -> WordSet:
    """A set that every member of a league of this size has finished."""
    assert maker.user
    pupils, dice = population.add_members(size), random.Random(size)
    league = leagues.create_league(
        user=maker.user, name="Bench", word_list=services.find_list(), today=daily.site_today()
    )
    Membership.objects.bulk_create(Membership(league=league, user_id=pk) for pk in pupils)
    saved = word_sets.create_set(user=maker.user, leagues=[league], name="Bench", source=WORDS)
    words = list(saved.word_set.words.all())
    plays = [(pk, word, _guesses(word.answer, dice)) for pk in pupils for word in words]
    games = Game.objects.bulk_create(_finished_game(*play) for play in plays)
    Guess.objects.bulk_create(
        Guess(game=game, turn=turn, word=guess)
        for game, (_pupil, _word, guesses) in zip(games, plays, strict=True)
        for turn, guess in enumerate(guesses, start=1)
    )
    return saved.word_set


def run() -> None:
    maker = new_member("teacher")
    page = Browser.of(maker).cost
    # No part of a report is cached, so every view builds all of it.
    views = {
        str(size): partial(page, _played_set(maker, size).get_absolute_url())
        for size in (SMALL, LARGE)
    }
    small, large = interleave(views, rounds=20).values()
    report(f"A report for {SMALL} pupils", small, small)
    report(f"A report for {LARGE} pupils", large, small, 12)
