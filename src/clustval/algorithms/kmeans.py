"""K-means: batch steps, then single moves (Lloyd 1982; Hartigan 1975)."""

import numpy as np
from numba import njit

from clustval.algorithms.kaufman import kaufman_seeds
from clustval.arrays import Floats, Labels
from clustval.centroids import find_centroids, nearest_centres
from clustval.distances import squared_distance
from clustval.geometry import Geometry

_MOST_BATCH_STEPS = 100
_MOST_PASSES = 1000


def kmeans(geometry: Geometry, ks: list[int], seed: int) -> dict[int, Labels]:
    """Partition at each K from the Kaufman start, which needs no random seed."""
    X = geometry.euclidean.centred
    return {k: refine(X, X[kaufman_seeds(geometry, k)]) for k in ks}


@njit(cache=True, nogil=True)
def refine(X: Floats, centres: Floats) -> Labels:
    """Descend from these centres until no single move lowers the sum of squares."""
    k = len(centres)
    labels = nearest_centres(X, centres)
    for _ in range(_MOST_BATCH_STEPS):
        centres, sizes = find_centroids(X, labels, k)
        if sizes.min() == 0:
            break  # moving into an empty cluster always pays, so the single moves refill it
        previous, labels = labels, nearest_centres(X, centres)
        if (previous == labels).all():
            break
    move_singly(X, labels, k)
    return labels


@njit(cache=True, nogil=True)
def move_singly(X: Floats, labels: Labels, k: int) -> None:
    """Move one object at a time, in place, while that lowers the sum of squares."""
    centres, sizes = find_centroids(X, labels, k)
    for _ in range(_MOST_PASSES):
        # The movers go in order of gain, not of rows, so that row order cannot matter.
        gains = np.empty(len(X))
        for i in range(len(X)):
            gains[i] = _best_move(X[i], labels[i], centres, sizes)[1]
        if gains.max() <= 0:
            return
        while gains.max() > 0:
            i = int(gains.argmax())
            gains[i] = 0
            source = labels[i]
            target, gain = _best_move(X[i], source, centres, sizes)
            if gain > 0:
                labels[i] = target
                sizes[source] -= 1
                sizes[target] += 1
                for j in range(X.shape[1]):
                    centres[source, j] -= (X[i, j] - centres[source, j]) / sizes[source]
                    centres[target, j] += (X[i, j] - centres[target, j]) / sizes[target]


@njit(cache=True, nogil=True)
def _best_move(x: Floats, source: int, centres: Floats, sizes: Labels) -> tuple[int, float]:
    if sizes[source] == 1:
        return source, 0.0
    saving = sizes[source] / (sizes[source] - 1) * squared_distance(x, centres[source])
    # The margin keeps rounding from moving an object to and fro.
    target, cheapest = source, saving * (1 - 1e-12)
    for cluster in range(len(centres)):
        if cluster != source:
            cost = sizes[cluster] / (sizes[cluster] + 1) * squared_distance(x, centres[cluster])
            if cost < cheapest:
                target, cheapest = cluster, cost
    return target, 0.0 if target == source else saving - cheapest
