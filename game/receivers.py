"""What the game does when something happens to a game or an account."""

from typing import Any

from django.apps import AppConfig
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import post_migrate, post_save, pre_delete, pre_save
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import translation

from accounts.current_player import DECLINE_FIELD, member_player
from accounts.languages import language_of
from accounts.models import Player, User
from accounts.signals import account_closing, guest_logged_in, joined_by_sso, preferences_changed
from core.models import SavedSettings
from game.models import Game, League, LiveRound, Seat
from game.services import Board
from game.services.coach import ratings
from game.services.groups import league_pages, leagues, standings
from game.services.groups.chat import jobs as chat_jobs
from game.services.groups.live import playing, rounds, seats
from game.services.groups.sets import set_play
from game.services.play import daily, moves
from game.services.players import deleted_games, first_list, merging
from game.signals import game_finished, games_changed, guess_played
from game.views.groups import invitations
from game.views.list_choice import LIST_COOKIE
from game.views.sets import playing as set_play_pages

EDITORS_GROUP = "Word editors"
_EDITED_MODELS = ("wordlist", "word", "dailypuzzle", "report", "challenge")


@receiver(game_finished)
def update_standings(player: Player, game: Game, **kwargs: Any) -> None:
    standings.record_result(player=player, game=game)


# After the standings, which lock the player's leagues. So no chat can go before this commits.
@receiver(game_finished)
def post_to_chats(player: Player, game: Game, **kwargs: Any) -> None:
    chat_jobs.queue_result(player=player, game=game)


@receiver(game_finished)
def update_set_report(game: Game, **kwargs: Any) -> None:
    set_play.mark_report_changed(game)


@receiver(game_finished)
def rate_game(game: Game, **kwargs: Any) -> None:
    ratings.queue(game)


@receiver(guess_played)
def update_live_round(player: Player, board: Board, **kwargs: Any) -> None:
    if board.game.live_word_id:
        playing.accept_guess(player=player, board=board)


@receiver(pre_delete, sender=LiveRound)
def end_live_games(instance: LiveRound, **kwargs: Any) -> None:
    rounds.end_games_of(instance)


@receiver(pre_delete, sender=League)
def forget_providers_league(instance: League, **kwargs: Any) -> None:
    # A migration on SQLite can free the id, and new members would then enter a stranger's league.
    SavedSettings.objects.filter(sso_league_id=instance.pk).update(sso_league_id=None)


@receiver(games_changed)
def update_league_pages(player: Player, **kwargs: Any) -> None:
    league_pages.mark_changed(player.user_id)


@receiver(guest_logged_in)
def move_guest_rows(guest: Player, member: Player, **kwargs: Any) -> str:
    recent = guest.games.ranked().filter(day__gte=daily.oldest_open_day())
    recent_ids = list(recent.values_list("pk", flat=True))
    notice = merging.move_guest_rows(guest=guest, member=member)
    for game in Game.objects.filter(pk__in=recent_ids).order_by("day"):
        chat_jobs.queue_result(player=member, game=game)
    return notice


@receiver(joined_by_sso)
def enter_providers_league(user: User, **kwargs: Any) -> str:
    return invitations.enter_providers_league(user)


@receiver(user_logged_in)
def remind_of_what_waits(request: HttpRequest, user: User, **kwargs: Any) -> None:
    with translation.override(language_of(member_player(user))):
        invitations.remind(request, user)
        set_play_pages.remind(request, user)


@receiver(user_logged_in)
def settle_list(request: HttpRequest, user: User, **kwargs: Any) -> None:
    # On a shared computer, the guest may be anyone.
    is_shared = user.is_on_roster or DECLINE_FIELD in request.POST
    guests_choice = "" if is_shared else request.COOKIES.get(LIST_COOKIE, "")
    first_list.settle(member_player(user), guests_choice)


@receiver(preferences_changed)
def follow_preferences(player: Player, changed: list[str], **kwargs: Any) -> None:
    if "hard_mode" in changed:
        moves.follow_hard_mode_preference(player=player)
    if "is_listed" in changed and player.user_id:
        standings.refresh(user_id=player.user_id)
    if "time_zone" in changed:
        league_pages.mark_changed(player.user_id)


# Before the save, because leagues are locked before the user's row is changed.
@receiver(pre_save, sender=User)
def follow_name(
    instance: User, raw: bool, update_fields: frozenset[str] | None, **kwargs: Any
) -> None:
    is_renamed = not update_fields or {"username", "roster_name"} & update_fields
    if instance.pk and not raw and is_renamed:
        league_pages.mark_changed_with_past_leagues(instance.pk)
        set_play.mark_reports_with(member_player(instance))


@receiver(post_save, sender=User)
def follow_account(
    instance: User, created: bool, raw: bool, update_fields: frozenset[str] | None, **kwargs: Any
) -> None:
    if not created and not raw and (not update_fields or {"country", "is_active"} & update_fields):
        standings.refresh(user_id=instance.pk)
        if not instance.is_active:
            leagues.pass_on_leagues_of(instance)


@receiver(account_closing)
def delete_games(user: User, **kwargs: Any) -> None:
    # Leave the leagues first, because that stores the ended seasons' tables from these games.
    leagues.leave_all(user)
    set_play.mark_reports_with(member_player(user))
    seats.delete_seats(Seat.objects.filter(player__user=user))
    deleted_games.delete_games_of(user)


@receiver(pre_delete, sender=User)
def leave_leagues(instance: User, **kwargs: Any) -> None:
    leagues.leave_all(instance)


@receiver(post_migrate)
def create_editors_group(app_config: AppConfig, using: str, **kwargs: Any) -> None:
    if app_config.name != "game":
        return
    permissions = Permission.objects.using(using)
    # Django makes its own apps' permissions after the game's. If they exist, the first set-up ran
    # to its end, and a group that is missing now was deleted or renamed on purpose.
    if permissions.filter(content_type__app_label="auth").exists():
        return
    create_permissions(app_config, verbosity=0, using=using)
    group, _is_new = Group.objects.using(using).get_or_create(name=EDITORS_GROUP)
    of_game = permissions.filter(content_type__app_label="game")
    group.permissions.add(*of_game.filter(content_type__model__in=_EDITED_MODELS))
