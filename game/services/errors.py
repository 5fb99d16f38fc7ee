"""The refusals of the game. People are shown the message, and programs can rely on the code."""

from core.errors import BadInput, Conflict, NotFound, Refusal, TooManyRequests

__all__ = [
    "BadInput",
    "BreaksHardMode",
    "Conflict",
    "EmptyList",
    "GameInProgress",
    "GameOver",
    "LimitReached",
    "MissingLetter",
    "NotAWord",
    "NotFound",
    "Refusal",
    "TooManyRequests",
    "WordTooLong",
    "WordTooShort",
    "WrongTurn",
]


class WrongTurn(Conflict):
    code = "wrong_turn"


class GameOver(Refusal):
    code = "game_over"


class WordTooShort(Refusal):
    code = "word_too_short"


class WordTooLong(Refusal):
    code = "word_too_long"


class NotAWord(Refusal):
    code = "not_a_word"


class MissingLetter(NotAWord):
    """The word has a letter that its list lacks, so no editor could add it."""


class BreaksHardMode(Refusal):
    code = "hard_mode"


class GameInProgress(Refusal):
    code = "game_in_progress"


class EmptyList(NotFound):
    code = "empty_list"


class LimitReached(Refusal):
    code = "limit_reached"


class InLiveRound(Refusal):
    pass
