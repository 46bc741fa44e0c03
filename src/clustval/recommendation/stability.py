"""How well each cluster is found again in subsamples (after Hennig 2007)."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from clustval.arrays import UNCLUSTERED, Floats, Labels

_RESAMPLES = 6
_SHARE = 0.75

Recluster = Callable[[Labels], Labels]


def stability(labels: Labels, k: int, recluster: Recluster, rng: Generator) -> Floats:
    """Average each cluster's best Jaccard match; `recluster` labels the objects at some places."""
    matches, seen = np.zeros(k), np.zeros(k)
    for _ in range(_RESAMPLES):
        chosen = rng.permutation(len(labels))[: max(2, round(_SHARE * len(labels)))]
        both = np.zeros((k, k))
        np.add.at(both, (labels[chosen], recluster(chosen)), labels[chosen] != UNCLUSTERED)
        either = both.sum(axis=0) + both.sum(axis=1, keepdims=True) - both
        matches += (both / np.maximum(either, 1)).max(axis=1)
        seen += both.any(axis=1)
    return matches / np.maximum(seen, 1)
