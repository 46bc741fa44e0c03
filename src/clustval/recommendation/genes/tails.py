"""Heavy and skewed tails: noise that points along one column of the data.

Without them, skewed noise, or the genes that have a bad spot on the same array, would pass for
clusters. Members and strays both need them, or whichever had them would win every gene.
"""

import math
from functools import cache

import numpy as np
from numba import njit

from clustval.arrays import Floats, Labels
from clustval.recommendation.genes.angles import amplitudes, angle_tables, nearest_bins

KINDS = 4  # plain, one wild value, skewed up, skewed down
_USUAL, _WILD = 1.7, 3  # standard deviations
_STEPS = 500  # of the cosine, from 0 to 1
_FEWEST_DIMENSIONS = 3


class Tails:
    """The residuals of whitened unit `points` from their nearest `shapes`, seen along the columns.

    `densities` has an axis for points, for their nearest shapes, and for the `KINDS` of noise. It
    is the density of the residual's direction, which is 1 for plain noise. A shape of zeros leaves
    the whole point as its residual.
    """

    def __init__(self, points: Floats, columns: Floats, shapes: Floats) -> None:
        self._points, self._columns, self._k = points, columns, len(shapes)
        dimensions = points.shape[1] - int(shapes.any())
        if dimensions < _FEWEST_DIMENSIONS:
            self._columns, dimensions = columns[:0], _FEWEST_DIMENSIONS
        self._near, self.densities, self._excess = _scan(
            points @ shapes.T,
            points @ self._columns.T,
            shapes @ self._columns.T,
            _table(dimensions),
            _USUAL / math.sqrt(dimensions),
        )

    def factors(self, weights: Floats) -> Floats:
        """Mix the kinds, for each point and shape. Far shapes explain nothing by a tail."""
        factors = np.full((len(self._points), self._k), weights[0] if self._columns.size else 1.0)
        np.put_along_axis(factors, self._near, self.densities @ weights, axis=1)
        return factors

    def reweigh(self, weights: Floats, shares: Floats) -> Floats:
        """Take EM steps on the kinds' weights, given each point's share in each shape."""
        shares = np.take_along_axis(shares, self._near, axis=1).ravel()
        densities = self.densities.reshape(-1, KINDS)
        for _ in range(6):
            counts = weights * ((shares / (densities @ weights)) @ densities) + 0.05
            weights = counts / counts.sum()
        return weights

    def tamed(self, weights: Floats) -> Floats:
        """Give the points with their extreme values pulled in, as far as there are tails."""
        tamed = self._excess @ (min(1, 2 * (1 - weights[0])) * self._columns)
        return np.subtract(self._points, tamed, out=tamed)


@cache
def _table(dimensions: int) -> Floats:
    """Tabulate each kind's density by the cosine with one column, from -1 to 1."""
    sizes = amplitudes(dimensions)
    densities = angle_tables(dimensions)[:, nearest_bins(np.linspace(-1, 1, 2 * _STEPS + 1)), 0]
    wild = np.average(densities, axis=0, weights=(sizes >= _WILD) / sizes**2)
    up = np.average(densities, axis=0, weights=1 / sizes**2)
    return np.column_stack([(wild + wild[::-1]) / 2, up, up[::-1]])


@njit(cache=True)
def _scan(
    cosines: Floats, points: Floats, shapes: Floats, table: Floats, usual: float
) -> tuple[Labels, Floats, Floats]:
    """Give each point's nearest shapes, its densities there, and its excess in each column.

    `points` and `shapes` are cosines with the columns; `cosines` are those between the two.
    """
    (n, k), width = cosines.shape, points.shape[1]
    near, excess = np.zeros((n, min(k, 2)), np.int64), np.zeros((n, width))
    densities, scales = np.ones((n, min(k, 2), KINDS)), np.zeros((k, width))
    for c in range(k):
        for j in range(width):
            scales[c, j] = _STEPS / math.sqrt(max(1 - shapes[c, j] ** 2, 1e-9))
    for i in range(n):
        for c in range(1, k):
            if cosines[i, c] > cosines[i, near[i, 0]]:
                near[i, 0], near[i, 1] = c, near[i, 0]
            elif c == 1 or cosines[i, c] > cosines[i, near[i, 1]]:
                near[i, 1] = c
        for rival in range(min(k, 2) if width else 0):
            c = near[i, rival]
            cosine = cosines[i, c]
            sine = math.sqrt(max(1 - cosine**2, 1e-9))
            scale, limit, wild, up, down = 1 / sine, usual * sine, 0.0, 0.0, 0.0
            for j in range(width):
                residual = points[i, j] - cosine * shapes[c, j]
                row = min(max(int(residual * scale * scales[c, j] + _STEPS + 0.5), 0), 2 * _STEPS)
                wild, up, down = wild + table[row, 0], up + table[row, 1], down + table[row, 2]
                if rival == 0:
                    excess[i, j] = residual - min(max(residual, -limit), limit)
            densities[i, rival, 1] = wild / width
            densities[i, rival, 2] = up / width
            densities[i, rival, 3] = down / width
    return near, densities, excess
