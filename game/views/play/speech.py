"""The board in words, for screen readers and for sharing."""

from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext_lazy

from core.languages import active_language
from core.site_settings import site_settings
from game.models import Game, WordList
from game.rules.clues import gather_clues
from game.rules.colours import Colour, Row
from game.rules.letters import capitals, split_tiles
from game.services import Board
from game.services.coach import reviews
from game.services.play.messages import place_in_word

COLOUR_NAMES = {
    Colour.CORRECT: pgettext_lazy("a letter, read aloud", "correct"),
    Colour.PRESENT: pgettext_lazy("a letter, read aloud", "elsewhere"),
    Colour.ABSENT: pgettext_lazy("a letter, read aloud", "absent"),
}


def shown_tiles(row: Row, word_list: WordList) -> list[tuple[str, Colour]]:
    """A played row's tiles, in their true spelling."""
    word = capitals(row.word, word_list.language, row.folding)
    return list(zip(split_tiles(word), row.colours, strict=True))


def row_result(row: Row, word_list: WordList) -> str:
    tiles = shown_tiles(row, word_list)
    names = {colour: str(COLOUR_NAMES[colour]) for colour in set(row.colours)}
    word = "".join(tile for tile, _colour in tiles)
    return f"{word}: {', '.join(f'{tile} {names[colour]}' for tile, colour in tiles)}."


def status(board: Board) -> str:
    if board.game.is_won:
        return ngettext("You won in %d.", "You won in %d.", len(board.words)) % len(board.words)
    if board.game.is_over:
        return _("Game over. The word was %s.") % board.answer
    if board.is_done:
        return _("No guesses left. The answer comes when everyone has finished.")
    count = reviews.words_left(board)
    return "" if count is None else ngettext("%d word left.", "%d words left.", count) % count


def rows_since(turn: int, board: Board) -> str:
    said = [row_result(row, board.word_list) for row in board.rows[turn - 1 :]]
    return " ".join(filter(None, [*said, status(board)]))


def hints(board: Board) -> str:
    said = [] if board.game.is_over else [*(f"{hint}." for hint in board.hints), board.hint_note]
    return " ".join(filter(None, [*said, status(board)]))


def known_so_far(board: Board) -> str:
    clues, capitals = gather_clues(board.rows), board.capitals
    said = [
        _("%(letter)s is %(place)s.") % {"letter": capitals(letter), "place": place_in_word(place)}
        for place, letter in sorted(clues.placed.items())
    ]
    for letter, copies in clues.at_least.items():
        placed = list(clues.placed.values()).count(letter)
        if copies > placed:
            places = get_text_list([*map(place_in_word, sorted(clues.not_at.get(letter, ())))])
            text = ngettext(
                "%(letter)s is in the word, but not %(places)s.",
                "%(letter)s is in the word %(count)d times, but not %(places)s.",
                copies,
            )
            said.append(text % {"letter": capitals(letter), "count": copies, "places": places})
    if absent := sorted(letter for letter, most in clues.at_most.items() if most == 0):
        said.append(_("Not in the word: %s.") % ", ".join(map(capitals, absent)))
    said.extend(f"{hint}." for hint in board.hints)
    turn = _("This is guess %(turn)d of %(all)d.") % {
        "turn": board.turn,
        "all": board.game.max_guesses,
    }
    return " ".join([*(said or [_("Nothing is known yet.")]), turn])


def share_in_words(board: Board) -> str:
    game = board.game
    heading = _("%(title)s: won in %(count)d of %(all)d.") if game.is_won else _("%(title)s: lost.")
    title = board.title
    if game.mode != Game.Mode.DAILY and active_language() != "en":
        title = f"{site_settings().name} ({game.get_mode_display()})"
    said = [heading % {"title": title, "count": len(board.words), "all": game.max_guesses}]
    if game.hard_mode:
        said.append(_("Hard mode."))
    if game.used_hints:
        said.append(_("With hints."))
    said.extend(
        _("Guess %(turn)d: %(correct)d correct, %(present)d elsewhere.")
        % {
            "turn": turn,
            "correct": row.colours.count(Colour.CORRECT),
            "present": row.colours.count(Colour.PRESENT),
        }
        for turn, row in enumerate(board.rows, start=1)
    )
    return " ".join(said)
