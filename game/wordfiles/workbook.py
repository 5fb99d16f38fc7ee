"""Reading the sheets of an .xlsx workbook as tables."""

import warnings
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl import load_workbook

from game.wordfiles import limits
from game.wordfiles.cells import tidy
from game.wordfiles.delimited import split_text
from game.wordfiles.encoding import SAVE_AS, primary_language
from game.wordfiles.export import BOOLEAN_NAMES
from game.wordfiles.results import WordFileError
from game.wordfiles.table import Table

_OTHER_ARCHIVES = {
    "word/document.xml": "a Word document",
    "content.xml": "an OpenDocument file (.ods or .odt)",
    "Index/Document.iwa": "a Numbers or Pages document",
    "xl/workbook.bin": "a binary workbook (.xlsb)",
}


def is_archive(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def split_workbook(data: bytes, language: str) -> dict[str, Table]:
    """Return the visible sheets by name."""
    try:
        _check_archive(data)
        with warnings.catch_warnings():
            # They are about formatting that openpyxl would lose on saving.
            warnings.filterwarnings("ignore", module="openpyxl")
            sheets = _read_sheets(data, language)
    except WordFileError:
        raise
    except Exception as error:  # A damaged workbook can fail anywhere in openpyxl, in any way.
        raise WordFileError(f"The workbook is damaged or cut short. {SAVE_AS}") from error
    return {name: _split_single_column(table) for name, table in sheets.items()}


def _check_archive(data: bytes) -> None:
    with ZipFile(BytesIO(data)) as archive:
        members = archive.infolist()
    names = {member.filename for member in members}
    kind = next((kind for name, kind in _OTHER_ARCHIVES.items() if name in names), None)
    # Workbooks use only these methods, for which zipfile stops unpacking at the declared size.
    usual = all(member.compress_type in (ZIP_STORED, ZIP_DEFLATED) for member in members)
    if kind or not usual or not any(name.startswith("xl/") for name in names):
        kind = kind or "a zip archive"
        raise WordFileError(f"The file is {kind}, which cannot be read here. {SAVE_AS}")
    limits.check_unpacked_size(sum(member.file_size for member in members))


def _read_sheets(data: bytes, language: str) -> dict[str, Table]:
    # openpyxl parses with defusedxml, which refuses XML entities.
    book: Any = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    booleans = BOOLEAN_NAMES.get(primary_language(language), BOOLEAN_NAMES["en"])
    tables = {}
    rows = cells = 0
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            continue
        tables[tidy(sheet.title)] = table = Table()
        sheet.reset_dimensions()  # Some programs declare too small a sheet.
        for line, values in enumerate(sheet.iter_rows(values_only=True), start=1):
            limits.check_cells(cells := cells + (len(values) or 1))
            if any(value is not None for value in values):
                limits.check_rows(rows := rows + 1)
                table.add(line, [_text(value, booleans) for value in values])
    return tables


def _text(value: object, booleans: tuple[str, str]) -> str:
    if isinstance(value, bool):
        return booleans[0] if value else booleans[1]
    # openpyxl leaves the escape for a carriage return as it is.
    return "" if value is None else tidy(str(value).replace("_x000D_", ""))


def _split_single_column(table: Table) -> Table:
    """Read lines that were pasted into the first column as the text that they were."""
    if any(len(row.cells) > 1 for row in table.rows) or not table.rows:
        return table
    limits.check_rows(table.rows[-1].line)
    lines = [""] * table.rows[-1].line
    for row in table.rows:
        lines[row.line - 1] = " ".join(row.cells[0].splitlines())
    return split_text("\n".join(lines))
