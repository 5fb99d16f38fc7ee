import pytest

from game.wordfiles import Status, as_text, read_words, write_words_csv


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


def test_a_sheets_own_status_column_is_left_out_with_a_note():
    file = read_words("word,status\ncrane,learned\napple,new")
    assert [entry[1:] for entry in file.entries] == [("crane", "", None), ("apple", "", None)]
    assert (file.doubts, file.skipped[-1].text) == ([], "learned")
