"""95% confidence intervals."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import ndtri, stdtrit

Interval = tuple[float, float]


def wilson(share: Any, n: Any) -> tuple[Any, Any]:
    """Give Wilson's interval for a share of n trials; both may be arrays."""
    pull = ndtri(0.975) ** 2 / n
    half = np.sqrt(pull * share * (1 - share) + pull**2 / 4)
    low, high = ((share + pull / 2 + sign * half) / (1 + pull) for sign in (-1, 1))
    return np.clip(low, 0, share), np.clip(high, share, 1)


def paired_difference(differences: ArrayLike) -> Interval:
    """Give the interval for the mean of paired differences, each within [-1, 1].

    Half an observation at each extreme (as in Agresti and Min 2005) keeps a few exact ties from
    looking certain.
    """
    values = np.asarray(differences, dtype=float)
    n = len(values) + 2
    mean = values.sum() / n
    half = ndtri(0.975) * np.sqrt(((values @ values + 1) / n - mean**2) / n)
    return max(mean - half, -1.0), min(mean + half, 1.0)


def mean_difference(after: ArrayLike, before: ArrayLike) -> Interval:
    """Give a cautious interval for the difference of two independent means."""
    samples = [np.asarray(sample) for sample in (after, before)]
    freedom = min(map(len, samples)) - 1
    if freedom < 1:
        return -np.inf, np.inf
    # Shares get one more success and failure each (Agresti and Caffo 2000).
    a, b = (np.r_[s, 0, 1] if s.dtype == bool else s for s in samples)
    half = stdtrit(freedom, 0.975) * np.sqrt(a.var(ddof=1) / len(a) + b.var(ddof=1) / len(b))
    return a.mean() - b.mean() - half, a.mean() - b.mean() + half
