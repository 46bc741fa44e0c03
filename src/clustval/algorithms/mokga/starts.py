"""What the refined MOKGA adds to the published one: good starts, and descent to an optimum."""

import numpy as np

from clustval.algorithms.kmeans import refine
from clustval.algorithms.mokga import operators
from clustval.arrays import Floats, Labels
from clustval.centroids import find_centroids, squared_distances

_GAIN = 1e-3  # of the TWCV; a K is left after a run of starts that gain less


def descend(X: Floats, labels: Labels) -> Labels:
    """Run K-means from these labels until no single move helps."""
    return refine(X, find_centroids(X, labels, int(labels.max()) + 1)[0])


def seeded_population(rng: np.random.Generator, X: Floats, ks: list[int], size: int) -> Labels:
    """Make `size` or more local optima: each K's best so far with a few centres redrawn, then the
    next K's best with each centre dropped."""
    members: list[Labels] = []
    best, lowest = {ks[0] - 1: X[:0]}, dict.fromkeys(ks, np.inf)

    def gains(centres: Floats) -> bool:
        k, labels = len(centres), refine(X, centres)
        members.append(labels)
        before, twcv = lowest[k], operators.objectives(X, labels[None])[0][0]
        if twcv < before:
            lowest[k], best[k] = twcv, find_centroids(X, labels, k)[0]
        return twcv < before * (1 - _GAIN)

    patience = max(np.clip(30_000 / len(X), 10, 28), size / len(ks))  # small data afford more
    for k in ks:
        kept, idle = best[k - 1], 0
        while idle < patience:
            idle = 0 if gains(_add_centres(rng, X, kept, k)) else idle + 1
            kept = best[k][rng.permutation(k)[: max(k - rng.integers(1, 5), 0)]]
    for k in reversed(ks[1:]):
        for dropped in range(k):
            gains(np.delete(best[k], dropped, axis=0))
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
