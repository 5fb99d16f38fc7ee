"""Review pages against a request that only reads one row, and the memory of a worker."""

import random
import tempfile
import time
from pathlib import Path
from statistics import mean, median

from accounts.models import Player
from game import services
from game.models import WordList
from game.rules.colours import colour_guess
from game.services.coach import ratings
from scripts.bench import floor
from scripts.bench.site import Browser, new_member, report
from scripts.servers import Site
from scripts.visitor import Visitor

_GAMES = 60
_DREADFUL_GAMES = 20


def _play(player: Player, word_list: WordList, opener: list[str], dice: random.Random) -> str:
    """Open with the given words, go on with words that fit, and return the review's address."""
    possible = word_list.words.answers() if word_list.has_answers else word_list.words.in_use()
    words = list(possible.order_by("text").values_list("text", flat=True))
    answer = dice.choice(words)
    game = services.start_seeded(
        player=player,
        word_list=word_list,
        answer=answer,
        hard_mode=not opener and dice.random() < 0.3,
    )
    while not game.is_over:
        guess = opener.pop() if opener else dice.choice(words)
        game = services.submit_guess(player=player, game_id=game.pk, word=guess).game
        words = [w for w in words if colour_guess(guess, w) == colour_guess(guess, answer)]
    return f"/game/{game.pk}/review/"


def _dreadful_words(word_list: WordList) -> list[str]:
    words = word_list.words.in_use().order_by("text").values_list("text", flat=True)
    return sorted(words, key=lambda word: (len(set(word)), len(set(word) & set("earsito"))))[:10]


def _rating_cost(player: Player, word_list: WordList, dice: random.Random) -> float:
    _play(player, word_list, [], dice)
    game_id, started = player.games.latest("pk").pk, time.process_time()
    ratings.rate_game.run(game_id=game_id)
    return time.process_time() - started


def _worker_memory(dreadful: dict[str, str]) -> float:
    """The peak of one worker that has reviewed a dreadful game on every list."""
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Path(folder, "site"))
        try:
            site.run("export_words", "en-4")  # Sets the site up, outside the measured process.
            visitor = Visitor(site.start("--workers", "1").port)
            for slug, word in dreadful.items():
                visitor.open(f"/practice/?list={slug}")
                for _ in range(6):
                    visitor.guess(word)
                assert visitor.request(f"/game/{visitor.game}/review/").status == 200
            status = Path(f"/proc/{site.worker_ids()[0]}/status").read_text()
            return int(status.partition("VmHWM:")[2].split()[0]) / 1024
        finally:
            site.stop()


def run() -> None:
    player, dice = new_member("reviewer"), random.Random(7)
    browser, floors = Browser.of(player), list[float]()

    def cost(address: str) -> float:
        floors.extend(floor.bare_read_cost() for _ in range(3))
        return browser.cost(address)

    five = services.find_list("en-5")
    usual = [cost(_play(player, five, [], dice)) for _ in range(_GAMES)]
    costs = {"Median, five letters": median(usual), "Worst of those": max(usual)}
    dreadful = {}
    for slug in ("en-8", "en-5", "en-4"):
        word_list = services.find_list(slug)
        words = _dreadful_words(word_list)
        dreadful[slug] = words[0]
        openers = ([dice.choice(words)] * dice.choice([1, 1, 6]) for _ in range(_DREADFUL_GAMES))
        found = [cost(_play(player, word_list, opener, dice)) for opener in openers]
        costs[f"Worst after dreadful openers, {slug}"] = max(found)
    for length in (3, 12):
        dictionary = services.find_list(f"en-{length}")
        games = (_play(player, dictionary, [], dice) for _ in range(_DREADFUL_GAMES))
        costs[f"Worst against the dictionary, {length} letters"] = max(map(cost, games))
    report("The bare request", median(floors), median(floors))
    for name, spent in costs.items():
        report(name, spent, median(floors), 40 if name.startswith("Median") else 500)
    rating = mean(_rating_cost(player, five, dice) for _ in range(_GAMES))
    report("Rating a game in the background, on average", rating, median(floors))
    memory = _worker_memory(dreadful)
    print(f"  Peak memory of a worker: {memory:.0f} MB   target 200")
