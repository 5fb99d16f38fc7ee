"""What the coach gives up by keeping to familiar words: its own games on every answer."""

from game.analysis import Lexicon, coach
from game.analysis.feedback import decode_all
from game.models import WordList
from game.rules import DEFAULT_MAX_GUESSES
from game.services.coach import lexicons

_LISTS = ("en-5", "en-4", "en-6", "es-5", "fr-5", "de-5", "ru-5")


def _play_all(lexicon: Lexicon, hard: bool) -> tuple[float, int]:
    """The mean guesses, where a lost game counts as seven, and the games lost."""
    answers = decode_all(lexicon.answers)
    games = [coach.play(lexicon, answer, hard, DEFAULT_MAX_GUESSES) for answer in answers]
    lost = sum(game[-1] != answer for game, answer in zip(games, answers, strict=True))
    return (sum(map(len, games)) + lost) / len(games), lost


def run() -> None:
    for slug in _LISTS:
        word_list = WordList.objects.get(slug=slug)
        for hard in False, True:
            mean, lost = _play_all(lexicons.lexicon_of(word_list)[0], hard)
            best, least = _play_all(lexicons.unrestricted_lexicon_of(word_list)[0], hard)
            print(
                f"  {slug} {'hard' if hard else 'normal':6} {mean:.4f} ({lost} lost) against "
                f"{best:.4f} ({least} lost) with any word: {mean - best:+.4f}   target 0.03"
            )
