"""Halkidi's two indices, which share one measure of scatter."""

import numpy as np
from numba import njit

from clustval.arrays import Floats, Labels
from clustval.distances import squared_distance
from clustval.indices.partition import Batch, Partition, UndefinedError
from clustval.indices.table import index


@index("SD", best="min", needs_sweep=True, scale_free=False)
def sd(part: Partition) -> float:
    """Scatter, weighted by the largest K's separation, plus separation (Halkidi et al. 2000)."""
    separation = _separation(part)
    candidates = [other for other in part.sweep if other.candidate and 1 < other.k < other.n]
    for finest in sorted(candidates, key=lambda other: (-other.k, other.within)):
        try:
            weight = _separation(finest)
        except UndefinedError:
            continue  # one degenerate partition must not undo the sweep
        break
    return weight * _scatter(part) + separation


@index("S_Dbw", best="min")
def s_dbw(part: Partition) -> float:
    """Scatter plus the density between clusters; 0 up (Halkidi and Vazirgiannis 2001)."""
    part.require_spread()
    squared_radius = part.summary(_variance_norms).sum() / part.k**2
    at_centre, at_midpoint = _densities(
        part.X, part.labels, part.centroids, part.gaps, part.squared_residuals, squared_radius
    )
    centres = np.diag(at_centre)[:, None] + at_centre.T  # [k, q]: both clusters' objects near c_k
    peaks = np.maximum(centres, centres.T)
    ratios = (at_midpoint + at_midpoint.T) / np.where(peaks > 0, peaks, np.inf)
    return _scatter(part) + ratios.sum() / (part.k * (part.k - 1))


def _separation(part: Partition) -> float:
    return part.gaps.max() / part.distinct_gaps.min() * (1 / part.gaps.sum(axis=1)).sum()


def _scatter(part: Partition) -> float:
    overall = part.batch.geometry.keep("variance", lambda: np.linalg.norm(part.X.var(axis=0)))
    return part.summary(_variance_norms).sum() / part.k / overall


def _variance_norms(batch: Batch) -> list[Floats]:
    return [
        np.linalg.norm(_squares_by_feature(part.X, part.labels, part.centroids), axis=1)
        / part.sizes
        for part in batch.partitions
    ]


@njit(cache=True, nogil=True)
def _squares_by_feature(X: Floats, labels: Labels, centroids: Floats) -> Floats:
    squares = np.zeros(centroids.shape)
    for i in range(len(X)):
        total, centroid, row = squares[labels[i]], centroids[labels[i]], X[i]
        for j in range(len(row)):
            total[j] += (row[j] - centroid[j]) ** 2
    return squares


@njit(cache=True, nogil=True)
def _densities(
    X: Floats, labels: Labels, centroids: Floats, gaps: Floats, residuals: Floats, reach: float
) -> tuple[Floats, Floats]:
    """Count, at [k, q], cluster k's objects near centroid q and near the midpoint of k and q."""
    at_centre, at_midpoint = np.zeros(gaps.shape), np.zeros(gaps.shape)
    for i in range(len(X)):
        own = labels[i]
        for other in range(len(centroids)):
            to_other = squared_distance(X[i], centroids[other])
            at_centre[own, other] += to_other <= reach
            if other != own:
                to_midpoint = (residuals[i] + to_other) / 2 - gaps[own, other] ** 2 / 4
                at_midpoint[own, other] += to_midpoint <= reach
    return at_centre, at_midpoint
