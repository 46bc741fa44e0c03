"""Is there a valley between neighbouring clusters of a mixture?"""

import numpy as np

from clustval.arrays import Labels
from clustval.recommendation.mixture import Fit

_NEIGHBOURS = 3
_BANDWIDTH = 1 / 6  # of the distance between two clusters' centres
_TO_Z = 2.35  # about 1 / the standard error of a square-rooted kernel count


def weakest_valley(fit: Fit) -> float:
    """Give a z score for the shallowest dip in density between two neighbouring clusters.

    Midway between two points, a log-concave density is at least the geometric mean of its values
    there. So one long cluster that was cut in two scores about 0 or less, wherever it was cut.
    """
    shapes, r, pulls = fit.mixture.shapes, fit.resultants, fit.pulls
    cosines = fit.white @ shapes.T
    # Each object is taken out of the shapes, which it would otherwise draw towards itself.
    rest = np.sqrt(np.maximum(r**2 - 2 * r * pulls * cosines + pulls**2, 1e-9))
    cosines = (cosines * r - pulls) / rest
    alike = np.clip(shapes @ shapes.T, -1 + 1e-9, 1 - 1e-9)
    a, b = _neighbouring_pairs(alike)
    angles = np.arctan2(
        (cosines[:, a] - cosines[:, b]) / np.sqrt(1 - alike[a, b]),
        (cosines[:, a] + cosines[:, b]) / np.sqrt(1 + alike[a, b]),
    )
    in_a, in_b = fit.shares[:, a] + 1e-12, fit.shares[:, b] + 1e-12
    start, end = (np.average(angles, axis=0, weights=members) for members in (in_b, in_a))
    places = (angles - start) / np.maximum(end - start, 1e-9)
    first, middle, last = (
        ((in_a + in_b) * np.exp(-0.5 * ((places - spot) / _BANDWIDTH) ** 2)).sum(axis=0)
        for spot in (0, 0.5, 1)
    )
    return _TO_Z * float(((first * last) ** 0.25 - np.sqrt(middle)).min())


def _neighbouring_pairs(alike: np.ndarray) -> Labels:
    k = len(alike)
    nearest = np.argsort(3 * np.eye(k) - alike, axis=1)[:, : min(_NEIGHBOURS, k - 1)]
    pairs = [np.repeat(np.arange(k), nearest.shape[1]), nearest.ravel()]
    return np.unique(np.sort(pairs, axis=0), axis=1)
