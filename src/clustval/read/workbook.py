"""Excel workbooks as grids."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator

from python_calamine import CalamineWorkbook

from clustval.errors import InputError
from clustval.read.grid import MAX_BYTES, Grid, Row, check_size, gather, listed, quoted

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_CELL_ADDRESS = re.compile(rb"""[\s:]r(?:ef)?\s*=\s*["'](?:\w+:)?([A-Za-z]{0,9})(\d{1,12})""")


def is_workbook(content: bytes) -> bool:
    """Recognise .xlsx and .xls by their first bytes."""
    return content.startswith((_ZIP, _OLE))


def read_sheets(content: bytes, sheet: str | None, max_rows: int) -> list[Grid]:
    """Read the named sheet, or every sheet that holds anything."""
    try:
        if content.startswith(_ZIP):
            _check_archive(content)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        if sheet is not None and sheet not in book.sheet_names:
            raise InputError(
                f"it has no sheet {quoted(sheet)}; give --sheet one of {listed(book.sheet_names)}."
            )
        grids = [
            gather(_rows(book, name), max_rows, sheet=name)
            for name in book.sheet_names
            if sheet in (None, name)
        ]
    except (InputError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # a panic in calamine's Rust is no Exception
        raise InputError(
            "the workbook is damaged or has a password; save it again as .xlsx or CSV."
        ) from None
    return [grid.without_margins() for grid in [g for g in grids if len(g.cells)] or grids[:1]]


def _check_archive(content: bytes) -> None:
    """Calamine allots a sheet's whole rectangle, so one far cell could take all the memory."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise InputError("it is a zip archive, not an .xlsx file; unpack it, or save as CSV.")
        if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
            raise InputError(f"it unpacks to over {MAX_BYTES >> 20} MiB; save the sheet as CSV.")
        for member in archive.infolist():
            cells = archive.read(member).partition(b"sheetData")[2].rpartition(b"sheetData")[0]
            rows, letters = 0, set()
            for address in _CELL_ADDRESS.finditer(cells):
                rows = max(rows, int(address[2]))
                letters.add(address[1])
            check_size(rows, max(map(_column_number, letters), default=0))


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(letters.upper()[::-1]))


def _rows(book: CalamineWorkbook, name: str) -> Iterator[Row]:
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # of merged cells
        sheet = book.get_sheet_by_name(name)
    for line, values in enumerate(sheet.to_python(skip_empty_area=False), 1):
        cells = [_as_text(value) for value in values]
        if any(map(str.strip, cells)):
            yield line, cells


def _as_text(value: object) -> str:
    """Excel stores the id 7157 as 7157.0."""
    return repr(value).removesuffix(".0") if isinstance(value, float) else str(value)
