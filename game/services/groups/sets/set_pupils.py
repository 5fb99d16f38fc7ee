"""Who is in a word set's report, and what they are called there."""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import Player, display_name_of, name_key
from game.models import Game, Membership, WordSet
from game.rules.folding import alphabetical
from game.services.errors import NotFound


@dataclass
class Pupil:
    """Someone who has played a set, or has been assigned it."""

    player_id: int | None  # None for a member who has never played anything.
    user_id: int | None
    name: str
    league: str = ""  # The first of their leagues that has the set.
    note: str = ""  # Marks a guest, and tells apart two of one name.

    @property
    def label(self) -> str:
        return f"{self.name} ({self.note})" if self.note else self.name


def reported_games(word_set: WordSet) -> QuerySet[Game]:
    """All attempts at the words that are in the set now, without its maker's trials."""
    games = Game.objects.filter(challenge__word_set=word_set, challenge__is_removed=False)
    return games.exclude(player__user=word_set.maker_id)


def pupils_of(word_set: WordSet) -> list[Pupil]:
    """In order of name."""
    members = _assigned_members(word_set)
    guests = []
    players = Player.objects.filter(pk__in=reported_games(word_set).values("player"))
    for pk, user_id, name, guest_name in players.values_list(
        "pk", "user", display_name_of("user"), "guest_name"
    ):
        if user_id is None:
            guests.append(Pupil(pk, None, guest_name, note=_("guest")))
        else:
            members.setdefault(user_id, Pupil(pk, user_id, name))
    pupils = sorted([*members.values(), *guests], key=_place_in_list)
    _tell_namesakes_apart(pupils)
    return pupils


def find_pupil(word_set: WordSet, player_id: int) -> Pupil:
    for pupil in pupils_of(word_set):
        if pupil.player_id == player_id:
            return pupil
    raise NotFound(_("That player is not in this set’s report any more."))


def _assigned_members(word_set: WordSet) -> dict[int, Pupil]:
    # A maker who has left a league may no longer see who is in it.
    leagues = word_set.leagues.filter(memberships__user=word_set.maker_id)
    memberships = Membership.objects.filter(league__in=leagues).exclude(user=word_set.maker_id)
    members: dict[int, Pupil] = {}
    for player_id, user_id, name, league in memberships.order_by("league").values_list(
        "user__player", "user", display_name_of("user"), "league__name"
    ):
        members.setdefault(user_id, Pupil(player_id, user_id, name, league))
    return members


def _place_in_list(pupil: Pupil) -> tuple[str, bool, int | None]:
    # Namesakes are in order of age of account, so that a newcomer takes the next number.
    return alphabetical(pupil.name), not pupil.user_id, pupil.user_id or pupil.player_id


def _tell_namesakes_apart(pupils: list[Pupil]) -> None:
    """Note their leagues where these differ, and otherwise number them."""
    alike = defaultdict(list)
    for pupil in pupils:
        alike[name_key(pupil.name), pupil.note].append(pupil)
    for namesakes in (group for group in alike.values() if len(group) > 1):
        leagues_differ = len({pupil.league for pupil in namesakes}) == len(namesakes)
        for number, pupil in enumerate(namesakes, start=1):
            pupil.note = pupil.league if leagues_differ else f"{pupil.note} {number}".strip()
