"""Do the clusters fall into a few groups of similar ones?"""

import numpy as np
from scipy.cluster.hierarchy import linkage

from clustval.arrays import Floats, Labels
from clustval.centroids import find_centroids

_STEP = 1.3


def coarser_level(points: Floats, labels: Labels, k: int) -> int | None:
    """Give the number of groups, if linking the centres takes one clearly longer step."""
    if k < 3:
        return None
    heights = linkage(find_centroids(points, labels, k)[0], "average")[:, 2]
    steps = heights[1:] / np.maximum(heights[:-1], 1e-12)
    return k - 1 - int(steps.argmax()) if steps.max() >= _STEP else None
