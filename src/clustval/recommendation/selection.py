"""Pick the objects to fit, whatever their order: few repeats, no outliers, and not too many."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from clustval.arrays import Floats, Labels
from clustval.centroids import nearest_centres, squared_residuals

MOST_FITTED = {"genes": 6000, "samples": 1200}
_FEWEST_DISTINCT = 30
_CROWD = 20
_MOST_REPLICATED = 6
_REPEAT = 0.05  # of the usual distance to the nearest neighbour
_OUTLIER = 1.5  # times the usual distance between any two samples
_WILD = 1.5  # times the third widest range of a gene
_BLOCK = 1000


@dataclass(frozen=True, eq=False)
class Selection:
    """`fitted` and `outliers` are places among the rows."""

    fitted: Labels
    outliers: Labels
    notes: tuple[str, ...]


def select(rows: Floats, objects: str, rng: Generator, ranges: Floats | None = None) -> Selection:
    """Genes come standardised, with their `ranges` before that. Only samples count as outliers."""
    usual = np.arange(len(rows)) if ranges is None else np.flatnonzero(~_wild(ranges))
    places, crowded = _in_fixed_order(rows[usual])
    fitted, kept, notes = usual[places], usual[crowded], []
    if len(fitted) > MOST_FITTED[objects]:
        fitted = rng.permutation(fitted)[: MOST_FITTED[objects]]
        notes.append(
            f"The clusters were fitted to a seeded subsample of {len(fitted):,} {objects}, "
            f"and all {len(rows):,} were then assigned."
        )
    gaps, to_earlier = _neighbour_gaps(rows[fitted])
    fitted = fitted[(to_earlier >= _REPEAT * np.median(gaps)) | np.isin(fitted, kept)]
    outliers = _remote(rows, fitted) if objects == "samples" else fitted[:0]
    if outliers.size:
        notes.append(f"{outliers.size} sample(s) far from all others were left out of the fit.")
    return Selection(fitted[~np.isin(fitted, outliers)], outliers, tuple(notes))


def _wild(ranges: Floats) -> np.ndarray:
    """Mark the one or two genes, if any, whose range is far beyond that of all the others."""
    return (len(ranges) > _FEWEST_DISTINCT) & (ranges > _WILD * np.sort(ranges)[-3:][0])


def _in_fixed_order(rows: Floats) -> tuple[Labels, np.ndarray]:
    """Sort by keys that ignore the order of rows and columns, and mark the repeats that stay.

    Repeats count once, unless they are a crowd or little else is left: then they are clusters.
    """
    _, first, kind, copies = np.unique(
        rows.round(12), return_index=True, return_inverse=True, return_counts=True, axis=0
    )
    only_repeats = len(first) < min(_FEWEST_DISTINCT, len(rows) / 2) or (
        len(first) <= _MOST_REPLICATED and copies.min() > 1
    )
    crowded = (copies[kind] >= max(_CROWD, len(rows) / 10)) | only_repeats
    places = np.union1d(first, np.flatnonzero(crowded))
    chosen = rows[places]
    keys = chosen @ (chosen**2).mean(axis=0), (chosen**2 * chosen).sum(axis=1)
    return places[np.lexsort(np.round(keys, 9))], crowded


def _neighbour_gaps(rows: Floats) -> tuple[Floats, Floats]:
    """Give each row's distance to the nearest other row, and to the nearest earlier one."""
    squares = (rows**2).sum(axis=1)
    to_earlier, to_later = np.full((2, len(rows)), np.inf)
    for start in range(0, len(rows), _BLOCK):
        stop = min(start + _BLOCK, len(rows))
        block = squares[start:stop, None] + squares[:stop] - 2 * rows[start:stop] @ rows[:stop].T
        block[:, start:][np.triu_indices(stop - start)] = np.inf
        to_earlier[start:stop] = block.min(axis=1)
        to_later[:stop] = np.minimum(to_later[:stop], block.min(axis=0))
    gaps = np.sqrt(np.maximum([np.minimum(to_earlier, to_later), to_earlier], 0))
    gaps[gaps < 1e-6 * np.sqrt(np.median(squares))] = 0  # rounding error of the products
    return gaps[0], gaps[1]


def _remote(rows: Floats, fitted: Labels) -> Labels:
    """Give the places of the rows, fitted or not, that are far from the fitted rest."""
    if len(fitted) <= 5:
        return fitted[:0]
    gaps = _neighbour_gaps(rows[fitted])[0]
    radius = np.linalg.norm(rows[fitted] - np.median(rows[fitted], axis=0), axis=1)
    limit = _OUTLIER * max(np.sqrt(2) * np.median(radius), np.quantile(gaps, 0.75), 1e-9)
    rest = rows[fitted[gaps <= limit]]
    return np.flatnonzero(squared_residuals(rows, nearest_centres(rows, rest), rest) > limit**2)
