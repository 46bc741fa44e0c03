"""Known classes, or partitions made elsewhere: a label for each id."""

import re
import unicodedata
from collections.abc import Collection
from itertools import pairwise, takewhile
from pathlib import Path

import numpy as np
import pandas as pd

from clustval.errors import InputError
from clustval.read.files import read_grids
from clustval.read.grid import Grid, listed, naming
from clustval.read.names import heads_ids, plain
from clustval.read.numbers import is_number

_LABEL_HEADING = re.compile(r"(true|known)?(label|cluster|class|group|truth)(s|es|id)?")
_TRUTH_HEADING = re.compile(r"labels?|truth|(true|known).+")
_NOT_PARTITIONS = ("membership", "nearest", "reason", "description", "symbol")
_MOST_PARTITIONS = 2000
_NO_LABEL = ("", "NA", "N/A", "#N/A", "NaN", "nan", "null", "NULL", "<NA>")


def read_labels(path: str | Path, ids: Collection[str] = ()) -> pd.Series:
    """Read a table of ids and labels, as text; a missing label is NaN.

    Among several columns, the one named label, cluster, class or group is taken. The `ids` that
    are expected, if given, settle whether the first row is a header.
    """
    table = _read_columns(path, ids)
    for heading in (_TRUTH_HEADING, _LABEL_HEADING):
        named = [bool(heading.fullmatch(plain(name))) for name in table]
        table = table.loc[:, named] if sum(named) == 1 else table
    if table.shape[1] > 1:
        with naming(path):
            raise InputError(
                f"it has several columns of labels ({listed(list(table))}); "
                "name the right one 'label', or delete the others."
            )
    return _checked(path, table).iloc[:, 0]


def read_partitions(path: str | Path, ids: Collection[str] = ()) -> pd.DataFrame:
    """Read a table of ids with one or more columns of labels, and perhaps of other things."""
    table = _read_columns(path, ids)
    useful = [_may_be_partition(name, column) for name, column in table.items()]
    return _checked(path, table.loc[:, useful] if any(useful) else table)


def _may_be_partition(name: object, column: pd.Series) -> bool:
    fractions = column.dropna().str.fullmatch(r"-?\d*[.,]\d+(e-\d+)?").sum() > len(column) / 4
    names = column.nunique() > max(50, len(column) / 2)
    return not (fractions or names or plain(str(name)) in _NOT_PARTITIONS or column.isna().all())


def _checked(path: str | Path, labels: pd.DataFrame) -> pd.DataFrame:
    with naming(path):
        for _, column in labels.items():
            _refuse_near_twins(column.dropna().unique().tolist())
    return labels


def _read_columns(path: str | Path, ids: Collection[str]) -> pd.DataFrame:
    with naming(path):
        grids = read_grids(path)
        tables = [grid for grid in grids if min(grid.cells.shape) > 1] or grids[:1]
        if len(tables) > 1:
            raise InputError("it has several sheets; save the labels in a file of their own.")
        rows = _table_rows(tables[0])
        names, rows = _split_header(_ids_first(rows, set(ids)), set(ids))
        if not rows:
            raise InputError("it has a header but no labels; check that it is complete.")
        table = pd.DataFrame(rows, columns=names, dtype=object)
        labels = table.iloc[:, 1:].set_axis(pd.Index(table.iloc[:, 0].tolist(), name="id"))
        labels = labels.apply(lambda column: column.map({c: _as_label(c) for c in set(column)}))
        return labels.astype(object)


def _table_rows(grid: Grid) -> list[list[str]]:
    """Drop titles, comments and empty columns."""
    if len(grid.cells) == 3 and grid.cells[1, 0].startswith("#"):
        raise InputError("a CLS file names no samples; give two columns, the id and its label.")
    full = np.flatnonzero((grid.cells[:, 1:] != "").any(axis=1))
    if not full.size:
        raise InputError("it has one column; give two, the id and then its label.")
    if grid.cells.shape[1] > _MOST_PARTITIONS:
        raise InputError(f"it has over {_MOST_PARTITIONS:,} columns; give a row per id.")
    cells = grid.cells[~np.strings.startswith(grid.cells[:, 0], "# ")]
    rows = cells[:, (cells != "").any(axis=0)].tolist()
    titles = takewhile(
        lambda pair: not any(pair[0][1:]) and (" " in pair[0][0] or heads_ids(pair[1][0])),
        pairwise(rows),
    )
    rows = rows[len(list(titles)) :]
    if not rows or len(rows[0]) < 2:
        raise InputError("it has no labels; give two columns, the id and then its label.")
    last_used = np.array([bool(row[-1]) for row in rows])
    if len(rows[0]) > 2 and not last_used[0] and last_used.mean() < 0.5:
        raise InputError(
            f"the row of {listed([rows[last_used.argmax()][0]])} has more cells than the first "
            "row; remove the extra cell, or quote any name that contains the delimiter."
        )
    return rows


def _ids_first(rows: list[list[str]], ids: set[str]) -> list[list[str]]:
    """Move the ids to the front, from behind a row counter or behind the labels."""
    columns = list(zip(*rows[:1000], strict=True))
    found = [len(ids.intersection(column)) for column in columns]
    headed = [bool(column[0]) and heads_ids(column[0]) for column in columns]
    if max(found) > 1:
        place = int(np.argmax(found))
    elif any(headed) and not headed[0] and rows[0][-1] and (rows[0][0] or len(columns) > 2):
        place = headed.index(True)
    else:
        return rows
    counted = place > 0 and not rows[0][0]
    return [[row[place], *row[int(counted) : place], *row[place + 1 :]] for row in rows]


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
    """Pandas saves the label 1 as 1.0 if the column has a gap, and NumPy as 1.000e+00."""
    label = unicodedata.normalize("NFKC", cell).replace("\N{MINUS SIGN}", "-")
    if re.fullmatch(r"-?[0-9]{1,9}([.,]0+|(\.[0-9]+)?[eE]\+0?[0-9])", label):
        return f"{float(label.replace(',', '.')):.15g}"
    return np.nan if label in _NO_LABEL else label


def _refuse_near_twins(labels: list[str]) -> None:
    """'AML' and 'aml' are more likely a slip than two classes."""
    seen: dict[str, str] = {}
    for label in labels:
        twin = seen.setdefault(label.casefold().rstrip("."), label)
        if twin != label and len(label) > 1:
            raise InputError(
                f"the labels {listed([twin, label])} are nearly alike; "
                "make them the same, or clearly different."
            )
