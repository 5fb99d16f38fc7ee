"""200 players at one address load the page, sign up, play and open their reviews at once."""

import re
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from functools import partial
from http import HTTPStatus
from http.client import HTTPException
from itertools import product
from pathlib import Path
from random import Random
from string import ascii_lowercase

from scripts.bench.databases import on_both_databases
from scripts.servers import Site, wait_until, with_file_limit
from scripts.visitor import NON_ANSWERS, Visitor

PLAYERS = 200
LOGINS = 100
REVIEWS = 30
HUGE_LIST_WORDS = 500_000
MEMORY_TARGET = 2.5

Step = Callable[[Visitor, str], object]


def _load_page(visitor: Visitor, name: str) -> None:
    for path in set(re.findall(r'"(/static/[^"]+\.(?:css|js))"', visitor.open("/").text)):
        assert visitor.request(path).status == HTTPStatus.OK, "a static file failed"


def _play(visitor: Visitor, name: str, path: str = "/") -> None:
    visitor.open(path)
    for word in NON_ANSWERS:
        assert (status := visitor.guess(word).status) == HTTPStatus.OK, f"a guess got {status}"
    assert visitor.turn == len(NON_ANSWERS) + 1, "a guess was lost"


def _review(visitor: Visitor, name: str) -> None:
    status = visitor.request(f"/game/{visitor.game}/review/").status
    assert status == HTTPStatus.OK, f"a review got {status}"


def _at_once(
    title: str, site: Site, visitors: Sequence[Visitor], steps: Sequence[Step], target: str = ""
) -> None:
    """Everyone takes each step together. Print the errors, and the peak memory against before."""

    def take(step: Step, number: int) -> None:
        with closing(visitors[number].connection):
            step(visitors[number], f"player{number}")

    before = peak = site.memory_mb()
    errors: Counter[str] = Counter()
    started = time.monotonic()
    with ThreadPoolExecutor(len(visitors)) as pool:
        for step in steps:
            taken = [pool.submit(take, step, number) for number in range(len(visitors))]
            while wait(taken, timeout=0.1).not_done:
                peak = max(peak, site.memory_mb())
            for future in taken:
                try:
                    future.result()
                except (AssertionError, OSError, HTTPException) as error:
                    errors[repr(error)[:80]] += 1
    print(
        f"    {title:<34}{time.monotonic() - started:4.0f} s   {errors.total()} errors   "
        f"{before:.0f} to {peak:.0f} MB, {peak / before:.2f} times{target}",
        *(f"\n      {count} times {error}" for error, count in errors.items()),
        flush=True,
    )


def _visitors(site: Site, count: int) -> list[Visitor]:
    return [Visitor(site.port, patience=300) for _ in range(count)]


def _has_no_jobs_left(site: Site) -> bool:
    ask = "from core.models import Job; print(Job.objects.waiting().filter(key=None).exists())"
    return site.run("shell", "--no-imports", "--command", ask).stdout.strip() == "False"


def _restart(site: Site) -> None:
    # Otherwise the last crowd's games would be rated during the next one.
    wait_until(partial(_has_no_jobs_left, site), "the games to be rated")
    site.stop()
    site.start()
    Visitor(site.port).request("/healthz")
    time.sleep(1)  # For the other worker to start.


def _import_huge_list(site: Site) -> None:
    every_word = list(map("".join, product(ascii_lowercase[:20], repeat=5)))
    file = site.folder / "huge.txt"
    words = Random(0).sample(every_word, HUGE_LIST_WORDS)
    file.write_text("\n".join(word for word in words if word not in NON_ANSWERS))
    result = site.run("import_words", "huge", file, "--answers", "--guesses-from", "en-5", "--yes")
    assert result.returncode == 0, result.stderr


def _measure(name: str, folder: Path, **settings: str) -> None:
    print(f"  {name}", flush=True)
    site = Site(folder / name, **settings)
    try:
        site.start()  # A first start loads the word lists, and so would idle at a larger size.
        _restart(site)
        steps = (_load_page, Visitor.sign_up, _play, _review)
        target = f" (target {MEMORY_TARGET})"
        _at_once(f"{PLAYERS} players", site, _visitors(site, PLAYERS), steps, target)

        _import_huge_list(site)
        _restart(site)
        title = f"{REVIEWS} reviews on {HUGE_LIST_WORDS:,} words"
        play_huge = partial(_play, path="/practice/?list=huge")
        _at_once(title, site, _visitors(site, REVIEWS), [play_huge, _review])

        site.program = with_file_limit(site.program, 256)
        _restart(site)
        visitors = _visitors(site, LOGINS)
        _at_once(f"{LOGINS} logins with 256 open files", site, visitors, [Visitor.log_in])
    finally:
        site.stop()


def run() -> None:
    on_both_databases(_measure)
