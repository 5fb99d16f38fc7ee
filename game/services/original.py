"""A player's record from the original game."""

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from game.models import ImportedRecord, WordList
from game.rules.original import Fault, RecordError, read_record
from game.services.errors import BadInput

_MESSAGES = {
    Fault.NOT_JSON: _("That is not whole JSON. Check its quotes, commas and braces."),
    Fault.NO_STATISTICS: _("That JSON holds no statistics: it has no “guesses” object."),
    Fault.NOT_A_COUNT: _("%(field)s must be a whole number, 0 or more, but it is “%(given)s”."),
    Fault.TOO_LARGE: _("%(field)s is %(given)s, which is past the limit of %(expected)s."),
    Fault.DISAGREES: _("%(field)s is %(given)s, but the guesses make it %(expected)s."),
    Fault.EXCEEDS: _("%(field)s is %(given)s, but the other figures allow %(expected)s at most."),
}


@transaction.atomic
def import_record(*, player: Player, word_list: WordList, pasted: str, today: int) -> None:
    """Store the pasted statistics in place of any earlier ones."""
    try:
        record = read_record(pasted)
    except RecordError as error:
        raise BadInput(_MESSAGES[error.fault] % error.details) from error
    values = {"word_list": word_list, "day": today, **record._asdict()}
    ImportedRecord.objects.update_or_create(player=player.stored(), defaults=values)


def remove_record(*, player: Player) -> None:
    ImportedRecord.objects.filter(player=player.pk or 0).delete()
