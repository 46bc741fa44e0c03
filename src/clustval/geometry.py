"""What depends on the data alone, computed once and shared by every algorithm, K and index."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from clustval.arrays import Floats, as_matrix, principal_scores, standardise_rows
from clustval.distances import Distances
from clustval.errors import InputError

Kept = TypeVar("Kept")

METRICS = ("euclidean", "correlation")


class Geometry:
    """A checked matrix and its distances. Pass it in place of `X` to share work between calls.

    With `metric="correlation"`, `points` are the standardised rows and `distances` are 1 - r.
    """

    def __init__(self, X: ArrayLike, metric: str = "euclidean") -> None:
        if metric not in METRICS:
            raise InputError(f"Unknown metric {metric!r}; choose from {', '.join(METRICS)}.")
        self.X = as_matrix(X)
        self.metric = metric
        self.n, self.p = self.X.shape
        self.points = self.X if metric == "euclidean" else standardise_rows(self.X)
        self._kept: dict[Hashable, Any] = {}

    @cached_property
    def euclidean(self) -> Distances:
        return Distances(self.points)

    @cached_property
    def correlation(self) -> Distances:
        return Distances(standardise_rows(self.X) / np.sqrt(self.p - 1), halved_square=True)

    @property
    def distances(self) -> Distances:
        return self.euclidean if self.metric == "euclidean" else self.correlation

    @cached_property
    def principal_scores(self) -> Floats:
        return principal_scores(self.points)

    def keep(self, name: Hashable, compute: Callable[[], Kept]) -> Kept:
        """Compute something of the data on first use, and keep it under `name`."""
        if name not in self._kept:
            self._kept[name] = compute()
        return self._kept[name]


def as_geometry(X: ArrayLike | Geometry, metric: str | None = None) -> Geometry:
    """Wrap a matrix, or pass on a geometry unless another metric is asked for."""
    if not isinstance(X, Geometry):
        return Geometry(X, metric or "euclidean")
    return X if metric in (None, X.metric) else Geometry(X.X, str(metric))
