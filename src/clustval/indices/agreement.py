"""Agreement between two partitions."""

import numpy as np
from numpy.typing import ArrayLike

from clustval.errors import InputError


def adjusted_rand(a: ArrayLike, b: ArrayLike) -> float:
    """Give the adjusted Rand index: 1 for equal partitions, about 0 by chance.

    It equals scikit-learn's (Hubert and Arabie 1985), at a small part of the time per call.

    >>> adjusted_rand([0, 0, 1, 1], ["x", "x", "y", "y"])
    1.0
    """
    rows, columns = (np.unique(labels, return_inverse=True)[1] for labels in (a, b))
    if rows.shape != columns.shape:
        raise InputError(f"The partitions label {rows.size} and {columns.size} objects.")
    cells = np.unique(rows * (columns.max() + 1) + columns, return_counts=True)[1]
    both, first, second = (
        int(counts @ (counts - 1)) for counts in (cells, np.bincount(rows), np.bincount(columns))
    )
    if both == first == second:
        return 1.0
    chance = first * second / (rows.size * (rows.size - 1))
    return (both - chance) / ((first + second) / 2 - chance)
