"""Known classes, or partitions made elsewhere: a label for each id."""

import re
from collections.abc import Collection
from pathlib import Path

import numpy as np
import pandas as pd

from clustval.errors import InputError
from clustval.read.files import read_grids
from clustval.read.grid import Grid, listed, naming
from clustval.read.names import heads_ids, plain
from clustval.read.numbers import is_number

_LABEL_HEADING = re.compile(r"(true|known)?(label|cluster|class|group|truth)(s|es|id)?")
_NO_LABEL = ("", "NA", "N/A", "#N/A", "NaN", "nan", "null", "NULL", "<NA>")


def read_labels(path: str | Path, ids: Collection[str] = ()) -> pd.Series:
    """Read a table of ids and labels, as text; a missing label is NaN.

    Among several columns, the one named label, cluster, class or group is taken. The `ids` that
    are expected, if given, settle whether the first row is a header.
    """
    table = read_partitions(path, ids)
    if table.shape[1] > 1:
        with naming(path):
            raise InputError(
                f"it has several columns of labels ({listed(list(table))}); "
                "name the right one 'label', or delete the others."
            )
    return table.iloc[:, 0]


def read_partitions(path: str | Path, ids: Collection[str] = ()) -> pd.DataFrame:
    """Read a table of ids with one or more columns of labels."""
    with naming(path):
        grids = read_grids(path)
        tables = [grid for grid in grids if min(grid.cells.shape) > 1] or grids[:1]
        if len(tables) > 1:
            raise InputError("it has several sheets; save the labels in a file of their own.")
        rows = _table_rows(tables[0])
        names, rows = _split_header(rows, set(ids))
        if not rows:
            raise InputError("it has a header but no labels; check that it is complete.")
        table = pd.DataFrame(rows, columns=names, dtype=object)
        counter = table.iloc[:, 0].tolist()
        if len(names) > 2 and not names[0] and heads_ids(names[1]) and all(map(is_number, counter)):
            table = table.iloc[:, 1:]
        labels = table.iloc[:, 1:].set_axis(pd.Index(table.iloc[:, 0].tolist(), name="id"))
        named = [bool(_LABEL_HEADING.fullmatch(plain(name))) for name in labels]
        labels = labels.loc[:, named] if sum(named) == 1 else labels
        return labels.map(_as_label)


def _table_rows(grid: Grid) -> list[list[str]]:
    """Drop titles, comments and empty columns."""
    full = np.flatnonzero((grid.cells[:, 1:] != "").any(axis=1))
    if not full.size:
        raise InputError("it has one column; give two, the id and then its label.")
    cells = grid.cells[~np.strings.startswith(grid.cells[:, 0], "# ")]
    rows = cells[:, (cells != "").any(axis=0)].tolist()
    while len(rows) > 1 and not any(rows[0][1:]) and (" " in rows[0][0] or heads_ids(rows[1][0])):
        del rows[0]
    if not rows or len(rows[0]) < 2:
        raise InputError("it has no labels; give two columns, the id and then its label.")
    last_used = np.array([bool(row[-1]) for row in rows])
    if len(rows[0]) > 2 and not last_used[0] and last_used.mean() < 0.5:
        raise InputError(
            f"the row of {listed([rows[last_used.argmax()][0]])} has more cells than the first "
            "row; remove the extra cell, or quote any name that contains the delimiter."
        )
    return rows


def _split_header(rows: list[list[str]], ids: set[str]) -> tuple[list[str], list[list[str]]]:
    for place, row in enumerate(rows[:20]):
        if row[0] in ids:
            break
        if heads_ids(row[0]) and row[-1]:
            return row, [other for other in rows[place + 1 :] if other != row]
    first, rest = rows[0], rows[1:]
    if first[0] not in ids:
        if not first[-1] and any(row[-1] for row in rest):  # R's write.table
            return ["", *first[:-1]], rest
        unique_label = first[1] not in {row[1] for row in rest}
        numbered = not is_number(first[1]) and all(is_number(row[1]) for row in rest[:20])
        if unique_label and (ids or numbered or _LABEL_HEADING.fullmatch(plain(first[1]))):
            return first, rest
    return ["", *(f"column {at + 1}" for at in range(1, len(first)))], rows


def _as_label(cell: str) -> str | float:
    """A column of whole numbers with a gap in it is saved by pandas as 1.0, 2.0."""
    return np.nan if cell in _NO_LABEL else re.sub(r"^(-?\d+)[.,]0+$", r"\1", cell)
