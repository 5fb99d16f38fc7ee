"""The list that opens for someone who has not picked one."""

from collections.abc import Sequence

from accounts.models import Player
from core.site_settings import site_settings
from game.models import Game, Membership, WordList
from game.rules.languages import primary_language
from game.services.groups import league_games
from game.services.play import daily
from game.services.words import lists
from game.services.words.bundled_lists import DEFAULT_SLUG


def own_language_slug(player: Player, languages: Sequence[str]) -> str:
    """A newcomer's list, in the first of these languages that has one. "" means the default.

    Someone who already has a usual list keeps to that one.
    """
    wanted = [f"{primary_language(language)}-5" for language in languages]
    if wanted[0] == DEFAULT_SLUG or not site_settings().starts_in_own_language:
        return ""
    offered = [each.slug for each in lists.offer()[0]]
    slug = next((each for each in wanted if each in offered), DEFAULT_SLUG)
    # The default comes first. A host who has changed it has chosen where newcomers start.
    if slug == DEFAULT_SLUG or offered[0] != DEFAULT_SLUG:
        return ""
    if usual := usual_list(player):
        return usual.slug if usual.slug in offered[1:] else ""
    return slug


def settle(player: Player, guests_choice: str = "") -> None:
    """Store a list for a member who has none, so that every device opens the same one."""
    if player.chosen_list:
        return
    usual = usual_list(player)
    slug = guests_choice if usual is None else "" if usual.is_default else usual.slug
    if slug and lists.any_list(slug):
        player.chosen_list = slug
        Player.objects.filter(pk=player.ensure_saved().pk).update(chosen_list=slug)


def usual_list(player: Player) -> WordList | None:
    """The list that they last played, or else the one that scores in their first league."""
    games = Game.objects.owned_by(player).filter(mode__in=[Game.Mode.DAILY, Game.Mode.PRACTICE])
    if game := games.select_related("word_list").order_by("pk").last():
        return game.word_list
    if player.user_id and (joined := Membership.objects.filter(user=player.user_id).first()):
        return league_games.list_of(joined.league, player.user_id, daily.site_month())
    return None
