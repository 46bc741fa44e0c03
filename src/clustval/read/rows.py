"""Tell a table's genes from the other rows that people and programs put among them."""

from collections import Counter
from itertools import takewhile

import numpy as np
import pandas as pd

from clustval.errors import InputError
from clustval.read.grid import listed
from clustval.read.layout import Layout, heads_numbers
from clustval.read.names import describes_samples, is_bookkeeping, is_summary
from clustval.read.numbers import is_number, is_word, parse_either_mark

_MOST_UNNAMED_SUMMARIES = 5


def keep_genes(layout: Layout) -> None:
    """Leave out sub-headings, comments, totals and programs' bookkeeping."""
    cells = layout.body.cells
    first = cells[:, 0].tolist()
    dropped = np.array([is_bookkeeping(name) for name in first], bool)
    dropped |= (cells[:, 1:] == np.array(layout.names[1:], "T")).all(axis=1) & (
        cells[:, 0] == layout.names[0]
    )
    alone = ~(cells[:, 1:] != "").any(axis=1)
    for place in np.flatnonzero(alone | np.strings.startswith(cells[:, 0], "#")).tolist():
        remark = first[place].startswith("#") or " " in first[place]
        dropped[place] |= remark and not any(map(is_number, cells[place, 1:].tolist()[-3:]))
    for place in np.flatnonzero(cells[:, layout.id_column or 0] == "").tolist():
        dropped[place] |= not any(map(is_number, cells[place]))
    _drop_head(layout, dropped)
    _drop_foot(layout, dropped)
    if dropped.all():
        raise InputError("it has no rows of numbers under its header; check that it is complete.")
    if dropped.any():
        names = [first[at] or f"line {layout.body.lines[at]}" for at in np.flatnonzero(dropped)]
        layout.notes.append(f"Left out rows that are not genes: {listed(names)}.")
        layout.body = layout.body.rows(~dropped)


def _drop_head(layout: Layout, dropped: np.ndarray) -> None:
    """Mark the rows above the first gene."""
    cells = layout.body.cells
    for place in np.flatnonzero(~dropped).tolist():
        if not (
            describes_samples(cells[place, 0])
            or _is_text(cells[place], layout)
            or (layout.id_column == 0 and _is_second_header(cells[place:]))
        ):
            break
        dropped[place] = True


def _drop_foot(layout: Layout, dropped: np.ndarray) -> None:
    """Mark the rows under the last gene."""
    cells = layout.body.cells
    ids, genes = cells[:, 0], ~dropped
    last = np.flatnonzero(genes)[::-1][:_MOST_UNNAMED_SUMMARIES].tolist()
    for place in reversed(list(takewhile(lambda at: not ids[at] or is_summary(ids[at]), last))):
        if layout.id_column == 0 and not ids[place]:
            above = cells[:place][genes[:place]]
            dropped[place] = len(above) > 2 and _summarises(cells[place], above)
        genes[place] = not (ids[place] or dropped[place])
    for place in np.flatnonzero(~dropped)[::-1].tolist():
        if not is_summary(cells[place, 0]):
            break
        dropped[place] = True


def _is_second_header(cells: np.ndarray) -> bool:
    """Tell whether the first row has no id, and holds times, doses or the like."""
    first, *below = cells[:11].tolist()
    genes = [row for row in below if row[0] and not describes_samples(row[0])]
    if first[0] or len(genes) < 3:
        return False
    # A gene's counts may rise too, but not in equal runs, and seldom over many samples.
    runs = Counter(filter(is_number, first)).values()
    return len(set(runs)) == 1 and sum(runs) > 4 and heads_numbers(first, genes)


@np.errstate(invalid="ignore", over="ignore")  # infinite values match nothing
def _summarises(row: np.ndarray, genes: np.ndarray) -> bool:
    """Tell whether a row is the sum or the mean of the genes."""
    numeric = np.vstack([genes, row])[:, [is_number(cell) for cell in row.tolist()]]
    table = pd.DataFrame(parse_either_mark(numeric))
    last, above = table.iloc[-1], table.iloc[:-1]
    # One very abundant gene would make the spread of counts a loose yardstick.
    rounding = 0.02 * np.minimum(above.std(), 2 * above.abs().mean())
    return len(last) > 2 and any(
        ((last - each).abs() < rounding + 1e-3 * each.abs()).all()
        for each in (above.sum(), above.mean())
    )


def _is_text(row: np.ndarray, layout: Layout) -> bool:
    """Tell whether a row has words, and no numbers, where the last rows have numbers."""
    tail = layout.body.cells[-3:, 1:200].T.tolist()
    cells = [cell for cell, end in zip(row[1:200], tail, strict=True) if any(map(is_number, end))]
    return 2 * sum(map(is_word, cells)) > len(cells) and not any(map(is_number, cells))
