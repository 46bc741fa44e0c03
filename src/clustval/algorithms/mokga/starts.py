"""What the refined MOKGA adds to the published one: good starts, and descent to an optimum."""

import numpy as np

from clustval.algorithms.kmeans import refine
from clustval.algorithms.mokga import operators
from clustval.arrays import Floats, Labels
from clustval.centroids import find_centroids, squared_distances

_LEAST_STARTS = 32


def descend(X: Floats, labels: Labels) -> Labels:
    """Run K-means from these labels until no single move helps."""
    return refine(X, find_centroids(X, labels, int(labels.max()) + 1)[0])


def seeded_population(rng: np.random.Generator, X: Floats, ks: list[int], size: int) -> Labels:
    """Make `size` or more local optima, each from the best so far with one centre drawn anew."""
    members = []
    best = X[:0]
    for k in ks:
        lowest, kept = np.inf, best
        for _ in range(max(_LEAST_STARTS, -(-size // len(ks)))):
            labels = refine(X, _add_centres(rng, X, kept, k))
            members.append(labels)
            twcv = operators.objectives(X, labels[None])[0][0]
            if twcv < lowest:
                lowest, best = twcv, find_centroids(X, labels, k)[0]
            kept = best[rng.permutation(k)[: k - rng.integers(1, 3)]]
    population = np.array(members)
    operators.close_gaps(population)
    return population


def _add_centres(rng: np.random.Generator, X: Floats, centres: Floats, k: int) -> Floats:
    """Draw centres until there are k, as greedy k-means++ does (Arthur and Vassilvitskii 2007)."""
    if len(centres) == 0:
        centres = X[rng.integers(len(X), size=1)]
    nearest = squared_distances(X, centres).min(axis=1)
    while len(centres) < k:
        odds = nearest.cumsum()
        drawn = odds.searchsorted(rng.random(3) * odds[-1])
        outcomes = np.minimum(squared_distances(X[drawn], X), nearest)
        choice = outcomes.sum(axis=1).argmin()
        centres, nearest = np.vstack([centres, X[drawn[choice]]]), outcomes[choice]
    return centres
