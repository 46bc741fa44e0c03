"""Are neighbouring clusters two humps, or one long cluster that was cut in two?

Both tests look along the line through a pair of clusters. `places` has a column for each pair,
on which the second cluster is at 0 and the first at 1.
"""

import numpy as np

from clustval.arrays import Floats, Labels

_NEIGHBOURS = 3
_BANDWIDTH = 1 / 6  # of the distance between two clusters' centres
_TO_Z = 2.35  # about 1 / the standard error of a square-rooted kernel count


def neighbouring_pairs(distances: Floats) -> Labels:
    """Pair each cluster with its nearest few; give the pairs' two rows of clusters."""
    k = len(distances)
    nearest = np.argsort(distances + np.diag([np.inf] * k), axis=1)[:, : min(_NEIGHBOURS, k - 1)]
    pairs = [np.repeat(np.arange(k), nearest.shape[1]), nearest.ravel()]
    return np.unique(np.sort(pairs, axis=0), axis=1)


def valleys(places: Floats, shares: Floats) -> Floats:
    """Give a z score for the dip in density between the clusters of each pair.

    Midway between two points, a log-concave density is at least the geometric mean of its values
    there. So one long cluster that was cut in two scores about 0 or less, wherever it was cut.
    """
    first, middle, last = (
        (shares * np.exp(-0.5 * ((places - spot) / _BANDWIDTH) ** 2)).sum(axis=0)
        for spot in (0, 0.5, 1)
    )
    return _TO_Z * ((first * last) ** 0.25 - np.sqrt(middle))


def humps(places: Floats, in_first: Floats, in_second: Floats) -> Floats:
    """Give the signed root of the likelihood ratio of two Gaussians to one, for each pair.

    It sees a small cluster beside a large one, where there is no valley; but skew fools it.
    """
    places, shares = places.clip(-1, 2), in_first + in_second
    n = shares.sum(axis=0)
    within = ((in_first * (places - 1) ** 2 + in_second * places**2).sum(axis=0) + 0.02) / (n + 0.5)
    squares = (places - (shares * places).sum(axis=0) / n) ** 2
    total = (shares * squares).sum(axis=0) / n + 1e-6
    two = np.logaddexp(
        np.log(in_first.sum(axis=0) / n) - (places - 1) ** 2 / (2 * within),
        np.log(in_second.sum(axis=0) / n) - places**2 / (2 * within),
    )
    gain = (shares * (two + squares / (2 * total))).sum(axis=0) + n / 2 * np.log(total / within)
    return np.sign(gain) * np.sqrt(2 * np.abs(gain))
