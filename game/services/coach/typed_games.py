"""Games that were played elsewhere, and words that are typed for the coach. Nothing is stored."""

from collections import Counter
from collections.abc import Sequence

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from core.text import listed
from game.models import Game, WordList
from game.rules import DEFAULT_MAX_GUESSES, MAX_CODE_POINTS
from game.rules.clues import hard_mode_fault
from game.rules.folding import Folding
from game.rules.languages import primary_language
from game.rules.letters import count_tiles, folded_tiles, is_letters
from game.services import errors
from game.services.play import messages
from game.services.play.boards import Board
from game.services.words import lists

_LONGEST_QUOTED = 20


def list_for(chosen: WordList, typed: Sequence[str]) -> WordList:
    """The chosen list, or if most words have another length, one of that length in its language."""
    lengths = Counter(count_tiles(chosen.normalise(word)) for word in typed if word)
    length = max(lengths, key=lambda each: (lengths[each], each == chosen.length))
    if length == chosen.length:
        return chosen
    language = primary_language(chosen.language)
    published = WordList.objects.filter(is_published=True, length=length)
    fitting = published.order_by("-has_answers", "pk")
    return next((each for each in fitting if primary_language(each.language) == language), chosen)


def spelling(word_list: WordList, typed: str, folding: Folding) -> str:
    """Return a word in its true spelling. One that the list lacks stays as it was typed."""
    word = word_list.normalise(typed)
    if not word:
        raise errors.NotAWord(_("Type a word."))
    details = {
        "word": Truncator(word_list.capitals(word)).chars(_LONGEST_QUOTED),
        "length": word_list.length,
        "list": word_list.name,
    }
    if not is_letters(word) or len(word) > MAX_CODE_POINTS:
        raise errors.NotAWord(_("“%(word)s” is not a word: type letters only.") % details)
    if count_tiles(word) != word_list.length:
        raise errors.NotAWord(
            ngettext(
                "%(word)s does not have %(length)d letter.",
                "%(word)s does not have %(length)d letters.",
                word_list.length,
            )
            % details
        )
    # Without keys of its own, a list can say nothing about which letters it has.
    if word_list.alphabet and not word_list.can_spell(word):
        message = _("%(word)s has a letter that “%(list)s” does not use.")
        raise errors.MissingLetter(message % details)
    return lists.spelling_of(word_list, word, folding) or word


def typed_board(word_list: WordList, guesses: Sequence[str], answer: str, *, hard: bool) -> Board:
    """An unsaved, finished game of words from `spelling`."""
    fold = word_list.folding.fold
    # As on the board, a guess that wins takes the answer's spelling.
    words = tuple(answer if fold(guess) == fold(answer) else guess for guess in guesses)
    if answer in words[:-1]:
        message = _("%s is the answer, so no guess can follow it.")
        raise errors.BadInput(message % word_list.capitals(answer))
    game = Game(
        word_list=word_list,
        mode=Game.Mode.SEEDED,
        answer=answer,
        length=word_list.length,
        folds=word_list.folds,
        max_guesses=max(DEFAULT_MAX_GUESSES, len(words)),
        hard_mode=hard,
        result=Game.Result.WON if answer in words else Game.Result.LOST,
    )
    board = Board(game, words)
    for number, word in enumerate(words, start=1):
        require_legal(board, number, word)
    return board


def require_legal(board: Board, number: int, word: str) -> None:
    """Refuse a word that the game's hard mode would have refused as the guess with this number."""
    game = board.game
    fault = hard_mode_fault(folded_tiles(word, game.folding), board.rows[: number - 1])
    if game.hard_mode and fault:
        details = {
            "word": board.capitals(word),
            "rule": messages.hard_mode_fault(fault, board.word_list),
        }
        raise errors.BreaksHardMode(_("%(word)s would have been refused. %(rule)s.") % details)


def note_on_unknown(word_list: WordList, words: Sequence[str]) -> str:
    unknown = [word for word in dict.fromkeys(words) if not lists.accepts(word_list, word)]
    if not unknown:
        return ""
    note = ngettext(
        "%s is not a word in this list, but its letters were rated like any other word's.",
        "%s are not words in this list, but their letters were rated like any other word's.",
        len(unknown),
    )
    return note % listed(list(map(word_list.capitals, unknown)))
