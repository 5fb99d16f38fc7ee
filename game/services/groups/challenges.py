"""Words that players set for each other."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import Count, Q, QuerySet, Subquery
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import Player
from core import rate_limits
from game.models import Challenge, Game, WordList
from game.models.challenges import is_token
from game.rules import MAX_LENGTH, MIN_LENGTH
from game.rules.folding import STRICT
from game.rules.letters import capitals, count_tiles, is_letters
from game.services.errors import BadInput, LimitReached, NotFound
from game.services.groups import locks
from game.services.words import lists

MAX_CHALLENGES_PER_PLAYER = 1_000


@transaction.atomic
def create_challenge(
    *, player: Player, word: str, clue: str = "", language: str = "", address: str
) -> Challenge:
    offered = lists.offered_lists()
    word_list = _list_for(word, language, offered)
    answer = _true_spelling(word_list, word_list.normalise(word))
    if is_blocked(answer, word_list):
        raise BadInput(_("That word is blocked on this site. Pick another."))
    player = player.lock_for_update()
    if player.challenges.single().count() >= MAX_CHALLENGES_PER_PLAYER:
        raise LimitReached(
            ngettext(
                "You have %d challenge, which is the limit. Delete it to make another.",
                "You have %d challenges, which is the limit. Delete one to make another.",
                MAX_CHALLENGES_PER_PLAYER,
            )
            % MAX_CHALLENGES_PER_PLAYER
        )
    rate_limits.count_use("challenges_per_address", address)
    return player.challenges.create(word_list=word_list, answer=answer, clue=clue)


def is_blocked(word: str, word_list: WordList) -> bool:
    # Blocks in the default list's language count too, or a player could avoid them by picking
    # another language.
    default_language = WordList.objects.offered().values("language")[:1]
    in_language = Q(language=word_list.language) | Q(language=Subquery(default_language))
    judges = WordList.objects.filter(
        (in_language & Q(length=count_tiles(word))) | Q(pk=word_list.guesses_from_id)
    )
    rows = (row for each in judges for row in lists.spelt_alike(each.pk, word, word_list.folding))
    return any(row.is_blocked for row in rows)


def lengths_by_language(offered: list[WordList]) -> dict[str, str]:
    """The lengths that a challenge can have in each language, such as “3–12”."""
    choices = [*offered, *_dictionaries(offered)]
    return {
        code: _lengths(each for each in choices if each.language == code)
        for code in {each.language for each in offered}
    }


def find_challenge(token: str) -> Challenge:
    challenges = Challenge.objects.single().select_related("word_list", "maker__user")
    found = challenges.filter(token=token).first() if is_token(token) else None
    if found is None:
        raise NotFound(_("That challenge does not exist, or has been removed."))
    return found


def made_by(player: Player) -> QuerySet[Challenge]:
    made = Challenge.objects.single().filter(maker=player.pk or 0).select_related("word_list")
    return made.annotate(tries=Count("games")).order_by("-pk")


def attempts(*, player: Player, challenge: Challenge) -> QuerySet[Game]:
    """Who has tried a challenge. Only its maker may see."""
    _require_maker(player, challenge)
    return (
        challenge.games.select_related("player__user").prefetch_related("guesses").order_by("-pk")
    )


def delete_challenge(*, player: Player, challenge: Challenge) -> None:
    _require_maker(player, challenge)
    delete_challenges(Challenge.objects.filter(pk=challenge.pk))


@transaction.atomic
def delete_challenges(challenges: QuerySet[Challenge]) -> None:
    locks.lock_challenges(challenges)
    challenges.delete()


def _require_maker(player: Player, challenge: Challenge) -> None:
    if challenge.maker_id != player.pk:
        raise NotFound(_("You have no such challenge."))


def _true_spelling(word_list: WordList, typed: str) -> str:
    """Give its accents to a word that was typed without, unless it is a word as it stands."""
    is_plain = set(typed).isdisjoint(word_list.folding.keys)
    if is_plain and not lists.spelling_of(word_list, typed, STRICT):
        return lists.spelling_of(word_list, typed) or typed
    return typed


def _list_for(word: str, language: str, offered: list[WordList]) -> WordList:
    """Pick the list whose dictionary and keyboard the challenge is played with."""
    preferred = language or lists.find_list().language
    choices = [*offered, *_dictionaries(offered)]
    if fitting := [each for each in choices if each.can_spell(each.normalise(word))]:
        # Prefer the language's earliest list to the default. The default may be a themed list, and
        # the earliest is more likely to accept every word.
        best = min(fitting, key=lambda each: (each.language != preferred, each.pk))
        if best.language == preferred or not language:
            return best
    own = [each for each in choices if each.language == preferred] or offered
    text = own[0].normalise(word)
    if not MIN_LENGTH <= count_tiles(text) <= MAX_LENGTH:
        raise BadInput(
            _("Pick a word of %(min)d to %(max)d letters.") % {"min": MIN_LENGTH, "max": MAX_LENGTH}
        )
    if not is_letters(text):
        raise BadInput(_("Use letters only, with no spaces, digits or signs."))
    lacking = set(text).difference("ς", *(each.alphabet + each.folds for each in own))
    if lacking and len({each.language for each in fitting}) == 1:
        return best  # Its letters leave no doubt about the language that was meant.
    details = {"language": lists.language_name(preferred)}
    if lacking:
        if lacking == set(text):
            raise BadInput(
                _("%(language)s has none of those letters. Pick another language.") % details
            )
        message = _(
            "No keyboard here has %(letter)s for %(language)s. "
            "Spell it without, or pick another language."
        )
        raise BadInput(message % (details | {"letter": capitals(min(lacking))}))
    if any(each.length == count_tiles(each.normalise(word)) for each in own):
        message = _("No word list on this site has that length and those letters in %(language)s.")
        raise BadInput(message % details)
    message = _(
        "No word list on this site has that length. "
        "%(language)s words here have %(lengths)s letters, and that one has %(count)d."
    )
    raise BadInput(message % (details | {"lengths": _lengths(own), "count": count_tiles(text)}))


def _lengths(word_lists: Iterable[WordList]) -> str:
    lengths = sorted({each.length for each in word_lists})
    is_range = len(lengths) > 2 and lengths[-1] - lengths[0] == len(lengths) - 1
    return f"{lengths[0]}–{lengths[-1]}" if is_range else ", ".join(map(str, lengths))


def _dictionaries(offered: list[WordList]) -> list[WordList]:
    """The dictionaries of the languages that are played here, unless an editor has hidden them."""
    languages = {each.language for each in offered}
    published = WordList.objects.filter(is_published=True, language__in=languages)
    return [each for each in published if each.is_dictionary]
