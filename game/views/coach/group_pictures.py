"""The groups that a guess makes, laid out for a template to draw."""

from itertools import accumulate
from typing import NamedTuple

from game.analysis import GuessStats
from game.models import WordList
from game.rules.colours import Colour

_STRIP_WIDTH = 300  # As in the template's viewBox.
_CLOSEST_CUTS = 4  # Any closer, and they would blot the strip out.


class Box(NamedTuple):
    colours: tuple[Colour, ...]
    size: int
    words: str
    has_answer: bool


class Picture(NamedTuple):
    word: str
    groups: int
    boxes: list[Box]
    groups_not_shown: int
    # A strip of all the words, cut into its groups: the cuts as an SVG path, and the answer's part.
    cuts: str
    answer_start: str
    answer_width: str


def picture_of(guess: GuessStats, word_list: WordList) -> Picture:
    boxes = [
        Box(
            colours=group.colours,
            size=group.size,
            words=" ".join(map(word_list.capitals, group.words))
            + "…" * (len(group.words) < group.size),
            has_answer=group.has_answer,
        )
        for group in guess.shown_groups
    ]
    scale = _STRIP_WIDTH / sum(guess.sizes)
    edges = [0, *accumulate(guess.sizes)]
    cuts = sorted({round(edge * scale / _CLOSEST_CUTS) * _CLOSEST_CUTS for edge in edges[1:-1]})
    place, answer = next((place, box) for place, box in enumerate(boxes) if box.has_answer)
    # Groups that are not shown may come before the answer's.
    start = edges[max(place, guess.sizes.index(answer.size))]
    return Picture(
        word=word_list.capitals(guess.word),
        groups=guess.groups,
        boxes=boxes,
        groups_not_shown=guess.groups - len(boxes),
        cuts="".join(f"M{cut} 0v10" for cut in cuts),
        answer_start=f"{min(start * scale, _STRIP_WIDTH - _CLOSEST_CUTS):.0f}",
        answer_width=f"{max(answer.size * scale, _CLOSEST_CUTS):.0f}",
    )
