"""The generalised parametric validity index (Fa and Nandi 2014)."""

from math import ceil

import numpy as np
from numba import njit

from clustval.arrays import Floats, Labels
from clustval.centroids import find_centroids, squared_residuals
from clustval.indices.partition import Batch, Partition, UndefinedError
from clustval.indices.table import index

_IDENTICAL = 1e-15  # 1 - r cannot be told from 0 below this


@index("GPV", best="max")
def gpv(part: Partition) -> float:
    """Sum, over the cores of all clusters, of near-outside over far-inside dissimilarity."""
    total = part.summary(_totals)
    if np.isnan(total):
        raise UndefinedError("a cluster's profiles are all identical in shape")
    return total


def _totals(batch: Batch) -> list[float]:
    assert batch.alpha is not None and batch.beta is not None
    distances, labels, beta = batch.geometry.correlation, batch.labels, batch.beta
    weights = np.array([core_weights(distances.points, row, batch.alpha) for row in labels])

    def work(rows: Labels, strip: Floats) -> Floats:
        return _sum_ratios(rows, strip, strip.argsort(axis=1), labels, weights, sizes, beta)

    sizes = np.array([part.sizes[part.labels] for part in batch.partitions])
    strips = distances.map_rows(work, np.flatnonzero(weights.any(axis=0)))
    return list(sum(strips, np.zeros(len(labels))))


def core_weights(unit_rows: Floats, labels: Labels, alpha: float) -> Floats:
    """Weigh each object 1 in its cluster's core and 0 outside; those tied at the edge share."""
    # Summed dissimilarity to a cluster rises with the distance from its centroid of unit rows.
    centroids, sizes = find_centroids(unit_rows, labels, int(labels.max()) + 1)
    remoteness = squared_residuals(unit_rows, labels, centroids)
    places = np.array([share_of(alpha, size) for size in sizes])
    rising = remoteness.argsort()
    by_cluster = rising[
        labels[rising].astype(np.min_scalar_type(len(sizes))).argsort(kind="stable")
    ]
    edge = remoteness[by_cluster[sizes.cumsum() - sizes + places - 1]][labels]
    tied = np.abs(remoteness - edge) <= 1e-9 * edge + 1e-20
    inside = (remoteness < edge) & ~tied
    shares = (places - np.bincount(labels, inside)) / np.bincount(labels, tied)
    return inside + tied * np.where(sizes > 1, shares, 0)[labels]


@njit(cache=True, nogil=True)
def share_of(fraction: float, count: int) -> int:
    """Round up exactly: 0.55 of 100 is 55, though floating point says 55.00000000000001."""
    return max(1, ceil(fraction * count * (1 - 1e-13)))


@njit(cache=True, nogil=True)
def _sum_ratios(
    rows: Labels,
    strip: Floats,
    orders: Labels,
    labels: Labels,
    weights: Floats,
    sizes: Labels,
    beta: float,
) -> Floats:
    n = strip.shape[1]
    totals, rising = np.zeros(len(labels)), np.empty(n)
    for i, row in enumerate(rows):
        order = orders[i].view(np.uint64)  # unsigned, to spare a test for negative indices
        for j in range(n):
            rising[j] = strip[i, order[j]]
        for part in range(len(labels)):
            if weights[part, row] == 0:
                continue
            clusters, own, size = labels[part], labels[part, row], sizes[part, row]
            n_inside, n_outside = min(share_of(beta, size), size - 1), share_of(beta, n - size)
            # Both scans are free of branches, since membership is hard to predict.
            inside, found, j = 0.0, 0, n
            while found < n_inside:
                j -= 1
                hit = clusters[order[np.uint64(j)]] == own
                inside += hit * rising[np.uint64(j)]
                found += hit
            outside, found, j = 0.0, 0, 0
            while found < n_outside:
                hit = clusters[order[np.uint64(j)]] != own
                outside += hit * rising[np.uint64(j)]
                found += hit
                j += 1
            if inside / n_inside < _IDENTICAL:
                totals[part] = np.nan
            else:
                totals[part] += weights[part, row] * (outside / n_outside) / (inside / n_inside)
    return totals
