"""A player's game of a live round's word, and the round's say in each guess."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Player
from game.models import Challenge, Game, LiveRound, LiveWord, Seat
from game.rules.letters import count_tiles
from game.services.groups.live import phases
from game.services.groups.live.errors import NotInPlay
from game.services.groups.sets import set_play
from game.services.play import new_games
from game.services.play.boards import Board, board_of


def word_board(*, player: Player, word: LiveWord) -> Board:
    """Return the player's game of a word, or a blank board. It stores nothing."""
    if game := word.games.owned_by(player).first():
        game.word_list = word.word_list
        return board_of(game)
    details = {"length": count_tiles(word.answer), "hard_mode": False, **_details(word)}
    return new_games.blank_board(player, word.word_list, **details)


@transaction.atomic
def start_word(*, player: Player, round_id: int, number: int, today: int | None = None) -> Game:
    """Return the player's game of a word, starting it if need be."""
    player = player.lock_for_update()
    words = LiveWord.objects.select_related("live_round", "word_list")
    word = words.filter(live_round=round_id, number=number).first()
    if word is None:
        raise NotInPlay(_("This round is over."))
    if game := word.games.owned_by(player).first():
        return game
    _require_in_play(word, player)
    details = _details(word) | _place_in_set(word, player)
    game = new_games.create_game(player, word.word_list, word.answer, False, today, **details)
    set_play.mark_report_changed(game)
    return game


def accept_guess(*, player: Player, board: Board) -> None:
    """Refuse a guess that has just been stored, or else show it to the room."""
    word = LiveWord.objects.select_related("live_round").get(pk=board.game.live_word_id or 0)
    _require_in_play(word, player)
    # The word may have ended since it was read. This waits for whoever is ending it.
    running = LiveRound.objects.filter(
        pk=word.live_round_id, phase=LiveRound.Phase.PLAYING, number=word.number
    )
    if not phases.note_activity(running):
        raise NotInPlay(_("That word has ended, so your guess was not played."))
    if board.is_done:
        phases.end_word_if_all_are_done(phases.lock(word.live_round_id))


def _require_in_play(word: LiveWord, player: Player) -> None:
    seat = Seat.objects.present().filter(player=player, live_round=word.live_round_id).first()
    if seat is None:
        raise NotInPlay(_("You are not in this round."))
    if not word.has_started:
        raise NotInPlay(_("Wait for the countdown."))
    if word.is_time_up(has_extra_time=seat.has_extra_time):
        raise NotInPlay(_("Time was up, so your guess was not played."))
    if word.ended_at:
        raise NotInPlay(_("That word has ended, so your guess was not played."))


def _details(word: LiveWord) -> dict[str, object]:
    return {"mode": Game.Mode.SET, "live_word": word, "set_rules": word.set_rules}


def _place_in_set(word: LiveWord, player: Player) -> dict[str, object]:
    """What puts a game in its set's report: it is a first attempt, or a retry of a missed word."""
    challenges = Challenge.objects.select_for_update(no_key=True)
    if not (challenge := word.challenge_id and challenges.filter(pk=word.challenge_id).first()):
        return {}
    last = challenge.games.owned_by(player).order_by("attempt").last()
    if last and last.result != Game.Result.LOST:
        return {}
    attempt = last.attempt + 1 if last else 1
    return {"challenge": challenge, "challenge_token": challenge.token, "attempt": attempt}
