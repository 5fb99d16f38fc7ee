from collections.abc import Sequence
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from game.wordfiles import Entry, WordFileError, limits, read_words

SHEET = "xl/worksheets/sheet1.xml"


def workbook(**sheets: Sequence[Sequence[object]]) -> bytes:
    book = Workbook(write_only=True)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(saved := BytesIO())
    return saved.getvalue()


def archive(members: dict[str, bytes]) -> bytes:
    with ZipFile(saved := BytesIO(), "w", ZIP_DEFLATED) as packed:
        for name, content in members.items():
            packed.writestr(name, content)
    return saved.getvalue()


def members_of(data: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(data)) as packed:
        return {name: packed.read(name) for name in packed.namelist()}


def test_a_sheet_with_a_title_a_header_and_numbering() -> None:
    rows = [["Week five"], [], ["No.", "Word", "Meaning"], [1, "Apple", "a\nfruit"], [2, False]]
    assert read_words(workbook(words=rows)).entries == [
        Entry(4, "apple", "a fruit"),
        Entry(5, "false"),
    ]


@pytest.mark.parametrize(("language", "word"), [("en", "true"), ("de", "wahr")])
def test_a_truth_value_is_the_word_that_was_typed(language: str, word: str) -> None:
    assert read_words(workbook(words=[[True]]), language=language).entries == [Entry(1, word)]


def test_csv_pasted_into_one_column() -> None:
    data = workbook(words=[["word;meaning"], [], ["apple;fruit"]])
    assert read_words(data).entries == [Entry(3, "apple", "fruit")]


def test_the_visible_sheet_with_the_most_words_is_read() -> None:
    data = workbook(
        cover=[["Learn these by Friday, or as soon as you can"], ["Enjoy"]],
        words=[["apple"], ["crane"], ["slate"]],
        hidden=[["wrong"]] * 9,
    )
    result = read_words(data)
    assert [entry.text for entry in result.entries] == ["apple", "crane", "slate"]
    assert [note.text for note in result.skipped] == ["cover"]


@pytest.mark.parametrize(
    ("name", "kind"),
    [("word/document.xml", "Word document"), ("content.xml", "OpenDocument"), ("a.txt", "zip")],
)
def test_other_archives_are_named(name: str, kind: str) -> None:
    with pytest.raises(WordFileError, match=kind):
        read_words(archive({name: b"apple"}))


def test_a_damaged_workbook_is_refused() -> None:
    data = workbook(words=[["apple"]])
    with pytest.raises(WordFileError, match="damaged"):
        read_words(data[:-40])


def test_xml_entities_are_not_expanded() -> None:
    members = members_of(workbook(words=[["apple"]]))
    members[SHEET] = b'<!DOCTYPE w [<!ENTITY w "crane">]>' + members[SHEET].replace(
        b"apple", b"&w;"
    )
    with pytest.raises(WordFileError, match="damaged"):
        read_words(archive(members))


def test_the_unpacked_size_is_limited(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", limits.MEGABYTE)
    with pytest.raises(WordFileError, match="unpacks to more than 1 MB"):
        read_words(archive({SHEET: bytes(limits.MEGABYTE + 1)}))
