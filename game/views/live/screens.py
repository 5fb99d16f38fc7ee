"""What a live round shows to its host and to each player.

A screen is a page with one part, `#live`, that its polls replace. Anything else that changes, such
as the phase, changes the screen's `key`, and then the poll has the page loaded again.
"""

import math
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone

from accounts.current_player import current_player
from core import polling
from game.models import LiveRound, LiveWord, Seat
from game.rules.letters import count_tiles
from game.services import Board
from game.services.groups.live import answers, codes, phases, playing, seats
from game.services.groups.live.scores import Line, Scores, scores_of
from game.services.groups.live.wall import Wall, wall_of
from game.views.addresses import reachable_address

# Up to this many players follow each other's guesses. In a larger room that would cost the square
# of its size, and the projector shows them.
SMALL_ROOM = 12
HOST_POLL_SECONDS = 1
PLAYER_POLL_SECONDS = 2

Phase = LiveRound.Phase


@dataclass(frozen=True)
class Screen:
    request: HttpRequest
    live_round: LiveRound
    is_projected: bool = False  # The host's own address, which never shows a board with letters.

    @cached_property
    def seat(self) -> Seat | None:
        return seats.seat_of(current_player(self.request), self.live_round)

    @property
    def is_host(self) -> bool:
        return self.request.user.pk == self.live_round.host_id

    @property
    def is_seated(self) -> bool:
        return self.seat is not None and self.seat.is_present

    @property
    def is_stage(self) -> bool:
        """Whether this is the host's screen. A host who plays too has it between words."""
        is_playing = self.is_seated and self.live_round.phase == Phase.PLAYING
        return self.is_host and (self.is_projected or not is_playing)

    @property
    def address(self) -> str:
        name = "live_host" if self.is_projected else "live_round"
        return reverse(name, args=[self.live_round.pk])

    @cached_property
    def word(self) -> LiveWord:
        return phases.current_word(self.live_round)

    @property
    def length(self) -> int:
        return count_tiles(self.word.answer)

    @property
    def clue(self) -> str:
        return answers.clue_of(self.word)

    @cached_property
    def board(self) -> Board:
        return playing.word_board(player=current_player(self.request), word=self.word)

    @cached_property
    def is_overtime(self) -> bool:
        """Whether only the players with extra time can still guess."""
        return self.live_round.phase == Phase.PLAYING and self.word.is_time_up()

    @cached_property
    def deadline(self) -> datetime | None:
        if self.live_round.phase != Phase.PLAYING:
            return None
        is_given_more = not self.is_stage and self.seat is not None and self.seat.has_extra_time
        return self.word.deadline(has_extra_time=is_given_more or self.is_overtime)

    @cached_property
    def name(self) -> str:
        """Which page this is, as its template is named."""
        phase = self.live_round.phase
        if self.is_stage:
            return f"stage/{phase}"
        assert self.seat is not None
        if not self.seat.is_present and (self.seat.is_removed or phase != Phase.PODIUM):
            return "player/out"
        if self.is_overtime and self.word.is_time_up(has_extra_time=self.seat.has_extra_time):
            return "player/time_up"
        return f"player/{phase}"

    @property
    def shows_board(self) -> bool:
        return self.name == "player/playing"

    @property
    def key(self) -> str:
        room = self.live_round
        # A board is not loaded again for what it does not show, since its player is typing.
        options = () if self.shows_board else (room.is_open, room.shows_rankings, room.size)
        hosts = (room.is_locked, self.is_seated) if self.is_stage else ()
        deadline = self.deadline and int(self.deadline.timestamp())
        return "-".join(map(str, (self.name, room.number, deadline, *options, *hosts)))

    @cached_property
    def headcount(self) -> int:
        return self.live_round.seats.present().count()

    @cached_property
    def follows_guesses(self) -> bool:
        return self.is_stage or (self.is_seated and self.headcount <= SMALL_ROOM)

    @cached_property
    def present(self) -> list[Seat]:
        return list(self.live_round.seats.present().order_by("pk"))

    @cached_property
    def wall(self) -> Wall:
        return wall_of(self.live_round, self.word)

    @cached_property
    def scores(self) -> Scores:
        return scores_of(self.live_round)

    @property
    def own_line(self) -> Line | None:
        return self.scores.by_seat.get(self.seat.pk) if self.seat else None

    @cached_property
    def invitation(self) -> dict[str, Any]:
        site, code = reachable_address(self.request), self.live_round.code or ""
        path = reverse("join", query={"code": code, "key": codes.link_key(code)})
        typed = (site.origin + reverse("join")).removeprefix("http://").removeprefix("https://")
        return {"site": site, "link": site.origin + path, "typed": typed.rstrip("/")}

    @property
    def clock(self) -> dict[str, float]:
        """In seconds from now, because a device's own clock may be wrong."""
        now, moments = timezone.now(), {"start": self.word.starts_at, "end": self.deadline}
        return {
            name: round((moment - now).total_seconds(), 2)
            for name, moment in moments.items()
            if moment
        }

    @property
    def countdown(self) -> int:
        return max(math.ceil(self.clock["start"]), 0)

    @property
    def seconds_left(self) -> float:
        clock = self.clock
        return round(clock["end"] - max(clock["start"], 0), 1)

    @property
    def poll(self) -> dict[str, Any]:
        room = self.live_round
        name, revision = (
            ("live_progress", room.revision)
            if self.follows_guesses
            else ("live_changes", room.phase_revision)
        )
        query = {"page": self.key, **({"projected": 1} if self.is_projected else {})}
        address = polling.poll_address(
            self.request,
            reverse(name, args=[room.pk]),
            revision=revision,
            until=self._next_tick(),
            query=query,
        )
        seconds = HOST_POLL_SECONDS if self.is_stage else PLAYER_POLL_SECONDS
        return {"address": address, "seconds": seconds}

    @property
    def context(self) -> dict[str, Any]:
        return {"screen": self, "live_round": self.live_round}

    def page(self) -> HttpResponse:
        return render(self.request, f"game/live/{self.name}.html", self.context)

    def _next_tick(self) -> datetime | None:
        """When the clock alone may next end the word."""
        if self.live_round.phase != Phase.PLAYING:
            return None
        return self.word.deadline(has_extra_time=self.is_overtime)
