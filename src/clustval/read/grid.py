"""A file as a rectangle of text cells, before anything is known of its layout."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.dtypes import StringDType
from numpy.typing import NDArray

from clustval.errors import InputError

MAX_BYTES = 400 * 2**20
MAX_ROWS = 1_000_000
MAX_COLUMNS = 200_000
MAX_CELLS = 40_000_000
_CELLS_PER_BLOCK = 200_000

Row = tuple[int, list[str]]  # its line in the file, and its cells


class TooManyRowsError(InputError):
    """The file has more rows than the caller can use."""


@dataclass(frozen=True)
class Grid:
    """The rows that are not blank, stripped of spaces and padded to one width."""

    cells: np.ndarray
    lines: NDArray[np.int64]
    lengths: NDArray[np.int64]  # before padding
    delimiter: str = ""  # none in a workbook
    sheet: str = ""
    unicode: bool = True

    def rows(self, chosen: slice | NDArray[np.bool_]) -> "Grid":
        """Keep the chosen rows."""
        return replace(
            self, cells=self.cells[chosen], lines=self.lines[chosen], lengths=self.lengths[chosen]
        )

    def without_margins(self) -> "Grid":
        """Drop the empty columns on either side of the table."""
        used = np.flatnonzero((self.cells != "").any(axis=0))
        if not used.size:
            raise InputError("the file is empty; save the table again.")
        return replace(
            self, cells=self.cells[:, used[0] : used[-1] + 1], lengths=self.lengths - used[0]
        )


def gather(rows: Iterable[Row], max_rows: int, delimiter: str = "", sheet: str = "") -> Grid:
    """Pack rows a block at a time, since Python strings take four times the memory."""
    blocks: list[np.ndarray] = []
    waiting: list[list[str]] = []
    lines, lengths, width = [], [], 1
    for line, cells in rows:
        lengths.append(len(cells))
        lines.append(line)
        waiting.append(cells)
        width = max(width, len(cells))
        check_rows(len(lines), max_rows)
        check_size(len(lines), width)
        if len(waiting) * width > _CELLS_PER_BLOCK:
            blocks.append(_pack(waiting, width))
            waiting = []
    blocks.append(_pack(waiting, width))
    packed = np.empty((len(lines), width), dtype=StringDType())
    stop = len(lines)
    while blocks:
        block = blocks.pop()
        packed[stop - len(block) : stop, : block.shape[1]] = block
        stop -= len(block)
    return Grid(packed, np.array(lines, int), np.array(lengths, int), delimiter, sheet)


def _pack(rows: list[list[str]], width: int) -> np.ndarray:
    padded = [row + [""] * (width - len(row)) for row in rows]
    return np.strings.strip(np.array(padded, dtype=StringDType()).reshape(len(rows), width))


def check_rows(rows: int, max_rows: int) -> None:
    """Refuse more rows than the caller can use."""
    if rows > max_rows:
        raise TooManyRowsError(f"it has over {max_rows:,} rows, the limit; filter the genes.")


def check_size(rows: int, columns: int) -> None:
    """Refuse a table that would not fit in memory."""
    if columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        raise InputError(
            f"it is over the limit of {MAX_CELLS:,} cells or {MAX_COLUMNS:,} columns; "
            "save a table with fewer genes or samples, and nothing else beside it."
        )


@contextmanager
def naming(path: str | Path) -> Iterator[None]:
    """Put the file's name before any message about it."""
    try:
        yield
    except InputError as error:
        raise type(error)(f"{Path(path).name or path}: {error}") from None


def quoted(text: object) -> str:
    """Show a user's text in a message: short, and on one line."""
    text = str(text)
    return repr(text if len(text) <= 40 else text[:37] + "...")


def listed(names: Sequence[object], most: int = 5) -> str:
    """Show the first few names."""
    shown = ", ".join(quoted(name) for name in names[:most])
    return shown if len(names) <= most else f"{shown} and {len(names) - most:,} more"
