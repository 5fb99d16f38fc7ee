"""The list that a newcomer starts on."""

from accounts.models import Player
from core.site_settings import site_settings
from game.models import Game, Membership
from game.rules.languages import primary_language
from game.services.words import lists
from game.services.words.bundled_lists import DEFAULT_SLUG


def own_language_slug(player: Player, language: str) -> str:
    """The slug of the bundled list in this language, or "" for someone who gets the default."""
    slug = f"{primary_language(language)}-5"
    if slug == DEFAULT_SLUG or not site_settings().starts_in_own_language:
        return ""
    offered = [each.slug for each in lists.offer()[0]]
    # The default comes first. A host who has changed it has chosen where newcomers start.
    if slug not in offered or offered[0] != DEFAULT_SLUG:
        return ""
    return "" if _belongs_on_default(player) else slug


def _belongs_on_default(player: Player) -> bool:
    """Whether they have played the default list, or are in a league where only it scores."""
    games = Game.objects.owned_by(player).filter(
        word_list__is_default=True, mode__in=[Game.Mode.DAILY, Game.Mode.PRACTICE]
    )
    leagues = Membership.objects.filter(user=player.user_id, league__word_list__is_default=True)
    return games.exists() or (player.user_id is not None and leagues.exists())
