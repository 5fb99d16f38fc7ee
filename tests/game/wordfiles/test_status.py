import pytest

from game.wordfiles import Entry, Status, read_words


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("answer", Status(True, False, False, None)),
        ("guess suitable", Status(False, False, False, False)),
        ("blocked", Status(False, False, True, None)),
        ("removed", Status(False, True, False, None)),
        ("removed blocked mature", Status(False, True, True, True)),
    ],
)
def test_a_status_is_read_in_any_case_and_order(text: str, status: Status) -> None:
    assert str(status) == text
    assert Status.parse(", ".join(reversed(text.upper().split()))) == status


@pytest.mark.parametrize(
    "top", ["", "word,definition,status\n", "apple,a fruit,answer\n", "apple\n"]
)
@pytest.mark.parametrize("written", ["blocked", "Guess, blocked"])
def test_a_block_is_read_with_or_without_a_header(top: str, written: str) -> None:
    result = read_words(f"{top}nasty,,{written}")
    assert result.entries[-1][1:] == ("nasty", "", Status(is_blocked=True))
    assert not result.doubts


@pytest.mark.parametrize("top", ["", "word,definition,status\n"])
@pytest.mark.parametrize(
    "written", ["banned", "answer blocked", "answer,removed", "mature", "guess mature suitable"]
)
def test_an_unclear_status_refuses_its_row(top: str, written: str) -> None:
    result = read_words(f"{top}apple,,answer\nnasty,,{written}")
    assert [entry.text for entry in result.entries] == ["apple"]
    assert "status" in result.refused[0].reason


def test_an_export_of_the_first_release_still_reads() -> None:
    text = "\ufeffword,definition,status\r\napple,a fruit,answer\r\naahed,,guess\r\n"
    assert read_words(text.encode()).entries == [
        Entry(2, "apple", "a fruit", Status(is_answer=True)),
        Entry(3, "aahed", "", Status()),
    ]


def test_guess_among_words_is_a_word() -> None:
    assert len(read_words("apple,crane,guess").entries) == 3
