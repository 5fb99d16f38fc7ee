"""The names and arguments that docs/architecture.md promises to other programs."""

from zoneinfo import ZoneInfo

from accounts.models import User
from game import services


def test_a_program_plays_through_the_exported_names(english):
    player, word_list = services.player_of(User.objects.create_user("bot")), services.find_list()
    puzzle = services.daily_puzzle(word_list=word_list, day=services.today(ZoneInfo("UTC")))
    game = services.start_daily(player=player, word_list=word_list)
    assert len(services.take_hint(player=player, game_id=game.pk).hints) == 1
    services.submit_guess(player=player, game_id=game.pk, word=puzzle.answer, turn=1)
    board = services.own_board(player=player, game_id=game.pk)
    assert (board.words, board.turn, board.game.result) == ((puzzle.answer,), 2, "won")
    assert board.rows[0].colours == services.colour_guess("crane", "crane")
    assert set(board.keys.values()) == {services.Colour.CORRECT}
    assert board.answer == puzzle.answer.upper()
    assert board.share_text().startswith("Wordhall 211 1/6")
