"""A player's record from the original game: one for each list."""

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from core.formats import format_date
from game.models import Game, ImportedRecord, WordList
from game.rules import stats_json
from game.rules.calendar import day_date, day_number
from game.rules.stats_json import Fault, OriginalRecord, RecordError
from game.services.errors import BadInput

_MESSAGES = {
    Fault.NOT_JSON: _("That is not whole JSON. Check its quotes, commas and braces."),
    Fault.NO_STATISTICS: _("That JSON holds no statistics: it has no “guesses” object."),
    Fault.NO_GAMES: _("Those statistics hold no games, so there is nothing to import."),
    Fault.NOT_A_COUNT: _("%(field)s must be a whole number, 0 or more, but it is “%(given)s”."),
    Fault.NOT_A_DATE: _("%(field)s must be a date such as 2026-01-31, but it is “%(given)s”."),
    Fault.TOO_LARGE: _("%(field)s is %(given)s, which is past the limit of %(expected)s."),
    Fault.DISAGREES: _("%(field)s is %(given)s, but the guesses make it %(expected)s."),
    Fault.EXCEEDS: _("%(field)s is %(given)s, but the other figures allow %(expected)s at most."),
}


def read_pasted(pasted: str) -> OriginalRecord:
    try:
        return stats_json.read_record(pasted)
    except RecordError as error:
        raise BadInput(_MESSAGES[error.fault] % error.details) from error


def stored_record(*, player: Player, word_list: WordList) -> ImportedRecord | None:
    return ImportedRecord.objects.filter(player=player.pk or 0, word_list=word_list).first()


def draft_record(
    *, player: Player, word_list: WordList, figures: OriginalRecord, today: int
) -> ImportedRecord:
    """Return the record that these figures would make, unsaved."""
    values = figures._asdict()
    last_win = values.pop("last_win")
    record = ImportedRecord(word_list=word_list, day=today, **values)
    if last_win is None:
        record.last_win_day = _likely_last_win(player, record)
    # Tomorrow is allowed too, because the original game may use another time zone.
    elif stats_json.FIRST_DATE <= last_win <= day_date(today + 1):
        record.last_win_day = day_number(last_win)
    else:
        message = _("The last win must be between %(first)s and today, but it is %(given)s.")
        dates = {"first": stats_json.FIRST_DATE, "given": last_win}
        raise BadInput(message % {name: format_date(day, "date") for name, day in dates.items()})
    return record


@transaction.atomic
def save_record(*, player: Player, record: ImportedRecord) -> None:
    """Store a draft, in place of any earlier record on its list."""
    record.player = player.lock_for_update()
    remove_record(player=record.player, word_list=record.word_list)
    record.save()


def remove_record(*, player: Player, word_list: WordList) -> bool:
    deleted, _kinds = ImportedRecord.objects.filter(
        player=player.pk or 0, word_list=word_list
    ).delete()
    return bool(deleted)


def _likely_last_win(player: Player, record: ImportedRecord) -> int:
    """Date an undated streak in a way that does not depend on the day of the import.

    If the wins and losses match the stored record's, its date is kept. Otherwise the streak ends
    the day before the player's current run of wins here began, or yesterday if there is no run.
    """
    earlier = stored_record(player=player, word_list=record.word_list)
    if earlier and (earlier.wins, earlier.losses) == (record.wins, record.losses):
        return earlier.last_win_day
    games = Game.objects.owned_by(player).daily(record.word_list)
    won = set(games.filter(is_on_time=True, result=Game.Result.WON).values_list("day", flat=True))
    day = record.day - 1
    while day in won:
        day -= 1
    return day
