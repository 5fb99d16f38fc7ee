import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.original import Fault, RecordError, read_record

RECORD = {
    "currentStreak": 1,
    "maxStreak": 1,
    "guesses": {"1": 0, "2": 0, "3": 1, "4": 0, "5": 1, "6": 0, "fail": 0},
    "winPercentage": 100,
    "gamesPlayed": 2,
    "gamesWon": 2,
    "averageGuesses": 4,
}
TEXT = json.dumps(RECORD)


@pytest.mark.parametrize(
    "pasted",
    [
        TEXT,
        TEXT.replace('{"', "{“").replace(' "', " “").replace('"', "”"),
        json.dumps(RECORD | {"gamesPlayed": "2", "winPercentage": "100%", "maxStreak": " 1"}),
        json.dumps(RECORD | {"isOnStreak": True, "note": "a “quote”"}),
        json.dumps({"data": {"stats": RECORD}}),
        json.dumps({"statistics": TEXT}),
        f"```json\n{{\n// mine\n{TEXT[1:-1]},\n}}\n```",
        f"\ufeff'{TEXT}'\r\n",
    ],
)
def test_ways_of_pasting(pasted):
    assert read_record(pasted) == ([0, 0, 1, 0, 1, 0], 0, 1, 1)


@pytest.mark.parametrize(
    ("change", "fault", "field"),
    [
        ({"gamesWon": 5}, Fault.DISAGREES, "gamesWon"),
        ({"gamesPlayed": 1}, Fault.DISAGREES, "gamesPlayed"),
        ({"winPercentage": 50}, Fault.DISAGREES, "winPercentage"),
        ({"averageGuesses": 2}, Fault.DISAGREES, "averageGuesses"),
        ({"maxStreak": 3}, Fault.EXCEEDS, "maxStreak"),
        ({"currentStreak": 2}, Fault.EXCEEDS, "currentStreak"),
        ({"gamesPlayed": 20_001}, Fault.TOO_LARGE, "gamesPlayed"),
        ({"guesses": {"3": -1}}, Fault.NOT_A_COUNT, "guesses.3"),
        ({"guesses": {"3": 1.5}}, Fault.NOT_A_COUNT, "guesses.3"),
        ({"gamesWon": "NaN"}, Fault.NOT_A_COUNT, "gamesWon"),
        ({"gamesWon": True}, Fault.NOT_A_COUNT, "gamesWon"),
        ({"guesses": []}, Fault.NO_STATISTICS, ""),
    ],
)
def test_bad_figures_name_their_cause(change, fault, field):
    with pytest.raises(RecordError) as raised:
        read_record(json.dumps(RECORD | change))
    assert (raised.value.fault, raised.value.details["field"]) == (fault, field)


@given(st.text('[{"guesses:,1 '))
def test_text_without_statistics_is_refused(text):
    with pytest.raises(RecordError):
        read_record(f"[{text}" * 50)
