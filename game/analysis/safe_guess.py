"""A solve's check of an opener, or of any guess chosen by the estimate, which sees no losses."""

from game.analysis.families import family_breakers
from game.analysis.feedback import group_sizes, patterns_of, winning_pattern
from game.analysis.hard_mode import Requirements
from game.analysis.loss_search import Branch, LossSearch
from game.analysis.pattern_table import MOST_PAIRS, PatternTable
from game.analysis.position import Position

_MOST_FAVOURITES = 12
# The other guesses are many. They share a few times the steps for a sure win, and one group gets
# only a part of the usual steps, so that a guess that is hard to judge cannot use them all up.
_BUDGETS_FOR_OTHERS = 3
_PARTS_OF_A_BUDGET = 4


def safest_guess(position: Position, usual: str) -> str:
    """Keep the usual guess if it has a sure win. Failing that, find one that has or loses least."""
    limits = position.limits
    judge = _Judge(position)
    if judge.losses(usual, 1, limits.sure_win_steps) == 0:
        return usual

    # The estimate's favourites win soonest. Guesses that split families are likelier to be safe.
    ranked = position.rank_by_estimate(len(position.guesses))
    breakers = family_breakers(position.answers, position.guesses, _MOST_FAVOURITES)
    last_step = judge.steps_taken + _BUDGETS_FOR_OTHERS * limits.sure_win_steps
    for word in dict.fromkeys([*ranked[:_MOST_FAVOURITES], *breakers, *ranked]):
        if judge.steps_taken >= last_step:
            break
        if judge.losses(word, 1, limits.sure_win_steps // _PARTS_OF_A_BUDGET) == 0:
            return word

    safest, fewest = usual, position.size + 1
    for word in dict.fromkeys([usual, *(breakers or ranked[:_MOST_FAVOURITES])]):
        losses = judge.losses(word, fewest, limits.fewer_losses_steps // _PARTS_OF_A_BUDGET)
        if losses is not None:
            safest, fewest = word, losses
    return safest


class _Judge:
    """Counts the losses after guesses in one position, and the steps that this takes."""

    def __init__(self, position: Position) -> None:
        self.steps_taken = 0
        self._position = position

    def losses(self, word: str, ceiling: int, steps_per_group: int) -> int | None:
        """Give the fewest losses found below `ceiling`, if any."""
        position = self._position
        patterns = patterns_of(word, position.answers)
        sizes = group_sizes(patterns)
        sizes.pop(winning_pattern(len(word)), None)
        risky = [pattern for pattern, size in sizes.items() if size >= position.guesses_left]
        # Greens leave few legal guesses, so those groups rule a guess out soonest.
        risky.sort(key=lambda pattern: -len(Requirements.of(word, pattern).greens))
        total = 0
        for pattern in risky:
            after = position.after(word, pattern, patterns)
            search = LossSearch(PatternTable(after.answers, after.guesses, MOST_PAIRS), after.hard)
            branch = Branch(tuple(range(after.size)), after.guesses_left, None)
            losses = search.fewest_losses(branch, ceiling - total, steps_per_group)
            # Colouring the group counts too, or a search that ends at once would be free.
            self.steps_taken += after.size + search.steps_taken
            if losses is None:
                return None
            total += losses
        return total
