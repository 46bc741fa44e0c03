"""Upper bounds on GPV's two parameters, read from the histogram of dissimilarities."""

from dataclasses import dataclass, field
from math import floor

import numpy as np
from numba import njit
from numpy.typing import ArrayLike

from clustval.arrays import Floats
from clustval.geometry import Geometry, as_geometry

BINS = 200
ONE_MODE_PARAMETERS = (0.4, 0.2)
_BOX = 10
_PROMINENCE = 0.02
_STEPS = 20  # parameters are multiples of 0.05


@dataclass(frozen=True)
class Bounds:
    """The bounds `alpha` and `beta`, both None if the histogram has one mode only."""

    alpha: float | None
    beta: float | None
    shares: Floats = field(repr=False, compare=False)
    smoothed: Floats = field(repr=False, compare=False)
    landmarks: tuple[int, ...] = field(repr=False, default=())
    """The bins of the first peak, the first trough and the second peak."""

    @property
    def parameters(self) -> tuple[float, float]:
        """The (alpha, beta) to use: rounded down, and adding up to at most 1."""
        if self.alpha is None or self.beta is None:
            return ONE_MODE_PARAMETERS
        alpha, beta = (max(1, floor(round(b * _STEPS, 9))) for b in (self.alpha, self.beta))
        beta = min(beta, _STEPS - 1)
        return min(alpha, _STEPS - beta) / _STEPS, beta / _STEPS


def gpv_bounds(X: ArrayLike | Geometry) -> Bounds:
    """Find the bounds on alpha and beta for the rows of X (Fa and Nandi 2014, eq. 8).

    With first peak a, first trough b and second peak c in the histogram of 1 - correlation,
    alpha's bound is area(0, a) / area(0, b) and beta's is area(a, c).

    >>> rng = np.random.default_rng(0)
    >>> X = rng.normal(np.repeat(rng.normal(size=(3, 20)), 50, axis=0), 0.4)
    >>> gpv_bounds(X).parameters
    (0.4, 0.45)
    """
    geometry = as_geometry(X)
    return geometry.keep("gpv_bounds", lambda: _read_bounds(geometry))


def _read_bounds(geometry: Geometry) -> Bounds:
    from scipy.signal import find_peaks  # slow to import

    tiles = geometry.correlation.map_tiles(lambda rows, columns, t: _count(t, rows == columns))
    counts = np.sum([part for _, _, part in tiles], axis=0)
    shares = counts / counts.sum()
    smoothed = np.convolve(counts, np.ones(_BOX), "same") / _BOX / counts.sum()
    # The padding lets a peak sit in the first or last bin.
    peaks = find_peaks(np.pad(smoothed, 1), prominence=_PROMINENCE * smoothed.max())[0] - 1
    if len(peaks) < 2:
        return Bounds(None, None, shares, smoothed)
    a, c = int(peaks[0]), int(peaks[1])
    b = a + int(smoothed[a:c].argmin())
    area = shares.cumsum()
    return Bounds(float(area[a] / area[b]), float(area[c] - area[a]), shares, smoothed, (a, b, c))


@njit(cache=True, nogil=True)
def _count(tile: Floats, diagonal: bool) -> Floats:
    counts = np.zeros(BINS)
    for i in range(len(tile)):
        for j in range(i if diagonal else tile.shape[1]):
            counts[min(int(tile[i, j] * (BINS / 2)), BINS - 1)] += 1
    return counts
