"""A memoised branch-and-bound search for the guess that loses least, then finishes soonest.

A cost is the total of the guesses that a group's answers take, plus `LOSS` for each answer that
is not found in time. A lost game counts as one guess more than were left. A probe is a guess that
cannot be the answer.
"""

from operator import itemgetter
from typing import NamedTuple

from game.analysis.hard_mode import Requirements
from game.analysis.limits import SearchLimits
from game.analysis.loss_search import Branch, LossSearch
from game.analysis.pattern_table import Group, PatternTable

LOSS = 1 << 32
_UNBOUNDED = LOSS * LOSS
# One of its own words hardly ever separates a larger group, so the shortcut is not tried.
_MOST_FOR_SHORTCUT = 32

_Key = tuple[Group, int, Requirements | None]


class Plan(NamedTuple):
    cost: int
    guess: int


def least_cost(size: int, left: int) -> int:
    """Bound a group's cost from below: exact for one or two words, and for the last guess."""
    if left == 0:
        return size * (1 + LOSS)
    if left == 1:
        return size + (size - 1) * (1 + LOSS)
    return 2 * size - 1


class Search:
    def __init__(self, table: PatternTable, limits: SearchLimits, hard: bool) -> None:
        self.table = table
        self._limits = limits
        self._hard = hard
        self._trials_left = limits.trials
        self._plans: dict[_Key, Plan] = {}
        self._lower_bounds: dict[_Key, int] = {}
        self._guide: LossSearch | None = None

    def best(
        self,
        group: Group,
        left: int,
        required: Requirements | None = None,
        ceiling: int = _UNBOUNDED,
    ) -> Plan:
        """Find the best guess for a group.

        If no guess costs less than `ceiling`, the search stops early. The plan then has a cost of
        at least `ceiling`, and its guess must not be used.
        """
        if len(group) <= 2 or left <= 1:
            return Plan(least_cost(len(group), left), group[0])
        key = (group, min(left, len(group)), required)
        if key in self._plans:
            return self._plans[key]
        if self._lower_bounds.get(key, 0) >= ceiling:
            return Plan(self._lower_bounds[key], group[0])
        plan = self._shortcut(group, left)
        if plan is None:
            plan = self._explore(group, left, required, ceiling)
            if plan.cost >= ceiling:
                self._lower_bounds[key] = ceiling
                return plan
        self._plans[key] = plan
        return plan

    def best_first_guess(self, group: Group, left: int, excluded: int | None) -> Plan:
        """Find the guess to suggest, other than `excluded`. Ties go to the earlier word."""
        if len(group) <= 2 or left <= 1:
            return self.best(group, left)
        plan = self._shortcut(group, left)
        if plan and plan.guess != excluded:
            return plan
        plan = self._explore(group, left, None, _UNBOUNDED, excluded, is_first=True)
        if self.widen(group, left, plan.cost // LOSS):
            return self._explore(group, left, None, _UNBOUNDED, excluded, is_first=True)
        return plan

    def widen(self, group: Group, left: int, losses: int) -> bool:
        """Search every legal guess for a way to lose fewer words, and say whether there is one.

        If so, later searches try that way first, and so lose no more than it does. Earlier plans
        are forgotten and the guesses are numbered anew.
        """
        limits = self._limits
        if not losses or not limits.sure_win_steps:
            return False
        table = self.table.complete()
        guide, branch = LossSearch(table, self._hard), Branch(group, left, None)
        found = guide.fewest_losses(branch, 1, limits.sure_win_steps)
        if found is None and losses > 1:
            found = guide.fewest_losses(branch, losses, limits.fewer_losses_steps)
        if found is None:
            return False
        self.table, self._guide, self._trials_left = table, guide, limits.trials
        self._plans.clear()
        self._lower_bounds.clear()
        return True

    def cost_of(self, word: str, group: Group, left: int) -> int:
        """Cost any word, with a fresh budget so that it is judged as fairly as the best one."""
        self._trials_left = self._limits.trials
        parts = self.table.split(group, self.table.column_of(word))
        return self._cost(word, len(group), parts, left, _UNBOUNDED)

    def requirements_after(self, word: str, pattern: int) -> Requirements | None:
        return Requirements.of(word, pattern) if self._hard else None

    def _shortcut(self, group: Group, left: int) -> Plan | None:
        """Look for a possible answer that separates all the words, or all but two.

        A probe costs at least two guesses for each word, so none can beat such an answer.
        """
        size = len(group)
        if size > _MOST_FOR_SHORTCUT:
            return None
        pick = itemgetter(*group)
        runner_up = None
        for guess in group:
            groups = len(set(pick(self.table.column(guess))))
            if groups == size:
                return Plan(2 * size - 1, guess)
            if groups == size - 1 and left > 2 and runner_up is None:
                runner_up = Plan(2 * size, guess)
        return runner_up

    def _explore(
        self,
        group: Group,
        left: int,
        required: Requirements | None,
        ceiling: int,
        excluded: int | None = None,
        is_first: bool = False,
    ) -> Plan:
        limits = self._limits
        options = self.table.shortlist(
            group, required, limits.ranking_pairs, limits.shortlist, favour_hits=left > 2
        )
        if left == 2:
            # The last guess wins one word of each group, so only their number matters.
            options.sort(key=lambda option: (-option.groups, option.guess))
        safest = self._guide.guess_for(Branch(group, left, required)) if self._guide else None
        if safest is not None:  # It goes first, since the first guess is tried on any budget.
            options.insert(0, self.table.option(group, safest))
        best = Plan(ceiling, group[0])
        tried: set[tuple[Group, ...]] = set()
        for option in options:
            if is_first:
                # One guess that is hard to judge must not keep the others from being tried.
                self._trials_left = limits.trials
            breadth = limits.breadth if best.cost < LOSS else limits.breadth_if_losing
            if len(group) == self.table.size:
                breadth = max(breadth, limits.first_breadth)
            if tried and (len(tried) >= breadth or self._trials_left <= 0 or left == 2):
                break
            to_beat = best.cost + (is_first and option.guess < best.guess)
            if option.least_total >= to_beat or option.groups == 1 or option.guess == excluded:
                continue
            parts = self.table.split(group, self.table.column(option.guess))
            outcome = tuple(parts.values())
            # Such twins may leave different words legal. If that loses a game, `widen` sees it.
            if outcome in tried:
                continue
            tried.add(outcome)
            self._trials_left -= 1
            word = self.table.word(option.guess) if self._hard else ""
            cost = self._cost(word, len(group), parts, left, to_beat)
            if cost < to_beat:
                best = Plan(cost, option.guess)
        return best

    def _cost(self, word: str, size: int, parts: dict[int, Group], left: int, ceiling: int) -> int:
        """Cost a guess by the groups that it leaves, giving up on reaching the ceiling."""
        cost = size + sum(least_cost(len(part), left - 1) for part in parts.values())
        unsettled = [(len(part), pattern) for pattern, part in parts.items() if len(part) > 2]
        for count, pattern in sorted(unsettled, reverse=True):
            if cost >= ceiling:
                break
            cost -= least_cost(count, left - 1)
            required = self.requirements_after(word, pattern)
            cost += self.best(parts[pattern], left - 1, required, ceiling - cost).cost
        return cost
