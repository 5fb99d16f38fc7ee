"""Limits on the search. They count operations, so that no result depends on the clock."""

from dataclasses import dataclass, replace
from typing import Self

# Three tiles give so few patterns that groups stay large, and a full search takes too long.
LONGEST_SHORT_WORD = 3


@dataclass(frozen=True)
class SearchLimits:
    most_answers: int  # A position with more answers is estimated instead of searched.
    estimate_pairs: int  # Guess and answer pairs coloured for one estimate.
    table_pairs: int  # Pairs held in the pattern table of one search.
    ranking_pairs: int  # Pairs read to rank the guesses of each position in a search.
    shortlist: int  # Guesses kept from that ranking.
    breadth: int  # Shortlisted guesses tried in each position.
    breadth_if_losing: int  # Replaces `breadth` while every guess tried so far can lose.
    trials: int  # Guesses tried in judging one guess. After that, each position tries only one.
    first_breadth: int = 0  # The least breadth in the position that a search starts from.
    recheck_breadth: int = 0  # The breadth of a solve's second search, if it makes one.
    # Where the shortlist loses, every legal guess is searched: first for a sure win, then for fewer
    # losses. A step is one guess tried. Without steps for a sure win, neither search runs.
    sure_win_steps: int = 0
    fewer_losses_steps: int = 0

    def for_recheck(self) -> Self:
        """Give the second search few trials, since running out of them does no harm."""
        breadth, trials = self.recheck_breadth, self.trials // 10
        return replace(self, breadth=breadth, breadth_if_losing=breadth, trials=trials)

    def for_length(self, length: int) -> Self:
        if length > LONGEST_SHORT_WORD:
            return self
        return replace(
            self,
            most_answers=self.most_answers * 3 // 4,
            breadth_if_losing=self.breadth_if_losing // 2,
            trials=self.trials // 2,
            sure_win_steps=0,
        )


# Used on every turn of every review, so these are the tightest.
REVIEW = SearchLimits(
    most_answers=150,
    estimate_pairs=300_000,
    table_pairs=300_000,
    ranking_pairs=150_000,
    shortlist=24,
    breadth=4,
    breadth_if_losing=10,
    trials=30,
)

# Hard mode's traps make large positions slow to search, and the risks found there unreliable.
REVIEW_HARD = replace(REVIEW, most_answers=80)

# The coach's own moves are cached, so they can afford more.
OWN_GAME = replace(
    REVIEW, most_answers=250, breadth_if_losing=16, sure_win_steps=1_000, fewer_losses_steps=500
)

# The opener is chosen only once for each list, mode and number of guesses.
OPENING = replace(
    OWN_GAME,
    estimate_pairs=2_000_000,
    table_pairs=2_000_000,
    shortlist=40,
    breadth=20,
    breadth_if_losing=30,
    trials=60,
)

# The trials of a solve are shared out among its searches.
SOLVE = SearchLimits(
    most_answers=2_000,
    estimate_pairs=2_000_000,
    table_pairs=20_000_000,
    ranking_pairs=400_000,
    shortlist=80,
    breadth=40,
    breadth_if_losing=60,
    trials=100_000,
    sure_win_steps=200_000,
    fewer_losses_steps=50_000,
)

# In hard mode the best guess may rank low but leave more words legal, so more guesses are tried.
# Among traps, breadth everywhere uses the trials up on the first few, so it is left to a recheck.
SOLVE_HARD = replace(
    SOLVE,
    shortlist=300,
    first_breadth=300,
    breadth=20,
    breadth_if_losing=20,
    trials=2_000_000,
    recheck_breadth=120,
)
