"""The genetic operators that MOKGA and FGKA share. A chromosome is a label per object."""

import numpy as np
from numba import njit

from clustval.arrays import Floats, Labels
from clustval.centroids import find_centroids, nearest_centres, squared_distances, squared_residuals


def random_chromosome(rng: np.random.Generator, n: int, k: int) -> Labels:
    """Put one random object in each cluster, and the rest anywhere."""
    labels = rng.integers(k, size=n)
    labels[rng.choice(n, k, replace=False)] = np.arange(k)
    return labels


def cross(rng: np.random.Generator, parents: Labels, rate: float) -> Labels:
    """Swap the tails of successive pairs of parents, each pair with probability `rate`."""
    children, pairs, n = parents.copy(), len(parents) // 2, parents.shape[1]
    cuts = np.where(rng.random(pairs) < rate, rng.integers(1, n, pairs), n)
    tails = np.arange(n) >= cuts[:, None]
    first, second = parents[0 : 2 * pairs : 2], parents[1 : 2 * pairs : 2]
    children[0 : 2 * pairs : 2] = np.where(tails, second, first)
    children[1 : 2 * pairs : 2] = np.where(tails, first, second)
    return children


def mutate(
    rng: np.random.Generator, X: Floats, population: Labels, rate: float, least_k: int = 1
) -> None:
    """Relabel each object with probability `rate`, in place, favouring near clusters."""
    chosen = rng.choice(population.size, rng.binomial(population.size, rate), replace=False)
    members, objects = np.divmod(np.sort(chosen), len(X))
    _relabel(X, population, members, objects, rng.random(len(chosen)), least_k)


@njit(cache=True, nogil=True)
def _relabel(
    X: Floats, population: Labels, members: Labels, objects: Labels, draws: Floats, least_k: int
) -> None:
    centres, sizes = find_centroids(X, population[0], max(population[0].max() + 1, least_k))
    for i in range(len(members)):
        labels = population[members[i]]
        if i == 0 or members[i] != members[i - 1]:
            centres, sizes = find_centroids(X, labels, max(labels.max() + 1, least_k))
        distances = np.sqrt(squared_distances(X[objects[i] : objects[i] + 1], centres)[0])
        distances *= sizes > 0
        odds = (1.5 * distances.max() - distances + 0.5).cumsum()
        labels[objects[i]] = (odds < draws[i] * odds[-1]).sum()


@njit(cache=True, nogil=True)
def kmeans_step(X: Floats, population: Labels) -> None:
    """Move every object to its nearest centroid, in place."""
    for labels in population:
        centres, sizes = find_centroids(X, labels, labels.max() + 1)
        occupied = np.flatnonzero(sizes)
        for i, nearest in enumerate(nearest_centres(X, centres[occupied])):
            labels[i] = occupied[nearest]


@njit(cache=True, nogil=True)
def close_gaps(population: Labels) -> None:
    """Renumber each chromosome's clusters, in place, so that none is empty."""
    for labels in population:
        numbers = (np.bincount(labels) > 0).cumsum() - 1
        for i in range(len(labels)):
            labels[i] = numbers[labels[i]]


@njit(cache=True, nogil=True)
def objectives(X: Floats, population: Labels) -> tuple[Floats, Labels]:
    """Give each chromosome's total within-cluster variation, and its number of clusters."""
    twcv, ks = np.empty(len(population)), np.empty(len(population), np.int64)
    for member, labels in enumerate(population):
        centres, sizes = find_centroids(X, labels, labels.max() + 1)
        twcv[member], ks[member] = squared_residuals(X, labels, centres).sum(), (sizes > 0).sum()
    return twcv, ks
