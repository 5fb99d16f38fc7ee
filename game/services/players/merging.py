"""Moving what a guest has played into an account."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import Case, Exists, ForeignKey, ManyToOneRel, Model, OuterRef, Q, Value, When
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import Player
from game.models import Game, ImportedRecord
from game.services.groups import locks, seasons, standings
from game.services.groups.live import seats
from game.services.groups.sets import set_play

_GAMES_NAMED = 5


@dataclass(frozen=True)
class Belongings:
    """What a guest would bring to an account."""

    latest_games: list[Game]
    more_games: int
    challenges: int
    records: list[ImportedRecord]
    preferences: list[str]


def belongings_of(guest: Player) -> Belongings | None:
    if guest.pk is None:
        return None
    games = guest.games.select_related("word_list").order_by("-pk")
    latest = list(games[:_GAMES_NAMED])
    challenges, records = guest.challenges.count(), list(guest.imported_records.all())
    chosen = guest.chosen_preferences
    preferences = [str(each.verbose_name) for each in Player._meta.fields if each.name in chosen]
    if not (latest or challenges or records or preferences):
        return None
    return Belongings(latest, games.count() - len(latest), challenges, records, preferences)


def move_guest_rows(*, guest: Player, member: Player) -> str:
    """Move all that a guest owns to a member, and return a message for the player.

    Call this inside the transaction that has locked both players and then deletes the guest.
    """
    assert member.user_id is not None
    locks.lock_shared_rows_of(guest, member)
    # Store ended seasons first, so that the guest's games cannot change a final table.
    seasons.store_tables_of(member.user_id)

    set_play.mark_reports_with(guest)
    seats.mark_rounds_with(guest)

    # Where both have a row and only one is allowed, decide which stays.
    # A live game still counts in its round, though the set's report keeps the member's own game.
    played = member.games.values("challenge")
    guest.games.exclude(live_word=None).filter(challenge__in=played).update(challenge=None)
    Game.objects.owned_by(member).filter(_same_puzzle_as(guest), guesses=None, hints=[]).delete()
    kept_as_practice = _keep_as_practice(guest, _same_puzzle_as(member))
    guest.games.filter(puzzle__insiders=member.user_id).update(points=None)
    seats.delete_seats(guest.seats.filter(live_round__in=member.seats.values("live_round")))
    same_report = {name: OuterRef(name) for name in ("word_list", "word", "kind")}
    guest.reports.filter(Exists(member.reports.filter(**same_report))).delete()
    clashing = guest.imported_records.filter(
        word_list__in=member.imported_records.values("word_list")
    )
    notices = list(_notices(guest.games.count(), kept_as_practice, dropped=clashing))
    clashing.delete()

    # Then move the remaining rows of every table that refers to a player.
    for field in _fields_that_point_to(Player):
        field.model._base_manager.filter(**{field.name: guest}).update(**{field.name: member})
    _keep_as_practice(member, Q(challenge__maker=member, challenge__word_set=None))
    standings.refresh(user_id=member.user_id)
    return " ".join(notices)


def _fields_that_point_to(model: type[Model]) -> list["ForeignKey[Any]"]:
    relations = model._meta.get_fields(include_hidden=True)
    return [each.field for each in relations if isinstance(each, ManyToOneRel)]


def _notices(moved: int, kept_as_practice: int, dropped: Iterable[ImportedRecord]) -> Iterator[str]:
    if moved:
        yield (
            ngettext(
                "%d game played here is now in your account.",
                "%d games played here are now in your account.",
                moved,
            )
            % moved
        )
    if kept_as_practice:
        yield _("Where you had played too, your own game counts, and this one is now practice.")
    for record in dropped:
        yield _(
            "Your account keeps its own imported record for %(list)s. The one imported here "
            "(played: %(played)d) is dropped: import it again to use it instead."
        ) % {"list": record.word_list, "played": record.played}


def _same_puzzle_as(other: Player) -> Q:
    games = Game.objects.owned_by(other)
    return (
        Q(puzzle__in=games.values("puzzle"))
        | Q(challenge__in=games.values("challenge"))
        | Q(live_word__in=games.values("live_word"))
    )


def _keep_as_practice(player: Player, which: Q) -> int:
    return (
        Game.objects.owned_by(player)
        .filter(which)
        .update(
            # A set's game has no list to be practice on. It only leaves its set.
            mode=Case(When(mode=Game.Mode.SET, then="mode"), default=Value(Game.Mode.PRACTICE)),
            is_second_go=True,
            puzzle=None,
            challenge=None,
            live_word=None,
            is_on_time=False,
            points=None,
        )
    )
