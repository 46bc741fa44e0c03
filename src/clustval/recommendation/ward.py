"""Ward's tree gives starts that need no seed, and that one more object barely moves."""

from collections.abc import Iterable

from clustval.algorithms.hierarchical import hierarchical
from clustval.algorithms.kmeans import refine
from clustval.arrays import Floats, Labels
from clustval.centroids import find_centroids
from clustval.geometry import Geometry


def ward_cuts(points: Floats, ks: Iterable[int]) -> dict[int, Labels]:
    """Give labels from 0 at each K. Where points coincide, some clusters may be empty."""
    cuts = hierarchical(Geometry(points), list(ks), 0, method="ward")
    return {k: cut.astype(int) - 1 for k, cut in cuts.items()}


def compact_partitions(points: Floats, ks: Iterable[int]) -> dict[int, Labels]:
    """Refine each cut by k-means."""
    cuts = ward_cuts(points, ks)
    return {k: refine(points, find_centroids(points, cut, k)[0]) for k, cut in cuts.items()}
