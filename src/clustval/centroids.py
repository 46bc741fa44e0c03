"""Sums over the members of each cluster."""

import numpy as np
from numba import njit

from clustval.arrays import Floats, Labels
from clustval.distances import squared_distance


@njit(cache=True, nogil=True)
def find_centroids(X: Floats, labels: Labels, k: int) -> tuple[Floats, Labels]:
    """Give the mean and size of clusters 0 to k - 1; an empty one sits at the first object."""
    means = np.zeros((k, X.shape[1]))
    sizes = np.zeros(k, np.int64)
    origin = X[0]  # sums of differences keep their digits when the data have a large offset
    for i in range(len(X)):
        mean, row = means[labels[i]], X[i]
        sizes[labels[i]] += 1
        for feature in range(len(row)):
            mean[feature] += row[feature] - origin[feature]
    for cluster in range(k):
        for feature in range(len(origin)):
            shift = means[cluster, feature] / max(sizes[cluster], 1)
            means[cluster, feature] = origin[feature] + shift
    return means, sizes


@njit(cache=True, nogil=True)
def squared_residuals(X: Floats, labels: Labels, centres: Floats) -> Floats:
    """Give each object's squared distance to its own centre."""
    residuals = np.empty(len(X))
    for i in range(len(X)):
        residuals[i] = squared_distance(X[i], centres[labels[i]])
    return residuals


@njit(cache=True, nogil=True)
def squared_distances(A: Floats, B: Floats) -> Floats:
    """Give the squared distance from each row of A to each of B's few rows."""
    table = np.empty((len(A), len(B)))
    for i in range(len(A)):
        for j in range(len(B)):
            table[i, j] = squared_distance(A[i], B[j])
    return table


@njit(cache=True, nogil=True)
def nearest_centres(X: Floats, centres: Floats) -> Labels:
    """Give each object's nearest centre, by one matrix product; X should be centred."""
    products = centres @ X.T
    best = np.full(len(X), np.inf)
    labels = np.zeros(len(X), np.int64)
    for cluster in range(len(centres)):
        half_norm, row = 0.0, products[cluster]
        for value in centres[cluster]:
            half_norm += 0.5 * value * value
        for i in range(len(X)):
            cost = half_norm - row[i]
            labels[i] = cluster if cost < best[i] else labels[i]
            best[i] = cost if cost < best[i] else best[i]
    return labels
