from typing import Any

from django import template

from accounts.models import Player
from game.models import League
from game.services.groups.sets import set_play
from game.views.sets.playing import step_url

register = template.Library()
register.filter("step_url", step_url)
_LATEST = 5


@register.inclusion_tag("game/sets/partials/league_sets.html")
def league_sets(league: League, player: Player, is_owner: bool) -> dict[str, Any]:
    """The open sets that are assigned to a league, with the viewer's progress."""
    latest = league.word_sets.filter(is_closed=False).latest_first()
    sets = set_play.with_progress(latest, player)[:_LATEST]
    return {"league": league, "sets": sets, "is_owner": is_owner, "user_id": player.user_id}
