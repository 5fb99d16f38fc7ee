"""What several pages need from a request."""

import csv
from collections.abc import Iterable

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.formats import get_format
from django.utils.http import content_disposition_header, url_has_allowed_host_and_scheme

from accounts.current_player import current_zone
from game.services.play import daily
from game.wordfiles import as_text


def today_of(request: HttpRequest) -> int:
    return daily.today(current_zone(request))


def is_htmx(request: HttpRequest) -> bool:
    return bool(request.htmx)  # type: ignore[attr-defined]


def whole_number(text: str | None) -> int | None:
    return int(text) if text and text.isascii() and text.isdecimal() and len(text) < 19 else None


def own_page(address: str, *, otherwise: str) -> str:
    """An address that a visitor sent, if it is a path on this site, or else the named page's."""
    is_ours = address.startswith("/") and url_has_allowed_host_and_scheme(address, None)
    return address if is_ours else reverse(otherwise)


def translated_csv_download(name: str, rows: Iterable[Iterable[object]]) -> HttpResponse:
    """Where numbers have a decimal comma, a spreadsheet expects semicolons between cells."""
    delimiter = ";" if get_format("DECIMAL_SEPARATOR") == "," else ","
    return csv_download(name, rows, delimiter)


def csv_download(name: str, rows: Iterable[Iterable[object]], delimiter: str = ",") -> HttpResponse:
    # Without the byte order mark, Excel misreads UTF-8.
    response = HttpResponse("\ufeff", content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    csv.writer(response, delimiter=delimiter).writerows(
        [as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return response
