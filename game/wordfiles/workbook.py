"""Reading an .xlsx workbook as a table. It is streamed, as a small one can unpack to a lot."""

import re
import zlib
from collections.abc import Iterator
from io import BytesIO
from itertools import chain
from xml.parsers.expat import ExpatError, ParserCreate
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from game.rules.languages import primary_language
from game.wordfiles import limits
from game.wordfiles.cells import clean_text, is_word, shorten
from game.wordfiles.delimited import split_text
from game.wordfiles.encoding import unreadable
from game.wordfiles.export import BOOLEAN_NAMES
from game.wordfiles.table import Table
from game.wordfiles.translation import gettext as _
from game.wordfiles.translation import gettext_noop

_OTHER_ARCHIVES = {
    "word/document.xml": gettext_noop("The file is a Word document, which cannot be read here."),
    "content.xml": gettext_noop(
        "The file is an OpenDocument file (.ods or .odt), which cannot be read here."
    ),
    "Index/Document.iwa": gettext_noop(
        "The file is a Numbers or Pages document, which cannot be read here."
    ),
    "xl/workbook.bin": gettext_noop(
        "The file is a binary workbook (.xlsb), which cannot be read here."
    ),
}
_ZIP_ARCHIVE = gettext_noop("The file is a zip archive, which cannot be read here.")
_DAMAGE = (BadZipFile, EOFError, ExpatError, LookupError, RuntimeError, ValueError, zlib.error)
_AFTER_WORD = re.compile(r"[,;:|(=–]| -")


def split_workbook(data: bytes, language: str, most_unpacked: int) -> Table:
    """Read the visible sheet with the most words, since others tend to be covers and notes."""
    booleans = BOOLEAN_NAMES.get(primary_language(language), BOOLEAN_NAMES["en"])
    try:
        with ZipFile(BytesIO(data)) as archive:
            _check_archive(archive, most_unpacked)
            sheets = _read_sheets(archive, booleans)
    except _DAMAGE as error:
        raise unreadable(_("The workbook is damaged or cut short.")) from error
    chosen = max(sheets, key=lambda name: _word_count(sheets[name]), default="")
    table = _split_single_column(sheets.pop(chosen)) if sheets else Table()
    reason = _("Only the sheet with the most words, “%s”, is read.") % shorten(chosen)
    for name in sheets:
        table.skip(1, name, reason)
    return table


def _check_archive(archive: ZipFile, most_unpacked: int) -> None:
    members, names = archive.infolist(), archive.namelist()
    cause = next((cause for name, cause in _OTHER_ARCHIVES.items() if name in names), None)
    # Workbooks use only these methods, for which zipfile stops unpacking at the declared size.
    usual = all(member.compress_type in (ZIP_STORED, ZIP_DEFLATED) for member in members)
    if cause or not usual or not any(name.startswith("xl/") for name in names):
        raise unreadable(_(cause or _ZIP_ARCHIVE))
    size = sum(member.file_size for member in members) / limits.MEGABYTE
    limits.check(size, most_unpacked / limits.MEGABYTE, "unpacked_megabytes")
    # Counting the elements takes a moment, where parsing them could take a minute.
    parts = (archive.open(member).read(member.file_size) for member in members)
    count = sum(part.count(b"<") - part.count(b"</") for part in parts)
    limits.check(count, limits.MAX_CELLS, "elements")


def _elements(archive: ZipFile, path: str) -> Iterator[tuple[str, dict[str, str], str]]:
    """Yield each element's name, attributes and the text of its values, as it ends."""
    opened: list[tuple[str, dict[str, str]]] = []
    ended: list[tuple[str, dict[str, str], str]] = []
    texts: list[str] = []

    def end(_name: str) -> None:
        name, attributes = opened.pop()
        if name in ("c", "si", "row", "sheet", "Relationship"):
            ended.append((name, attributes, "".join(texts)))
            texts.clear()

    def text(content: str) -> None:
        if opened[-1][0] in ("t", "v") and opened[-2][0] != "rPh":  # rPh is a pronunciation guide.
            texts.append(content)

    def refuse(*_given: object) -> None:
        raise ValueError("A workbook has no entities, deep nesting or endless tags.")

    parser = ParserCreate()
    parser.StartElementHandler = lambda name, given: opened.append((name.split(":")[-1], given))
    parser.EndElementHandler, parser.CharacterDataHandler = end, text
    parser.StartDoctypeDeclHandler, parser.buffer_text = refuse, True
    with archive.open(path) as part:
        for chunk in chain(iter(lambda: part.read(64 * 1024), b""), [b""]):
            parser.Parse(chunk, not chunk)
            if len(opened) > 50 or part.tell() - parser.CurrentByteIndex > limits.MEGABYTE:
                refuse()
            limits.check(sum(map(len, texts)), limits.MEGABYTE, "cell_characters")
            yield from ended
            ended.clear()


def _read_sheets(archive: ZipFile, booleans: tuple[str, str]) -> dict[str, Table]:
    links = (link for _tag, link, _text in _elements(archive, "xl/_rels/workbook.xml.rels"))
    # Keying by path drops repeated links, so that no part is read twice.
    ids = {"xl/" + link["Target"].removeprefix("/xl/"): link["Id"] for link in links}
    paths = dict(zip(ids.values(), ids, strict=True))
    shared = [name for name in archive.namelist() if name.lower() == "xl/sharedstrings.xml"]
    strings = [text for _tag, _given, text in _elements(archive, shared[0])] if shared else []
    tables, size = {}, 0
    for _tag, sheet, _text in _elements(archive, "xl/workbook.xml"):
        if sheet.get("state", "visible") != "visible":
            continue
        path = paths.pop({key.split(":")[-1]: value for key, value in sheet.items()}["id"])
        tables[clean_text(sheet["name"])] = table = Table()
        line, row = 0, list[str]()
        for tag, attributes, text in _elements(archive, path):
            if tag == "row":
                table.add(line := int(attributes.get("r", line + 1)), row)
                limits.check(max(line, len(table.rows)), limits.MAX_ROWS, "rows")
                row = []
            elif text and (kind := attributes.get("t")) in ("s", "b"):
                text = strings[int(text)] if kind == "s" else booleans[text == "0"]
            if tag == "c" and (text or "r" not in attributes):
                gap = max(0, _column(attributes.get("r", "")) - 1 - len(row))
                # One long text can be shared by every cell, and one cell can be far to the right.
                limits.check(size := size + gap + len(text), 2 * limits.MAX_BYTES, "characters")
                row += [""] * gap + [clean_text(text.replace("_x000D_", ""))]
                limits.check(len(row), 16_384, "row_cells")  # As many as a sheet has columns.
    return {name: table for name, table in tables.items() if table.rows}


def _column(reference: str) -> int:
    letters = reversed(reference.rstrip("0123456789")[:3])
    return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(letters))


def _word_count(table: Table) -> int:
    cells = (cell for row in table.rows for cell in row.cells if cell)
    return sum(is_word(_AFTER_WORD.split(cell, maxsplit=1)[0]) for cell in cells)


def _split_single_column(table: Table) -> Table:
    """Read lines that were pasted into the first column as the text that they were."""
    if any(len(row.cells) > 1 for row in table.rows):
        return table
    lines = {row.line: " ".join(row.cells[0].splitlines()) for row in table.rows}
    return split_text("\n".join(lines.get(line, "") for line in range(1, max(lines) + 1)))
