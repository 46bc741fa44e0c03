"""An expression matrix from a file: genes in rows, samples in columns."""

from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from clustval.errors import InputError
from clustval.read.columns import read_samples
from clustval.read.files import read_grids
from clustval.read.grid import MAX_ROWS, Grid, listed, naming
from clustval.read.layout import Layout, find_layout
from clustval.read.names import heads_values, looks_damaged
from clustval.read.numbers import is_number
from clustval.read.rows import keep_genes


@dataclass(frozen=True)
class Matrix:
    """The values, a symbol or description per gene if the file has one, and what was noticed."""

    values: pd.DataFrame
    descriptions: list[str] | None
    notes: list[str]


def read_expression(path: str | Path, sheet: str | None = None) -> pd.DataFrame:
    """Read a genes x samples matrix from CSV, TSV, Excel, GCT, RES, PCL, CDT or GEO files.

    Names are kept as text, repeats included; missing values are NaN. `.attrs["notes"]` says what
    was left out or looks wrong. Raises `InputError` where the file is ambiguous.
    """
    matrix = read_matrix(path, sheet)
    matrix.values.attrs["notes"] = matrix.notes
    return matrix.values


def read_matrix(path: str | Path, sheet: str | None = None, max_rows: int = MAX_ROWS) -> Matrix:
    """Read a matrix with its annotations."""
    with naming(path):
        grids = read_grids(path, sheet, max_rows)
        if len(grids) == 1:
            return _from_grid(grids[0])
        tables = [grid for grid in grids if _holds_numbers(grid)]
        if len(tables) != 1:
            sheets = listed([grid.sheet for grid in tables or grids], 10)
            raise InputError(f"it has several sheets ({sheets}); choose one with --sheet.")
        return _from_grid(tables[0])


def _holds_numbers(grid: Grid) -> bool:
    return sum(sum(map(is_number, row)) > 1 for row in grid.cells[:200, :200].tolist()) > 1


def _from_grid(grid: Grid) -> Matrix:
    layout = find_layout(grid)
    if grid.sheet:
        layout.notes.insert(0, f"Read the sheet {listed([grid.sheet])}.")
    if not grid.unicode:
        layout.notes.append(
            "The file is not Unicode, and was read as Western European text; "
            "if names look wrong, save it as UTF-8."
        )
    keep_genes(layout)
    _check_lengths(layout)
    values, samples, described_by = read_samples(layout)
    cells = layout.body.cells
    if layout.id_column is None:
        ids = [f"row {place + 1}" for place in range(len(cells))]
    else:
        ids = cells[:, layout.id_column].tolist()
    names = [layout.names[at] or f"column {at + 1}" for at in samples]
    frame = pd.DataFrame(values, pd.Index(ids, name="id"), names)
    if 2 * len(set(ids)) <= len(ids) and any(map(heads_values, names)):
        raise InputError(
            "it is in long form, with a row per gene and sample; "
            "pivot it to one row per gene and one column per sample."
        )
    notes = layout.notes + _name_notes(frame.index, "gene") + _name_notes(frame.columns, "sample")
    return Matrix(frame, None if described_by is None else cells[:, described_by].tolist(), notes)


def _check_lengths(layout: Layout) -> None:
    """A row with a cell too many or too few has its values under the wrong samples."""
    body = layout.body
    named = max((at for at, name in enumerate(layout.names) if name), default=0) + 1
    beyond = (body.cells[:, named:] != "").any(axis=1)
    if body.delimiter and beyond.any() and layout.form != "RES" and beyond.mean() <= 0.5:
        raise InputError(
            f"line {body.lines[beyond.argmax()]} has more cells than the header's {named}; "
            "remove the extra cell, or quote any name that contains the delimiter."
        )
    short = body.lengths < named
    if body.delimiter == " " and short.any():
        raise InputError(
            f"line {body.lines[short.argmax()]} has fewer cells than the header's {named}; "
            "write NA for missing values, or save the table as CSV."
        )
    if short.any():
        layout.notes.append(
            f"Rows that end early ({short.sum():,}, the first on line "
            f"{body.lines[short.argmax()]}) were read as missing their last values."
        )


def _name_notes(names: pd.Index, kind: str) -> list[str]:
    notes = []
    repeated = [name for name in names[names.duplicated()].unique() if name]
    if repeated:
        notes.append(f"Repeated {kind} names were all kept: {listed(repeated)}.")
    if blank := int((names == "").sum()):
        notes.append(f"Rows with no name were kept ({blank:,}).")
    damaged = [name for name in names if looks_damaged(name)]
    if damaged and kind == "gene":
        notes.append(
            f"Some gene names were probably damaged by a spreadsheet, which turns SEPT2 into "
            f"2-Sep; they were kept as they are: {listed(damaged)}."
        )
    return notes
