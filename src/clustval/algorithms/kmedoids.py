"""K-medoids by alternating updates, on squared Euclidean distances."""

import numpy as np

from clustval.algorithms.kaufman import kaufman_seeds
from clustval.arrays import Labels
from clustval.centroids import find_centroids, squared_distances, squared_residuals
from clustval.geometry import Geometry

_MOST_STEPS = 300


def kmedoids(geometry: Geometry, ks: list[int], seed: int) -> dict[int, Labels]:
    """Partition at each K from the Kaufman start, which needs no random seed."""
    return {k: _alternate(geometry, np.array(kaufman_seeds(geometry, k, squared=True))) for k in ks}


def _alternate(geometry: Geometry, medoids: Labels) -> Labels:
    X = geometry.points
    for _ in range(_MOST_STEPS):
        labels = squared_distances(X, X[medoids]).argmin(axis=1)
        # The member with the least summed squared distance is the one nearest the centroid.
        means, sizes = find_centroids(X, labels, len(medoids))
        residuals = squared_residuals(X, labels, means)
        central = np.lexsort((residuals, labels))[np.cumsum(sizes) - sizes]
        better = residuals[central] < residuals[medoids] * (1 - 1e-9)
        if not better.any():
            break
        medoids = np.where(better, central, medoids)
    return labels
