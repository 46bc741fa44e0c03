"""Turn a matrix into few coordinates, and pick the objects to fit, whatever their order."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from clustval.arrays import Floats, Labels, standardise_rows
from clustval.errors import InputError
from clustval.recommendation.angles import unit_rows

MOST_FITTED = {"genes": 6000, "samples": 1200}
_MOST_GENE_AXES = 50
_MOST_SAMPLE_AXES = 20
_WIDE = 200  # columns from which each sample's own noise outweighs its signal
_FEWEST_DISTINCT = 30
_REPEAT = 0.05  # of the usual distance to the nearest neighbour
_OUTLIER = 1.5  # times the usual distance between any two samples
_BLOCK = 1000


@dataclass(frozen=True, eq=False)
class Embedding:
    """`points`, and their unit `directions`, have a row for every object.

    `fitted` and `outliers` index them. For genes, `columns` has the direction of each column.
    """

    points: Floats
    directions: Floats
    columns: Floats
    fitted: Labels
    outliers: Labels
    notes: tuple[str, ...]

    @property
    def distinct(self) -> int:
        """The number of fitted points that differ."""
        return len(np.unique(self.points[self.fitted].round(9), axis=0))


def embed(matrix: Floats, objects: str, rng: Generator) -> Embedding:
    """Give genes as unit rows, and samples as denoised principal scores."""
    if objects == "genes" and matrix.shape[1] < 3:
        raise InputError(
            f"Profiles of {matrix.shape[1]} value(s) have no shape to compare; give three or more "
            "columns, or cluster the values as they are with objects='samples'."
        )
    rows = standardise_rows(matrix) if objects == "genes" else _centre_samples(matrix)
    fitted, notes = _distinct_in_fixed_order(rows), []
    if len(fitted) > MOST_FITTED[objects]:
        fitted = rng.permutation(fitted)[: MOST_FITTED[objects]]
        notes.append(
            f"The clusters were fitted to a seeded subsample of {len(fitted):,} {objects}, "
            f"and all {len(rows):,} were then assigned."
        )
    gaps, to_earlier = _neighbour_gaps(rows[fitted])
    kept = to_earlier >= _REPEAT * np.median(gaps)
    fitted, outliers = fitted[kept], fitted[:0]
    if objects == "genes":
        points, columns = _gene_points(rows, fitted)
        return Embedding(points, points, columns, fitted, outliers, tuple(notes))
    remote = _remote(rows[fitted])
    fitted, outliers = fitted[~remote], fitted[remote]
    if remote.any():
        notes.append(f"{remote.sum()} sample(s) far from all others were left out of the fit.")
    points = _sample_points(rows, fitted)
    directions = _onto_sphere(points, fitted)
    columns = np.empty((0, directions.shape[1]))
    return Embedding(points, directions, columns, fitted, outliers, tuple(notes))


def _onto_sphere(points: Floats, fitted: Labels) -> Floats:
    """Turn samples into directions, as seen from a point above their centre."""
    leading = points[:, : np.clip(len(fitted) // 4, 2, 12)]
    height = 1.5 * np.sqrt((leading[fitted] ** 2).sum(axis=1).mean()) or 1.0
    return unit_rows(np.column_stack([leading, np.full(len(leading), height)]))


def _centre_samples(matrix: Floats) -> Floats:
    rows = matrix - np.median(np.unique(matrix, axis=0), axis=0)
    rows /= np.abs(rows).max() or 1.0
    # An array's overall brightness says nothing about its class.
    return rows - rows.mean(axis=1, keepdims=True) if rows.shape[1] >= _WIDE else rows


def _distinct_in_fixed_order(rows: Floats) -> Labels:
    """Sort by keys that ignore the order of rows and columns. Repeats count once, unless that
    would leave next to nothing: then they are the clusters."""
    distinct = np.unique(rows.round(12), axis=0, return_index=True)[1]
    if len(distinct) < min(_FEWEST_DISTINCT, len(rows) / 2):
        distinct = np.arange(len(rows))
    chosen = rows[distinct]
    keys = chosen @ (chosen**2).mean(axis=0), (chosen**2 * chosen).sum(axis=1)
    return distinct[np.lexsort(np.round(keys, 9))]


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


def _remote(rows: Floats) -> np.ndarray:
    gaps = _neighbour_gaps(rows)[0]
    radius = np.linalg.norm(rows - np.median(rows, axis=0), axis=1)
    usual = max(np.sqrt(2) * np.median(radius), np.quantile(gaps, 0.75))
    return (gaps > _OUTLIER * usual) & (len(rows) > 5)


def _gene_points(rows: Floats, fitted: Labels) -> tuple[Floats, Floats]:
    _, spread, axes = np.linalg.svd(rows[fitted], full_matrices=False)
    rank = min((spread > 1e-6 * spread[0]).sum(), _MOST_GENE_AXES, len(fitted) // 2)
    columns = axes[: max(rank, 2)].T
    points = rows @ columns
    points[~points.any(axis=1), -1] = 1  # at right angles to every axis that was kept
    return unit_rows(points), columns


def _sample_points(rows: Floats, fitted: Labels) -> Floats:
    wide = rows.shape[1] >= _WIDE
    if wide and len(fitted) > 5:
        # One wild value says nothing about groups: each gene's extremes get the next value.
        rows = rows.clip(*np.sort(rows[fitted], axis=0)[[1, -2]])
    rows = rows - rows[fitted].mean(axis=0)
    if wide:
        rows *= _bimodality(rows[fitted])
    products = rows[fitted] @ rows[fitted].T
    if wide and len(fitted) > 3:
        # A sample's product with itself holds all its noise, so that poor arrays would each get
        # an axis. Its largest product with another sample stands in for it.
        np.fill_diagonal(products, -np.inf)
        np.fill_diagonal(products, products.max(axis=1))
        products -= products.mean(axis=0)
        products -= products.mean(axis=1, keepdims=True)
    variances, axes = np.linalg.eigh(products)
    count = min((variances > 1e-10 * variances[-1]).sum(), _MOST_SAMPLE_AXES, len(fitted) // 2)
    if count == 0:
        return np.zeros((len(rows), 1))
    spread, axes = np.sqrt(variances[::-1][:count]), axes[:, ::-1][:, :count]
    axes = axes * np.where((axes**3).sum(axis=0) < 0, -1, 1)
    points = rows @ (rows[fitted].T @ axes / spread)
    points[fitted] = axes * spread
    return points


def _bimodality(centred: Floats) -> Floats:
    """Sarle's coefficient of each column: 1/3 if it is Gaussian, 1 if it has two levels."""
    z = centred / np.maximum(centred.std(axis=0), 1e-12)
    squares = z * z
    return ((squares * z).mean(axis=0) ** 2 + 1) / np.maximum((squares * squares).mean(axis=0), 1)
