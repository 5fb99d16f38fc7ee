"""Making word sets, and what their makers do with them."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.current_player import member_player
from accounts.models import Player, User
from accounts.services import require_own_account
from core import rate_limits
from core.locks import lock_rows
from game.models import Challenge, League, WordSet
from game.services.errors import LimitReached, NotFound
from game.services.groups import league_pages, locks
from game.services.groups.sets import set_contents
from game.services.groups.sets.set_contents import Upload

MAX_SETS_PER_MEMBER = 2_000
_WORD_FIELDS = {"source", "language", "needs_dictionary", "folds_accents"}


class Saved(NamedTuple):
    word_set: WordSet
    doubts: list[str]  # About how the words were read.
    played_and_removed: list[str]  # Words that were taken out after someone had begun them.


class NoSuchSet(NotFound):
    def __init__(self) -> None:
        super().__init__(_("You have no such word set. It may have been deleted."))


def made_by(user: User) -> QuerySet[WordSet]:
    size = Count("words", filter=Q(words__is_removed=False))
    return user.word_sets.annotate(size=size).latest_first()


def own_set(*, user: User, set_id: int) -> WordSet:
    """Return one of the user's sets. Anyone else's raises NotFound, as a missing one does."""
    if found := user.word_sets.filter(pk=set_id).first():
        return found
    raise NoSuchSet


def owned_leagues(user: User) -> QuerySet[League]:
    """The leagues to which this user can assign a set."""
    owned = League.objects.filter(memberships__user=user, memberships__is_owner=True)
    return owned.order_by("name")


def create_set(
    *, user: User, leagues: Collection[League] = (), upload: Upload | None = None, **fields: Any
) -> Saved:
    """`fields` are the set's `name` and `source`, and any of `language` and its options."""
    require_own_account(user)
    rate_limits.count_use("set_saves_per_member", user.pk)
    word_set = WordSet(maker=user, **fields)
    contents = set_contents.read_contents(word_set, upload)
    with transaction.atomic():
        maker = member_player(user).lock_for_update()
        if user.word_sets.count() >= MAX_SETS_PER_MEMBER:
            message = ngettext(
                "You have %d word set, which is the limit. Delete it to make another.",
                "You have %d word sets, which is the limit. Delete one to make another.",
                MAX_SETS_PER_MEMBER,
            )
            raise LimitReached(message % MAX_SETS_PER_MEMBER)
        league_pages.mark_changed(user.pk)
        _store(word_set, contents, maker)
        _assign(word_set, added=leagues, removed=())
    return Saved(word_set, contents.doubts, [])


def create_from_words(*, user: User, like: WordSet, words: Collection[str], name: str) -> WordSet:
    """Make a set of some of another's words, with their clues and its options."""
    chosen = like.words.in_use().filter(answer__in=words).order_by("pk")
    source = "\n".join(" - ".join(filter(None, [word.answer, word.clue])) for word in chosen)
    fields = {option: getattr(like, option) for option in ("language", *WordSet.OPTIONS)}
    return create_set(user=user, name=name, source=source, **fields).word_set


def edit_set(
    *,
    user: User,
    set_id: int,
    changes: Mapping[str, Any],
    assign: Collection[League] = (),
    unassign: Collection[League] = (),
    upload: Upload | None = None,
) -> Saved:
    """Change these fields. Games that have begun keep their word, clue and rules."""
    contents = None
    if not _WORD_FIELDS.isdisjoint(changes):
        rate_limits.count_use("set_saves_per_member", user.pk)
        # The words are read before any lock is taken, and stored with the fields that gave them.
        stored = own_set(user=user, set_id=set_id)
        stored.language = stored.chosen_language
        reading = {name: changes.get(name, getattr(stored, name)) for name in _WORD_FIELDS}
        contents, changes = (
            set_contents.read_contents(WordSet(**reading), upload),
            {**changes, **reading},
        )
    with transaction.atomic():
        maker, word_set = _lock(user, set_id)
        for name, value in changes.items():
            setattr(word_set, name, value)
        word_set.revision += 1
        if contents:
            saved = Saved(word_set, contents.doubts, _store(word_set, contents, maker))
        else:
            word_set.save()
            saved = Saved(word_set, [], [])
        _assign(word_set, added=assign, removed=unassign)
    return saved


def delete_set(*, user: User, set_id: int) -> None:
    delete_sets(WordSet.objects.filter(pk=own_set(user=user, set_id=set_id).pk))


@transaction.atomic
def delete_sets(word_sets: QuerySet[WordSet]) -> None:
    """Players keep their games, and can finish those that they have begun."""
    lock_rows(Player.objects.filter(user__in=word_sets.values("maker")))
    locks.lock_challenges(Challenge.objects.filter(word_set__in=word_sets))
    for maker_id in set(word_sets.values_list("maker", flat=True)):
        league_pages.mark_changed(maker_id)
    word_sets.delete()


def _lock(user: User, set_id: int) -> tuple[Player, WordSet]:
    maker = member_player(user).lock_for_update()
    lock_rows(Challenge.objects.filter(word_set=set_id, maker=maker))
    league_pages.mark_changed(user.pk)  # They show the sets that are assigned to them.
    lock_rows(user.word_sets.filter(pk=set_id))
    return maker, own_set(user=user, set_id=set_id)


def _store(word_set: WordSet, contents: set_contents.Contents, maker: Player) -> list[str]:
    """Save a set with its words. Return those taken out that someone has played."""
    keyboard_list = set_contents.stored_keyboard_list(contents.keyboard_list)
    word_set.language, word_set.left_out = keyboard_list.language, contents.left_out
    word_set.is_language_guessed = contents.is_language_guessed
    word_set.save()
    gone = word_set.words.in_use().exclude(answer__in=contents.clues)
    played = list(gone.exclude(games=None).values_list("answer", flat=True))
    gone.update(is_removed=True)
    kept = {word.answer: word for word in word_set.words.filter(answer__in=contents.clues)}
    for answer, word in kept.items():
        word.clue, word.word_list, word.is_removed = contents.clues[answer], keyboard_list, False
    Challenge.objects.bulk_update(kept.values(), ["clue", "word_list", "is_removed"])
    Challenge.objects.bulk_create(
        Challenge(maker=maker, word_set=word_set, word_list=keyboard_list, answer=answer, clue=clue)
        for answer, clue in contents.clues.items()
        if answer not in kept
    )
    return played


def _assign(word_set: WordSet, *, added: Collection[League], removed: Collection[League]) -> None:
    word_set.leagues.remove(*removed)
    owned = owned_leagues(word_set.maker).filter(pk__in=[league.pk for league in added])
    word_set.leagues.add(*owned)
