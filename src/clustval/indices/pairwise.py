"""Indices built on the distances between objects."""

import numpy as np
from numba import njit

from clustval.arrays import Floats, Labels
from clustval.distances import squared_distance
from clustval.indices.partition import Batch, Partition, UndefinedError
from clustval.indices.ranked_sums import sums_of_smallest
from clustval.indices.table import index
from clustval.indices.tile_summaries import distance_sums, extremes


@index("Silhouette", best="max")
def silhouette(part: Partition) -> float:
    """Mean of (b - a) / max(a, b); -1 to 1, and 0 for a singleton (Rousseeuw 1987)."""
    if part.within + part.between <= part.n * part.resolution**2:
        raise UndefinedError("all objects are identical")
    sums = part.summary(distance_sums)
    own, size = (part.labels, np.arange(part.n)), part.sizes[part.labels]
    inside = sums[own] / np.maximum(size - 1, 1)
    means = sums / part.sizes[:, None]
    means[own] = np.inf
    outside = means.min(axis=0)
    larger = np.maximum(inside, outside)
    counted = (size > 1) & (larger > 0)
    return ((outside - inside)[counted] / larger[counted]).sum() / part.n


@index("Dunn", best="max")
def dunn(part: Partition) -> float:
    """Least distance between clusters over greatest diameter; 0 up (Dunn 1973)."""
    part.require_spread()
    nearest_outside, diameter = part.summary(extremes)
    return nearest_outside.min() / diameter


@index("V_I", best="max")
def v_i(part: Partition) -> float:
    """Summed single-link gaps over summed longest spanning-tree edges (Salem and Nandi 2009)."""
    part.require_spread()
    distances = part.batch.geometry.distances
    inside = sum(
        distances.from_squared(_longest_tree_edge(distances.points, rows, part.squared_residuals))
        for rows in part.members
    )
    return part.summary(extremes)[0].sum() / inside


@index("C-index", best="min")
def c_index(part: Partition) -> float:
    """Summed within-cluster distance, from its least to its most; 0 to 1 (Hubert, Levin 1976)."""
    least, most = part.summary(_sum_limits)
    if most - least <= 1e-12 * most:
        raise UndefinedError("all distances are equal")
    inside = part.summary(distance_sums)[part.labels, np.arange(part.n)].sum() / 2
    return min(max((inside - least) / (most - least), 0.0), 1.0)


def _sum_limits(batch: Batch) -> list[tuple[float, float]]:
    pairs = batch.geometry.n * (batch.geometry.n - 1) // 2
    inside = np.array([part.sizes @ (part.sizes - 1) // 2 for part in batch.partitions])
    sums = sums_of_smallest(batch.geometry.distances, np.r_[inside, pairs - inside, pairs])
    return list(zip(sums[: len(inside)], sums[-1] - sums[len(inside) : -1], strict=True))


@njit(cache=True, nogil=True)
def _longest_tree_edge(X: Floats, members: Labels, residuals: Floats) -> float:
    """Give the squared length of the longest edge of the members' minimum spanning tree.

    This is Prim's algorithm, but all that lies within the longest edge so far joins at once.
    Starting from the outermost member makes that edge long early, and the work nearly linear.
    """
    order = members.copy()  # those that have joined, then the rest
    reach = np.full(len(order), np.inf)
    for i in range(len(order)):
        if residuals[order[i]] > residuals[order[0]]:
            order[0], order[i] = order[i], order[0]
    longest, joined, visited = 0.0, 1, 0
    while joined < len(order):
        if visited == joined:
            longest = reach[joined:].min()
        else:
            point = X[order[visited]]
            visited += 1
            for i in range(joined, len(order)):
                reach[i] = min(reach[i], squared_distance(point, X[order[i]]))
        for i in range(joined, len(order)):
            if reach[i] <= longest:
                order[joined], order[i] = order[i], order[joined]
                reach[i] = reach[joined]
                joined += 1
    return longest
