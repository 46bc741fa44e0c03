"""Small seeded data sets for the tests."""

import numpy as np


def blobs(seed, n=48, p=6, k=4, spread=2.0):
    """Give overlapping clusters of unequal sizes, in shuffled order."""
    rng = np.random.default_rng(seed)
    labels = rng.permutation(np.r_[np.arange(k), np.arange(k), rng.integers(k, size=n - 2 * k)])
    return spread * rng.normal(size=(k, p))[labels] + rng.normal(size=(n, p)), labels


def sum_of_squares(X, labels):
    return sum(((X[labels == c] - X[labels == c].mean(axis=0)) ** 2).sum() for c in set(labels))
