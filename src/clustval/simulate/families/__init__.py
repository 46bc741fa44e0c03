"""Families of simulated expression data, each from easy to very hard, for judging a choice of K."""

import numpy as np

from clustval.arrays import UNCLUSTERED, Floats, Labels, standardise_rows
from clustval.seeds import rng_for
from clustval.simulate.families.catalogue import FAMILIES, LEVELS

__all__ = ["FAMILIES", "LEVELS", "share_nearest_own_centre", "simulate_family"]


def simulate_family(name: str, level: int, seed: object) -> tuple[Floats, Labels]:
    """Draw one set, with a random K and shuffled rows; `level` is a place in `LEVELS`."""
    family = FAMILIES[name]
    rng = rng_for("family", name, level, seed)
    k = int(rng.integers(min(2, family.most_clusters), family.most_clusters + 1))
    X, classes = family.draw(rng, family.noises[level], k)
    order = rng.permutation(len(X))
    return X[order], classes[order]


def share_nearest_own_centre(X: Floats, classes: Labels, objects: str) -> float:
    """Give the share of clustered objects that are nearest the mean of their own class.

    Each object is left out of its own class's mean; with thousands of genes it would otherwise
    pull that mean towards itself.
    """
    clustered = classes != UNCLUSTERED
    points = (standardise_rows(X) if objects == "genes" else X)[clustered]
    own = np.unique(classes[clustered], return_inverse=True)[1]
    sizes = np.bincount(own)
    centres = np.array([points[own == c].mean(axis=0) for c in range(len(sizes))])
    squares = np.column_stack([((points - centre) ** 2).sum(axis=1) for centre in centres])
    squares[np.arange(len(own)), own] *= (sizes[own] / np.maximum(sizes[own] - 1, 1)) ** 2
    # A mean's own error adds to every distance from it, and more so for a small class.
    counted = sizes - np.eye(len(sizes))[own]
    return float(((squares * counted / (counted + 1)).argmin(axis=1) == own).mean())
