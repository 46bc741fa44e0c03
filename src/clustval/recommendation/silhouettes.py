"""Compact partitions of samples, and whether a Gaussian cloud would give as good ones."""

from collections.abc import Iterable

import numpy as np
from numpy.random import Generator
from scipy.spatial.distance import cdist

from clustval.algorithms import cluster
from clustval.algorithms.kmeans import refine
from clustval.arrays import Floats, Labels
from clustval.centroids import find_centroids

_NULL_DRAWS = 30
_MOST_TESTED = 400


def compact_partitions(points: Floats, ks: Iterable[int]) -> dict[int, Labels]:
    """Cut Ward's tree at each K, and refine the cut by k-means."""
    cuts = cluster(points, "hc_ward", ks)
    return {k: refine(points, find_centroids(points, cut, k)[0]) for k, cut in cuts.items()}


def silhouettes(points: Floats, partitions: Iterable[Labels]) -> Floats:
    """Give the mean silhouette width of each partition, from one table of distances."""
    distances, everyone, widths = cdist(points, points), np.arange(len(points)), []
    for labels in partitions:
        members = np.eye(labels.max() + 1)[labels]
        sums, sizes = distances @ members, members.sum(axis=0)
        within = sums[everyone, labels] / np.maximum(sizes[labels] - 1, 1)
        between = np.where(members, np.inf, sums / sizes).min(axis=1)
        width = (between - within) / np.maximum(np.maximum(between, within), 1e-300)
        widths.append(np.mean(width * (sizes[labels] > 1)))
    return np.array(widths)


def compare_with_gaussian(points: Floats, top: int, rng: Generator) -> tuple[float, float]:
    """Give the largest z score, over K, of Ward's silhouette under the null, and its p-value.

    Null sets are the points under random rotations that mix the objects. They have exactly the
    same covariance, and if the points are Gaussian, each is as likely as the points themselves.
    """
    points = rng.permutation(points)[:_MOST_TESTED]
    spread = np.linalg.svd(points - points.mean(axis=0), compute_uv=False)
    draws = rng.standard_normal((_NULL_DRAWS, *points.shape))
    nulls = np.linalg.qr(draws - draws.mean(axis=1, keepdims=True))[0] * spread
    tamed = [_tame(one) for one in (points, *nulls)]
    ks = range(2, min(top, len(np.unique(tamed[0], axis=0))) + 1)
    if not ks:
        return 0.0, 1.0
    widths = np.array([silhouettes(one, cluster(one, "hc_ward", ks).values()) for one in tamed])
    scores = -np.log(np.maximum(1 - widths, 1e-6))
    variances = scores[1:].var(axis=0, ddof=1)
    z = ((scores - scores[1:].mean(axis=0)) / np.sqrt((variances + variances.mean()) / 2)).max(
        axis=1
    )
    # A maximum has a Gumbel tail, which reaches further than the draws do.
    gumbel = (z[0] - z[1:].mean()) / z[1:].std(ddof=1) * np.pi / np.sqrt(6) + np.euler_gamma
    return float(z[0]), float(-np.expm1(-np.exp(-gumbel)))


def _tame(points: Floats) -> Floats:
    """Pull in the farthest tenth of the points, lest a heavy tail pass for a small cluster."""
    radii = np.maximum(np.linalg.norm(points, axis=1, keepdims=True), 1e-300)
    return points * np.minimum(1, np.quantile(radii, 0.9) / radii)
