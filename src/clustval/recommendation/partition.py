"""The partition at one K: who belongs where, how surely, and how repeatably."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from clustval.arrays import UNCLUSTERED, Floats, Labels
from clustval.recommendation.stability import Recluster, stability


@dataclass(frozen=True, eq=False)
class Candidate:
    """Every object's nearest cluster, its share in each, and its chance of being in none."""

    nearest: Labels
    shares: Floats
    stray: Floats
    recluster: Recluster


@dataclass(frozen=True, eq=False)
class Partition:
    """As in `Recommendation`."""

    labels: Labels
    nearest: Labels
    membership: Floats
    stability: Floats

    @classmethod
    def whole(cls, n: int) -> "Partition":
        """Put all `n` objects in one cluster."""
        return cls(np.zeros(n, np.int64), np.zeros(n, np.int64), np.ones(n), np.ones(1))


def finish(chosen: Candidate, fitted: Labels, rng: Generator) -> Partition:
    """Number the clusters by size; ties go by the order of the fitted objects, not of the rows."""
    nearest, outside, shares = chosen.nearest, chosen.stray > 0.5, chosen.shares + 1e-300
    n, k = shares.shape
    membership = (1 - chosen.stray) * shares[np.arange(n), nearest] / shares.sum(axis=1)
    first = np.argmax(nearest[fitted] == np.arange(k)[:, None], axis=1)
    nearest = np.argsort(np.lexsort([first, -np.bincount(nearest[~outside], minlength=k)]))[nearest]
    labels = np.where(outside, UNCLUSTERED, nearest)
    steadiness = stability(labels[fitted], k, chosen.recluster, rng)
    return Partition(labels, nearest, membership.clip(0, 1), steadiness)
