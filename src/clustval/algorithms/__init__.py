"""Clustering algorithms. Each takes the data and all the Ks in one call, and is one table row."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from numpy.typing import ArrayLike

from clustval.algorithms.hierarchical import hierarchical
from clustval.algorithms.kmeans import kmeans as fit_kmeans
from clustval.algorithms.kmedoids import kmedoids as fit_kmedoids
from clustval.algorithms.mclust import mclust as fit_mclust
from clustval.algorithms.mokga import mokga as fit_mokga
from clustval.algorithms.som import som as fit_som
from clustval.arrays import Labels, as_ks, renumber
from clustval.errors import InputError
from clustval.geometry import Geometry, as_geometry

Key = TypeVar("Key")


@dataclass(frozen=True)
class Algorithm:
    title: str
    fit: Callable[..., Mapping[int, Labels]]
    needs_r: bool = False
    may_leave_empty: bool = False


ALGORITHMS = {
    "kmeans": Algorithm("K-means", fit_kmeans),
    "kmedoids": Algorithm("K-medoids", fit_kmedoids),
    "hc_complete": Algorithm("HC (complete)", partial(hierarchical, method="complete")),
    "som": Algorithm("SOM", fit_som, may_leave_empty=True),
    "mclust": Algorithm("MCLUST", fit_mclust, needs_r=True, may_leave_empty=True),
    "hc_average": Algorithm("HC (average)", partial(hierarchical, method="average")),
    "hc_ward": Algorithm("HC (Ward)", partial(hierarchical, method="ward")),
    "mokga": Algorithm("MOKGA", fit_mokga),
}


class Partitions(dict[Key, Labels]):
    """Labels by key. `failures` has the reason for each key that could not be fitted."""

    def __init__(self) -> None:
        super().__init__()
        self.failures: dict[Key, str] = {}


def cluster(
    X: ArrayLike | Geometry,
    algorithm: str = "kmeans",
    ks: Iterable[int] | int = range(2, 11),
    seed: int = 0,
    **options: Any,
) -> Partitions[int]:
    """Partition the rows of X at each K, as {K: labels from 0}.

    A K that cannot be fitted is left out, with its reason in `.failures`. SOM and MCLUST may leave
    clusters empty, and so return fewer than K. `options` go to the algorithm.

    >>> cluster([[0, 0], [0, 1], [9, 9], [9, 8]], "kmeans", ks=[2])
    {2: array([0, 0, 1, 1])}
    """
    if algorithm not in ALGORITHMS:
        raise InputError(f"Unknown algorithm {algorithm!r}; choose from {', '.join(ALGORITHMS)}.")
    row, geometry = ALGORITHMS[algorithm], as_geometry(X)
    wanted = as_ks(ks, geometry.n)
    fitted = row.fit(geometry, wanted, seed, **options)
    partitions = Partitions[int]()
    for k in wanted:
        if k not in fitted:
            partitions.failures[k] = f"{row.title} found no fit with {k} clusters"
        elif (labels := renumber(fitted[k])).max() + 1 < k and not row.may_leave_empty:
            partitions.failures[k] = f"the data hold fewer than {k} distinct objects"
        else:
            partitions[k] = labels
    return partitions


def sweep(
    X: ArrayLike | Geometry,
    algorithms: Iterable[str],
    ks: Iterable[int],
    seed: int = 0,
    options: Mapping[str, Mapping[str, Any]] | None = None,
) -> Partitions[tuple[str, int]]:
    """Run several algorithms, as {(algorithm, K): labels}; `options` are by algorithm."""
    geometry, wanted = as_geometry(X), list(ks)
    partitions = Partitions[tuple[str, int]]()
    for name in algorithms:
        fitted = cluster(geometry, name, wanted, seed, **(options or {}).get(name, {}))
        partitions.update({(name, k): labels for k, labels in fitted.items()})
        partitions.failures.update({(name, k): why for k, why in fitted.failures.items()})
    return partitions
