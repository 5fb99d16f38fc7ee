import subprocess
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from game.wordfiles import Entry, Status, WordFileError, limits, read_words, write_words_csv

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
    with pytest.raises(WordFileError, match="more than 1 MB when unpacked"):
        read_words(archive({SHEET: bytes(limits.MEGABYTE + 1)}))


def with_rows(rows: bytes, strings: bytes = b"") -> bytes:
    members = members_of(workbook(words=[["apple"]]))
    members[SHEET] = b"<worksheet><sheetData>%s</sheetData></worksheet>" % rows
    members["xl/sharedStrings.xml"] = b"<sst>%s</sst>" % strings
    return archive(members)


def test_formatted_text_formulas_and_gaps() -> None:
    strings = b"<si><r><t>ap</t></r><r><t>ple</t></r><rPh><t>aid</t></rPh></si>"
    rows = b"""<row r="3"><c r="B3" t="s"><v>0</v></c>
        <c r="AA3" t="str"><f>A1</f><v>a fruit</v></c></row>"""
    result = read_words(with_rows(rows, strings))
    assert result.entries == [Entry(3, "apple", "a fruit")]
    assert (result.reading.word_column, result.reading.definition_column) == (2, 27)


@pytest.mark.parametrize(
    ("part", "element", "count"),
    [
        (SHEET, b"<c/>", 24_000_000),
        ("xl/styles.xml", b"<xf/>", 19_000_000),
        ("xl/sharedStrings.xml", b"<si/>", 19_000_000),
    ],
)
def test_millions_of_elements_are_refused(part: str, element: bytes, count: int) -> None:
    members = members_of(workbook(words=[["apple"]])) | {part: b"<row>%s</row>" % (element * count)}
    with pytest.raises(WordFileError, match="cells, texts and styles"):
        read_words(archive(members))


@pytest.mark.parametrize(
    ("row", "count", "letters", "cause"),
    [
        (b'<row><c t="s"><v>0</v></c></row>', 1, 5_000_000, "in one cell"),
        (b'<row><c t="s"><v>0</v></c></row>', 5_000, 30_000, "characters"),
        (b'<row><c r="XFD1"><v>1</v></c></row>', 5_000, 5, "characters"),
        (b'<row r="999999999"><c><v>1</v></c></row>', 1, 5, "rows"),
        (b'<row><c t="s"><v>7</v></c></row>', 1, 5, "damaged"),
        (b"<c/>", 20_000, 5, "cells in a row"),
        (b"<row>", 100_000, 5, "damaged"),
    ],
    ids=["long text", "shared text", "far right", "far down", "no such text", "wide", "deep"],
)
def test_other_ways_to_unpack_to_too_much(row: bytes, count: int, letters: int, cause: str) -> None:
    with pytest.raises(WordFileError, match=cause):
        read_words(with_rows(row * count, b"<si><t>%s</t></si>" % (b"a" * letters)))


@pytest.mark.system
def test_workbooks_saved_by_libreoffice(tmp_path: Path) -> None:
    sheets = {
        "titled": 'Week five\n\nNo.,Word,Example sentence,What it means\n1,Señor,Hi there,"a\nman"',
        "converted": 'apple\nFALSE\n"=LOWER(""CRANE"")"\n2024-01-02',
        "export": "".join(write_words_csv([("false", "=not true", Status(is_blocked=True))])),
    }
    for name, text in sheets.items():
        (tmp_path / f"{name}.csv").write_text(text, encoding="utf-8", newline="")
    command = ["soffice", f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}", "--headless"]
    command += ["--infilter=CSV:44,34,76", "--convert-to", "xlsx", *(f"{n}.csv" for n in sheets)]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=120)

    read = {name: read_words((tmp_path / f"{name}.xlsx").read_bytes()) for name in sheets}
    assert read["titled"].entries == [Entry(4, "señor", "a man")]
    assert [entry.text for entry in read["converted"].entries] == ["apple", "false", "crane"]
    assert read["export"].entries == [Entry(2, "false", "=not true", Status(is_blocked=True))]
    assert not any(result.doubts for result in read.values())
