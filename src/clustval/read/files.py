"""From a path to grids: unpacking, decoding and splitting. Content decides, never the suffix."""

import csv
import gzip
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from clustval.decoding import decode
from clustval.errors import InputError
from clustval.read.grid import MAX_BYTES, MAX_CELLS, MAX_ROWS, Grid, Row, check_rows, gather
from clustval.read.numbers import is_number
from clustval.read.workbook import is_workbook, read_sheets

_DELIMITERS = "\t;,| "  # in order of preference
_SNIFFED_CHARACTERS = 200_000
_LONGEST_LINE = 8_000_000


def read_grids(path: str | Path, sheet: str | None = None, max_rows: int = MAX_ROWS) -> list[Grid]:
    """Read one grid from a text file, or one per sheet from a workbook."""
    content = _read_bytes(Path(path))
    if is_workbook(content):
        return read_sheets(content, sheet, max_rows)
    if sheet is not None:
        raise InputError("it is text, not a workbook, so it has no sheets; leave out --sheet.")
    text, unicode = decode(content)
    del content
    _check_text(text)
    if text.count("\n") > max_rows:  # counting first makes a refusal quick
        check_rows(sum(1 for _ in re.finditer(r"\d[^\n]*", text)), max_rows)
    delimiter = _sniff_delimiter(text)
    grid = gather(_split(text, delimiter), max_rows, delimiter).without_margins()
    return [replace(grid, unicode=unicode)]


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            packed = stream.peek(2).startswith(b"\x1f\x8b")
            content = (gzip.GzipFile(fileobj=stream) if packed else stream).read(MAX_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError("the gzip file is damaged or cut short; copy it again.") from None
    except OSError as error:
        raise InputError(f"cannot open {str(path)!r} ({error.strerror}); check the path.") from None
    if len(content) > MAX_BYTES:
        raise InputError(
            f"it holds over {MAX_BYTES >> 20} MiB, the limit; save fewer genes or samples."
        )
    return content


def _check_text(text: str) -> None:
    if "\0" in text:
        raise InputError(
            "it is not a text table or an Excel workbook; unpack it, or export it as CSV in UTF-8."
        )
    if text.count("\n") > 3 * MAX_ROWS or sum(map(text.count, _DELIMITERS)) > 3 * MAX_CELLS:
        raise InputError(
            f"it is over the limit of {MAX_ROWS:,} rows or {MAX_CELLS:,} cells; "
            "save fewer genes or samples."
        )


def _sniff_delimiter(text: str) -> str:
    """Choose the delimiter that cuts the last lines, which are past any preamble, evenly."""
    tail = text[-_SNIFFED_CHARACTERS:].split("\n")
    lines = [line for line in tail if line.strip() and not line.startswith(("#", "!"))][-100:]
    if 2 * sum("\t" in line.strip() for line in lines) > len(lines):
        return "\t"
    fits, with_numbers = {}, []
    for delimiter in _DELIMITERS:
        rows = [next(_reader([line], delimiter)) for line in lines]
        widths = Counter(len(row) for row in rows if len(row) > 1)
        fits[delimiter] = max(widths.values(), default=0)
        numeric = sum(any(map(is_number, row[1:20] + row[1:][-20:])) for row in rows)
        if 2 * numeric > len(rows) and delimiter != " ":
            with_numbers.append(delimiter)
    candidates = with_numbers or list(_DELIMITERS)
    best = max(fits[delimiter] for delimiter in candidates)
    return next(delimiter for delimiter in candidates if fits[delimiter] >= 0.7 * best)


def _reader(lines: Iterable[str], delimiter: str) -> Any:
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_LINE))  # featureCounts' exon lists
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


def _split(text: str, delimiter: str) -> Iterator[Row]:
    reader, line = _reader(_lines(text), delimiter), 1
    try:
        for cells in reader:
            if reader.line_num > line and any(
                "\n" in cell and cell.count(delimiter) >= max(1, len(cells) - 1) for cell in cells
            ):
                raise csv.Error("a quoted cell swallowed whole rows")
            if any(map(str.strip, cells)) and not cells[0].startswith("```"):  # pasted from a page
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise InputError(
            f'line {line} opens a quote (") that it does not close; remove it.'
        ) from None


def _lines(text: str) -> Iterator[str]:
    for match in re.finditer(r"[^\n]+\n?|\n", text):
        if match.end() - match.start() > _LONGEST_LINE:
            raise InputError(
                f"it has a line of over {_LONGEST_LINE:,} characters; save one gene per line."
            )
        yield match[0]
