"""Indices built on centroids and the spread around them."""

import numpy as np

from clustval.arrays import Floats
from clustval.indices.partition import Partition, UndefinedError
from clustval.indices.table import index


@index("Calinski-Harabasz", best="max")
def calinski_harabasz(part: Partition) -> float:
    """Variance between clusters over variance within; 0 up (Calinski and Harabasz 1974)."""
    part.require_spread()
    return (part.between / (part.k - 1)) / (part.within / (part.n - part.k))


@index("Davies-Bouldin", best="min")
def davies_bouldin(part: Partition) -> float:
    """Mean overlap of each cluster with its worst neighbour; 0 up (Davies and Bouldin 1979)."""
    radii = np.bincount(part.labels, np.sqrt(part.squared_residuals)) / part.sizes
    overlaps = np.add.outer(radii, radii) / part.distinct_gaps
    return sum(overlaps.max(axis=1).tolist()) / part.k


@index("I-index", best="max", scale_free=False)
def i_index(part: Partition) -> float:
    """Gain in compactness times widest gap, over K, squared (Maulik and Bandyopadhyay 2002)."""
    part.require_spread()
    unclustered = np.sqrt(part.batch.geometry.euclidean.squared_radii).sum()
    return (unclustered * part.gaps.max() / (part.k * np.sqrt(part.squared_residuals).sum())) ** 2


@index("Geometrical (GI)", best="min", scale_free=False)
def geometrical(part: Partition) -> float:
    """The worst cluster's squared summed axes over its nearest gap; 0 up (Lam and Yan 2007)."""
    nearest = part.distinct_gaps.min(axis=1)
    freedom = np.maximum(part.sizes - 1, 1)
    # Equal axes give the largest sum, so most clusters need no decomposition.
    variance = np.bincount(part.labels, part.squared_residuals) / freedom
    ceilings = 4 * np.minimum(freedom, part.p) * variance / nearest
    worst = 0.0
    for cluster in np.argsort(-ceilings):
        if ceilings[cluster] <= worst:
            break
        axes = _singular_values(part.X[part.members[cluster]] - part.centroids[cluster])
        worst = max(worst, (2 * axes.sum()) ** 2 / freedom[cluster] / nearest[cluster])
    return worst


def _singular_values(centred: Floats) -> Floats:
    if len(centred) > centred.shape[1]:
        squares = np.linalg.eigvalsh(centred.T @ centred)
        if squares[0] > 1e-8 * squares[-1]:  # smaller ones have lost their digits
            return np.sqrt(squares)
    return np.linalg.svd(centred, compute_uv=False)


@index("Krzanowski-Lai", best="max", needs_sweep=True)
def krzanowski_lai(part: Partition) -> float:
    """Drop in scaled sum of squares into K, over the drop after (Krzanowski and Lai 1988)."""

    def scaled(k: int) -> float:
        if k == 1:
            return part.within + part.between
        # A sweep may reach one K twice, when an algorithm leaves clusters empty.
        sums = [other.within for other in part.sweep if other.k == k]
        if not sums:
            raise UndefinedError(f"it needs a partition of the same objects into {k} clusters")
        return k ** (2 / part.p) * min(sums)

    here = part.k ** (2 / part.p) * part.within
    after = here - scaled(part.k + 1)
    if abs(after) <= 1e-12 * here + part.n * part.resolution**2:
        raise UndefinedError("the scaled sum of squares does not change at the next K")
    return abs((scaled(part.k - 1) - here) / after)
