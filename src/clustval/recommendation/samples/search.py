"""Find the best mixture of samples for every K, and how many leading axes it should use."""

from collections.abc import Iterator

import numpy as np

from clustval.arrays import Floats, Labels
from clustval.recommendation.samples.mixture import Fit, Fitter
from clustval.recommendation.ward import compact_partitions, ward_cuts

_MOST_AXES = 15
_FIRST_AXES = (1, 2, 3, 4, 5, 6, 7, 9, 12, 15)
_SPLITS = 3
_PAST_THE_PEAK = 3


def fit_every_k(fitter: Fitter, points: Floats, spikes: int, top: int) -> dict[int, Fit]:
    """Fit K = 2 to `top`. `points` are not standardised, and `spikes` of their axes stand out."""
    ks, (n, available) = range(2, top + 1), points.shape
    most = min(available, max(2, n // 4, spikes), _MOST_AXES)
    compact = [compact_partitions(each, ks) for each in (points, points[:, : max(spikes, 2)])]
    fits: dict[int, Fit] = {}
    cuts: dict[int, dict[int, Labels]] = {}
    for k in ks:
        fewer = fits.get(k - 1)
        for axes in np.unique(np.clip(_axes_to_try(fits, k, spikes), 1, most)).tolist():
            leading = np.ascontiguousarray(fitter.points[:, :axes])
            if axes not in cuts:
                cuts[axes] = ward_cuts(leading, ks)
            starts = [each[k] for each in (*compact, cuts[axes])]
            starts += _splits(leading, fewer.labels, k) if fewer else list((leading > 0).T * 1)
            starts += [fits[k].labels] if k in fits else []
            fit = fitter.best(starts, k, axes)
            if k not in fits or fit.evidence > fits[k].evidence:
                fits[k] = fit
    return fits


def _axes_to_try(fits: dict[int, Fit], k: int, spikes: int) -> tuple[int, ...]:
    if not fits:
        return _FIRST_AXES
    last = fits[k - 1].axes
    if k > max(fits, key=lambda size: fits[size].evidence) + _PAST_THE_PEAK:
        return (last,)
    return k - 1, spikes, spikes + 3, last - 1, last, last + 1


def _splits(points: Floats, labels: Labels, k: int) -> Iterator[Labels]:
    """Halve each of the largest clusters across its longest axis."""
    for largest in np.argsort(-np.bincount(labels), kind="stable")[:_SPLITS]:
        members = np.flatnonzero(labels == largest)
        if len(members) > 3:
            centred = points[members] - points[members].mean(axis=0)
            along = centred @ np.linalg.eigh(centred.T @ centred)[1][:, -1]
            split = labels.copy()
            split[members[along * along[0] < 0]] = k - 1
            yield split
