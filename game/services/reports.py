"""Players' reports of missing words and poor answers, and how editors settle them."""

from dataclasses import dataclass

from django.db import transaction
from django.db.models import Count, Min
from django.utils.translation import gettext as _

from accounts import limits
from accounts.models import Player, User
from game.models import DailyPuzzle, Game, Report, Word, WordList
from game.services import editing, lists, schedule
from game.services.boards import own_board
from game.services.errors import BadInput, NotFound, Refusal

GROUPS_SHOWN = 200


@dataclass(frozen=True)
class Group:
    """All reports of one kind about one word."""

    report: Report
    players: int
    hidden_puzzle: DailyPuzzle | None  # A puzzle that the word would spoil for this editor.


def report_missing_word(*, player: Player, word_list: WordList, word: str, address: str) -> None:
    word = word_list.normalise(word)
    if not word_list.can_spell(word) or lists.accepts(word_list, word):
        raise BadInput(_("That is not a word that this list could be missing."))
    _file(player, address, word_list=word_list, word=word, kind=Report.Kind.MISSING)


def report_poor_answer(*, player: Player, game_id: int, address: str) -> None:
    board = own_board(player=player, game_id=game_id)
    board.require_over()
    game = board.game
    if game.mode not in (Game.Mode.DAILY, Game.Mode.PRACTICE):
        raise BadInput(_("That word was picked by a player, not drawn from a list."))
    # A second go has lost its link to the puzzle, but its word is no less a daily answer.
    puzzles = game.word_list.puzzles.filter(date=game.date, answer=game.answer)
    puzzle = None if game.is_free_practice else puzzles.first()
    details = {"word_list": game.word_list, "word": game.answer, "kind": Report.Kind.POOR}
    _file(player, address, puzzle, **details)


def open_groups(*, editor: User) -> list[Group]:
    """The most reported words first."""
    totals = Report.objects.values("word_list", "word", "kind", "puzzle").annotate(
        players=Count("pk"), first=Min("pk")
    )
    players = dict(
        totals.order_by("-players", "first").values_list("first", "players")[:GROUPS_SHOWN]
    )
    reports = Report.objects.select_related("word_list", "puzzle").in_bulk(players)
    puzzles = DailyPuzzle.objects.filter(pk__in=[report.puzzle_id for report in reports.values()])
    known = schedule.known_to(editor, puzzles)
    return [
        Group(reports[pk], count, None if reports[pk].puzzle_id in known else reports[pk].puzzle)
        for pk, count in players.items()
    ]


def find_report(report_id: int) -> Report:
    report = Report.objects.select_related("puzzle").filter(pk=report_id).first()
    if report is None:
        raise NotFound(_("That report has been settled already."))
    return report


@transaction.atomic
def settle(*, editor: User, report: Report, agree: bool) -> None:
    """Close a report and its like. Agreeing adds the missing word, or retires the poor answer."""
    puzzles = DailyPuzzle.objects.filter(pk=report.puzzle_id or 0)
    if agree and report.puzzle and not schedule.known_to(editor, puzzles):
        raise Refusal(_("Play that puzzle first, or reveal its word."))
    word_list = report.word_list
    if agree:
        words = word_list.words.filter(text=report.word)
        if report.kind == Report.Kind.MISSING:
            new = {"is_removed": True}
            Word.objects.get_or_create(word_list=word_list, text=report.word, defaults=new)
        words = words.filter(is_removed=report.kind == Report.Kind.MISSING)
        editing.change_words(word_list=word_list, words=words, change=editing.Change.GUESS_ONLY)
    Report.objects.filter(word_list=word_list, word=report.word, kind=report.kind).delete()


@transaction.atomic
def _file(player: Player, address: str, puzzle: DailyPuzzle | None = None, **what: object) -> None:
    player = player.stored()
    limits.spend("reports_per_player", player.pk)
    limits.spend("reports_per_address", address)
    Report.objects.get_or_create(player=player, defaults={"puzzle": puzzle}, **what)
