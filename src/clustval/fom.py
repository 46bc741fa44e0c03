"""The adjusted figure of merit (Yeung, Haynor and Ruzzo 2001)."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from clustval.algorithms import cluster
from clustval.arrays import as_ks, as_matrix
from clustval.errors import InputError


def adjusted_fom(
    X: ArrayLike,
    algorithm: str = "kmeans",
    ks: Iterable[int] = range(2, 11),
    seed: int = 0,
    **options: Any,
) -> pd.Series:
    """Measure, by K, how well clusters found without a feature predict that feature.

    Each feature is left out in turn; its root mean squared deviation from the cluster means is
    summed over features and divided by sqrt((N - K) / N). Lower is better; look for the knee.
    """
    matrix = as_matrix(X)
    n, p = matrix.shape
    if p < 2:
        raise InputError("The figure of merit leaves one feature out, so it needs two or more.")
    wanted = as_ks(ks, n)
    deviations = np.full((p, len(wanted)), np.nan)
    for feature, values in enumerate(matrix.T):
        partitions = cluster(np.delete(matrix, feature, axis=1), algorithm, wanted, seed, **options)
        for k, labels in partitions.items():
            means = np.bincount(labels, values) / np.bincount(labels)
            if k < n:
                squares = ((values - means[labels]) ** 2).sum()
                deviations[feature, wanted.index(k)] = np.sqrt(squares / (n - k))
    return pd.Series(deviations.sum(axis=0), pd.Index(wanted, name="k"), name="fom")


def knee(curve: pd.Series) -> int | None:
    """Give the K at which a falling curve lies farthest below the line between its ends."""
    curve = curve.dropna()
    if len(curve) < 3:
        return None
    chord = np.interp(curve.index, curve.index[[0, -1]], curve.iloc[[0, -1]])
    return int((chord - curve).idxmax())
