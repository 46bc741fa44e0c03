"""Agglomerative clustering: one tree, cut at every K."""

import numpy as np

from clustval.arrays import Labels
from clustval.errors import InputError
from clustval.geometry import Geometry

MOST_OBJECTS = 25_000  # SciPy holds all pairs twice: 5 GB here


def hierarchical(geometry: Geometry, ks: list[int], seed: int, *, method: str) -> dict[int, Labels]:
    """Cut the tree of SciPy's linkage `method` at each K."""
    from scipy.cluster.hierarchy import fcluster, linkage
    from scipy.spatial.distance import pdist

    if geometry.n > MOST_OBJECTS:
        raise InputError(
            f"Hierarchical clustering takes at most {MOST_OBJECTS:,} objects, not {geometry.n:,}; "
            "filter them, or use kmeans."
        )
    tree = linkage(pdist(geometry.points), method)
    # Cut by merge order, since tied heights would skip a K; identical objects stay together.
    tree[:, 2] = np.cumsum(tree[:, 2] > 0)
    heights = np.r_[0, tree[:, 2]]
    return {k: fcluster(tree, heights[geometry.n - k], "distance") for k in ks}
