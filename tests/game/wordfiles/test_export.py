import pytest

from game.wordfiles import Status, as_text, write_words_csv


@pytest.mark.parametrize(
    "cell", ["=1+1", "+1", "-ing", "@home", " =1", "\tx", "TRUE", "false", "wahr", "'=1"]
)
def test_cells_that_a_spreadsheet_would_interpret_are_guarded(cell: str) -> None:
    assert as_text(cell) == f"'{cell}"


@pytest.mark.parametrize("cell", ["", "apple", "true to life", "a = b", "'tis"])
def test_other_cells_are_unchanged(cell: str) -> None:
    assert as_text(cell) == cell


def test_the_export_is_csv_that_excel_knows_to_be_utf8() -> None:
    assert list(write_words_csv([("false", 'not "true", wrong', Status())])) == [
        "\ufeffword,definition,status\r\n",
        '\'false,"not ""true"", wrong",guess\r\n',
    ]
