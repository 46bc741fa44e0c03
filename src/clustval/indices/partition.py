"""A partition as the indices see it, with each summary computed at most once."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from clustval.arrays import Floats, Labels
from clustval.centroids import find_centroids, squared_distances, squared_residuals
from clustval.geometry import Geometry

Summary = TypeVar("Summary")


class UndefinedError(Exception):
    """An index has no value for this partition; the message says why."""


class Batch:
    """Partitions of the same objects, so that one pass over the distances serves them all."""

    def __init__(self, geometry: Geometry, alpha: float | None, beta: float | None) -> None:
        self.geometry = geometry
        self.alpha, self.beta = alpha, beta
        self.partitions: list[Partition] = []
        self.summaries: dict[Callable[..., Any], Sequence[Any]] = {}

    @cached_property
    def labels(self) -> Labels:
        return np.array([partition.labels for partition in self.partitions])


class Partition:
    """Labels 0 to k - 1 over the objects of a batch; `sweep` holds its neighbours in K."""

    def __init__(self, batch: Batch, labels: Labels, k: int, sweep: list["Partition"]) -> None:
        self.batch, self.labels, self.k, self.sweep = batch, labels, k, sweep
        self.X = batch.geometry.points
        self.n, self.p = self.X.shape
        self.candidate = True  # False for one that only serves as another's neighbour

    def summary(self, summarise: Callable[[Batch], Sequence[Summary]]) -> Summary:
        """Take this partition's share of what `summarise` computes for the whole batch."""
        if summarise not in self.batch.summaries:
            self.batch.summaries[summarise] = summarise(self.batch)
        return self.batch.summaries[summarise][self.batch.partitions.index(self)]

    @cached_property
    def _moments(self) -> tuple[Floats, Labels]:
        return find_centroids(self.X, self.labels, self.k)

    @property
    def centroids(self) -> Floats:
        return self._moments[0]

    @property
    def sizes(self) -> Labels:
        return self._moments[1]

    @cached_property
    def members(self) -> list[Labels]:
        order, stops = self.labels.argsort(kind="stable"), self.sizes.cumsum()
        return [order[stop - size : stop] for stop, size in zip(stops, self.sizes, strict=True)]

    @cached_property
    def squared_residuals(self) -> Floats:
        return squared_residuals(self.X, self.labels, self.centroids)

    @cached_property
    def within(self) -> float:
        """The within-cluster sum of squares."""
        return float(self.squared_residuals.sum())

    @cached_property
    def between(self) -> float:
        """The between-cluster sum of squares."""
        return float(self._squared_gaps.dot(self.sizes).dot(self.sizes)) / (2 * self.n)

    @cached_property
    def resolution(self) -> float:
        """The length below which a difference is rounding error."""
        radius = ((self.within + self.between) / self.n) ** 0.5
        return 1e-12 * radius + 1e-15 * float(np.vdot(self.X[0], self.X[0])) ** 0.5

    @cached_property
    def _squared_gaps(self) -> Floats:
        return squared_distances(self.centroids, self.centroids)

    @cached_property
    def gaps(self) -> Floats:
        """The distances between centroids."""
        return np.sqrt(self._squared_gaps)

    @cached_property
    def distinct_gaps(self) -> Floats:
        """The same, for dividing by: infinite on the diagonal, and never zero."""
        gaps = self.gaps.copy()
        gaps.flat[:: self.k + 1] = np.inf
        if gaps.min() <= self.resolution:
            raise UndefinedError("two clusters have the same centroid")
        return gaps

    def require_spread(self) -> None:
        """Leave the index undefined if every cluster is a single point, however repeated."""
        if self.within <= self.n * self.resolution**2:
            raise UndefinedError("the objects within each cluster are identical")
