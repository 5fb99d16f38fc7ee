"""The addresses that show a board."""

from functools import cached_property
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

from accounts.current_player import current_zone
from game.models import Challenge, Game, WordList
from game.models.games import GameQuerySet
from game.services import Board, own_board
from game.services.groups import challenges
from game.services.groups.sets import set_play
from game.services.play import daily, new_games
from game.services.words import lists
from game.views.common import is_htmx, whole_number
from game.views.groups import challenges as challenge_pages
from game.views.list_choice import (
    LIST_COOKIE,
    chosen_list,
    list_picker,
    list_query,
    remember_list,
    remembered_slug,
)
from game.views.play.board_rendering import Reply
from game.views.play.board_view import BoardView

_MOST_ATTEMPTS = 32_767  # All that the column holds.


class ListBoardView(BoardView):
    """A board on the list that its address names, or else on the player's last."""

    @cached_property
    def choice(self) -> tuple[WordList, dict[str, Any]]:
        return chosen_list(self.request)

    @property
    def word_list(self) -> WordList:
        """A form names its list, so a move has no need of the picker."""
        slug = self.request.GET.get("list")
        return lists.find_list(slug) if slug else self.choice[0]

    @property
    def list_filter(self) -> Q:
        slug = self.request.GET.get("list") or remembered_slug(self.request)
        return Q(word_list__slug=slug) if slug else Q(word_list__is_default=True)

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        response = super().get(request)
        if request.GET.get("list") and self.choice[0].is_offered:
            remember_list(request, response, self.choice[0])
        return response

    def respond(self, reply: Reply) -> HttpResponse:
        response = super().respond(reply)
        # Someone who began on their own language's list has it stored nowhere yet.
        may_be_unkept = self.player.user_id or LIST_COOKIE not in self.request.COOKIES
        if may_be_unkept and reply.board and reply.board.word_list.is_offered:
            remember_list(self.request, response, reply.board.word_list)
        return response


class DailyView(ListBoardView):
    @property
    def day(self) -> int:
        return int(self.kwargs.get("day", self.today))

    def find_board(self) -> tuple[Board, dict[str, Any]]:
        word_list, context = self.choice
        board = new_games.daily_board(
            player=self.player, word_list=word_list, day=self.day, today=self.today
        )
        # The form names its puzzle, so a game begun before midnight stays on it.
        context["action"] = f"{reverse('daily', args=[self.day])}?list={word_list.slug}"
        if self.day == self.today:
            context["is_today"] = True
            context["wait"] = daily.until_tomorrow(current_zone(self.request))
            if board.game.pk is None and self.day - 1 >= daily.oldest_open_day():
                context["yesterday"] = new_games.daily_game(
                    player=self.player, word_list=word_list, day=self.day - 1
                )
        return board, context

    def start_game(self) -> Game:
        return new_games.start_daily(
            player=self.player, word_list=self.word_list, day=self.day, today=self.today
        )

    def find_begun_game(self, own_games: GameQuerySet) -> Game | None:
        return own_games.filter(self.list_filter, mode=Game.Mode.DAILY, day=self.day).first()

    def address_of(self, game: Game) -> str:
        if game.mode != Game.Mode.DAILY or not game.word_list.is_published:
            return game.get_absolute_url()
        path = reverse("today") if game.day == self.today else reverse("daily", args=[game.day])
        return path + list_query(self.request, game.word_list)


class PracticeView(ListBoardView):
    redirects_to_game = True

    def find_board(self) -> tuple[Board, dict[str, Any]]:
        word_list, context = self.choice
        board, after = new_games.practice_board(
            player=self.player, word_list=word_list, after=self.after
        )
        return board, context | {
            "action": f"{self.request.path}?list={word_list.slug}&after={after}"
        }

    def start_game(self) -> Game:
        return new_games.start_practice(
            player=self.player, word_list=self.word_list, after=self.after, today=self.today
        )

    def find_begun_game(self, own_games: GameQuerySet) -> Game | None:
        practice = own_games.filter(self.list_filter, mode=Game.Mode.PRACTICE, is_second_go=False)
        return practice.in_progress().last()

    @property
    def after(self) -> int | None:
        return whole_number(self.request.GET.get("after"))


class GameView(BoardView):
    def find_board(self) -> tuple[Board, dict[str, Any]]:
        board = own_board(player=self.player, game_id=self.kwargs["game_id"])
        game, context = board.game, {"action": self.request.path}
        if game.mode not in (Game.Mode.DAILY, Game.Mode.PRACTICE):
            return board, context
        is_daily = game.mode == Game.Mode.DAILY
        path = reverse("daily", args=[game.day]) if is_daily else reverse("practice")
        return board, context | list_picker(lists.offer()[0], [board.word_list], path)

    def start_game(self) -> Game:
        return own_board(player=self.player, game_id=self.kwargs["game_id"]).game


class ChallengeView(BoardView):
    @cached_property
    def challenge(self) -> Challenge:
        return challenges.find_challenge(self.kwargs["token"])

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if self.challenge.maker_id == self.player.pk:
            return challenge_pages.maker_page(request, self.challenge)
        return super().get(request)

    def find_board(self) -> tuple[Board, dict[str, Any]]:
        board = new_games.challenge_board(player=self.player, challenge=self.challenge)
        return board, {"action": self.request.path}

    def start_game(self) -> Game:
        return new_games.start_challenge(
            player=self.player, challenge=self.challenge, today=self.today
        )

    def find_begun_game(self, own_games: GameQuerySet) -> Game | None:
        token = self.kwargs["token"]
        return own_games.filter(mode=Game.Mode.CHALLENGE, challenge_token=token).first()

    def address_of(self, game: Game) -> str:
        return self.request.path if game.challenge_id else game.get_absolute_url()


class SetWordView(BoardView):
    """One word of a set. `?attempt=2` is a second try at it."""

    takes_reports = False

    @property
    def attempt(self) -> int:
        return min(whole_number(self.request.GET.get("attempt")) or 1, _MOST_ATTEMPTS)

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().dispatch(request, *args, **kwargs)
        except set_play.WordNotDue as refusal:
            if str(refusal):
                messages.info(request, str(refusal))
            address = refusal.word_set.play_url
            return HttpResponseClientRedirect(address) if is_htmx(request) else redirect(address)

    def find_board(self) -> tuple[Board, dict[str, Any]]:
        word = set_play.find_word(self.kwargs["token"])
        board = set_play.word_board(player=self.player, word=word, attempt=self.attempt)
        return board, {"action": self.request.get_full_path()}

    def start_game(self) -> Game:
        return set_play.start_word(
            player=self.player, token=self.kwargs["token"], attempt=self.attempt, today=self.today
        )

    def find_begun_game(self, own_games: GameQuerySet) -> Game | None:
        same_word = own_games.filter(mode=Game.Mode.SET, challenge_token=self.kwargs["token"])
        return same_word.filter(attempt=self.attempt, is_second_go=False).first()


@login_not_required
def how_to_play(request: HttpRequest) -> HttpResponse:
    context = {"in_dialog": is_htmx(request), "word_list": lists.offer(remembered_slug(request))[1]}
    return render(request, "game/play/help.html", context)
