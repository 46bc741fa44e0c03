"""A useful K for genes that vary by degrees, where no K is the true one."""

import numpy as np
from scipy.special import softmax

from clustval.algorithms.kmeans import refine
from clustval.arrays import Floats
from clustval.centroids import find_centroids, squared_residuals
from clustval.recommendation.genes.search import ward_shapes

_FINEST = 16
_WORTH_A_CLUSTER = 0.065  # of what the finest partition explains
_SHARPNESS = 60


def elbow(points: Floats, top: int) -> Floats:
    """Share the support among K = 2 to `top`, most where k-means stops explaining much more."""
    squares = []
    for k, shapes in ward_shapes(points, range(1, min(top, _FINEST) + 1)).items():
        labels = refine(points, shapes)
        squares.append(
            squared_residuals(points, labels, find_centroids(points, labels, k)[0]).sum()
        )
    explained = (squares[0] - np.array(squares[1:])) / max(squares[0] - squares[-1], 1e-300)
    explained = np.pad(explained, (0, top - len(squares)), "edge")
    return softmax(_SHARPNESS * (explained - _WORTH_A_CLUSTER * np.arange(top - 1)))
