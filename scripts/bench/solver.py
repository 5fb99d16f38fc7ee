"""Time a whole solve against merely building the feedback matrix by plain broadcasting.

python -m scripts.bench.solver [--answers FILE --guesses FILE] [--opener WORD]
"""

import argparse
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import numpy as np
from numpy.typing import NDArray

from game.analysis import Lexicon, Solution, solve
from game.rules.letters import normalise

DEFAULT_LIST = Path(__file__).resolve().parents[2] / "game" / "wordlists" / "en-5"
# The target is against plain broadcasting. Blocks that fit in the cache are harder to beat.
_GUESSES_PER_BLOCK = 256


@dataclass(frozen=True)
class Comparison:
    solution: Solution
    solve_seconds: float
    plain_seconds: float
    blocked_seconds: float


def compare(
    answers: Sequence[str], guesses: Sequence[str], opener: str | None = None, rounds: int = 3
) -> Comparison:
    """Take the median CPU time of each, in alternate runs. Every solve starts from bare words."""
    every_guess = sorted({*answers, *guesses})
    solves, plain, blocked = list[float](), list[float](), list[float]()
    for _ in range(rounds):
        started = time.process_time()
        solution = solve(Lexicon(answers, guesses), opener)
        solves.append(time.process_time() - started)
        for costs, block_size in ((plain, len(every_guess)), (blocked, _GUESSES_PER_BLOCK)):
            started = time.process_time()
            broadcast_matrix(every_guess, answers, block_size)
            costs.append(time.process_time() - started)
    return Comparison(solution, median(solves), median(plain), median(blocked))


def broadcast_matrix(
    guesses: Sequence[str], answers: Sequence[str], block_size: int = _GUESSES_PER_BLOCK
) -> NDArray[np.uint16]:
    """Colour every pair by comparing letters: a row for each guess, a column for each answer."""
    numbers = {letter: n for n, letter in enumerate({*"".join(guesses), *"".join(answers)})}
    kind = np.min_scalar_type(len(numbers))
    given = np.array([[numbers[letter] for letter in word] for word in guesses], kind)
    wanted = np.array([[numbers[letter] for letter in word] for word in answers], kind)
    wanted = np.ascontiguousarray(wanted.T)[:, None, :]
    matrix = np.zeros((len(guesses), len(answers)), np.uint16)
    for start in range(0, len(guesses), block_size):
        block = given[start : start + block_size].T[:, :, None]
        missed = block != wanted
        for place, letter in enumerate(block):
            spare = ((letter == wanted) & missed).sum(axis=0, dtype=np.uint8)
            claimed = ((letter == block[:place]) & missed[:place]).sum(axis=0, dtype=np.uint8)
            colour = np.where(missed[place], spare > claimed, np.uint16(2))
            matrix[start : start + block_size] += colour * 3**place
    return matrix


def read_words(path: Path) -> list[str]:
    return [normalise(word) for word in path.read_text(encoding="utf-8").split()]


def run(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(description="Time the solver against plain broadcasting.")
    parser.add_argument("--answers", type=Path, default=DEFAULT_LIST / "answers.txt")
    parser.add_argument("--guesses", type=Path, default=DEFAULT_LIST / "guesses.txt")
    parser.add_argument("--opener", type=normalise)
    options = parser.parse_args(arguments)
    result = compare(read_words(options.answers), read_words(options.guesses), options.opener)
    solution = result.solution
    print(f"  opener={solution.opener} total={solution.total} worst={solution.worst}")
    solving, plain, blocked = result.solve_seconds, result.plain_seconds, result.blocked_seconds
    print(f"  Solving takes {solving:.2f} s")
    print(f"  Plain broadcasting takes {plain:.2f} s: {solving / plain:.2f}×   target 1")
    print(f"  Broadcasting in blocks takes {blocked:.2f} s: {solving / blocked:.2f}×")


if __name__ == "__main__":
    run(sys.argv[1:])
