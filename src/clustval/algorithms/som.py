"""A batch self-organising map on a hexagonal grid, trained as MATLAB's `newsom` does."""

from functools import cache
from math import isqrt

import numpy as np
from numba import njit
from numpy.typing import NDArray

from clustval.arrays import Floats, Labels
from clustval.centroids import nearest_centres
from clustval.geometry import Geometry
from clustval.seeds import rng_for

_EPOCHS = 200
_ORDERING_EPOCHS = 100
_FIRST_RADIUS = 3
_LEFT_OUT = 0.1
_START_SPAN = 2.5  # standard deviations


def som(geometry: Geometry, ks: list[int], seed: int) -> dict[int, Labels]:
    """Train a map of K units for each K. Units may end empty, leaving fewer clusters."""
    X = geometry.principal_scores
    # Draws go to the objects by rank, not by row, so that row order cannot matter.
    rank = geometry.euclidean.squared_radii.argsort().argsort()
    present = (rng_for("som", seed).random((_EPOCHS, geometry.n)) >= _LEFT_OUT).take(rank, axis=1)
    spread = X[:, :2].std(axis=0, ddof=1)
    partitions = {}
    for k in ks:
        positions, links = hexagonal_grid(k)
        units = np.zeros((k, X.shape[1]))
        units[:, : len(spread)] = _START_SPAN * spread * positions[:, : len(spread)]
        partitions[k] = _train(X, units, links, present)
    return partitions


@cache
def hexagonal_grid(k: int) -> tuple[Floats, Labels]:
    """Lay out K units as squarely as K's factors allow: places in [-1, 1], and link distances."""
    height = max(factor for factor in range(1, isqrt(k) + 1) if k % factor == 0)
    row, column = np.divmod(np.arange(k), k // height)
    positions = np.column_stack([column + row % 2 / 2, row])
    positions -= positions.max(axis=0) / 2
    extent = positions.max(axis=0)
    positions /= np.where(extent > 0, extent, 1)
    axial = np.column_stack([column - row // 2, row, column - row // 2 + row])
    return positions, np.abs(axial[:, None] - axial[None]).max(axis=2)


@njit(cache=True, nogil=True)
def _train(X: Floats, units: Floats, links: Labels, present: NDArray[np.bool_]) -> Labels:
    k, p = units.shape
    for epoch in range(_EPOCHS):
        winners = nearest_centres(X, units)
        sums, counts = np.zeros((k, p)), np.zeros(k)
        for i in range(len(X)):
            if present[epoch, i]:
                total, row = sums[winners[i]], X[i]
                counts[winners[i]] += 1
                for j in range(p):
                    total[j] += row[j]
        radius = 1 + (_FIRST_RADIUS - 1) * (1 - epoch / _ORDERING_EPOCHS)
        for unit in range(k):
            pulled, weight = np.zeros(p), 0.0
            for other in range(k):
                pull = (links[unit, other] <= radius) + (unit == other)
                if pull:
                    weight += pull * counts[other]
                    for j in range(p):
                        pulled[j] += pull * sums[other, j]
            if weight:
                for j in range(p):
                    units[unit, j] = pulled[j] / weight
    return nearest_centres(X, units)
