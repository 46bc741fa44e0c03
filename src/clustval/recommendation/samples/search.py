"""Find the best mixture of samples for every K, and how many leading axes it should use."""

from collections.abc import Iterator

import numpy as np
from scipy.spatial.distance import pdist

from clustval.arrays import Floats, Labels
from clustval.recommendation.samples.mixture import Fit, Fitter
from clustval.recommendation.ward import compact_partitions, ward_cuts

_MOST_FITTED_AXES = 25
_FIRST_AXES = (1, 2, 3, 4, 5, 6, 7, 9, 12, 15)
_SPLITS = _MERGES = 3
_PAST_THE_PEAK = 3


def fit_every_k(fitter: Fitter, points: Floats, spikes: int, top: int) -> dict[int, Fit]:
    """Fit K = 2 to `top`. `points` are not standardised, and `spikes` of their axes stand out."""
    ks, (n, available) = range(2, top + 1), points.shape
    most = min(available, max(2, n // 4, spikes), _MOST_FITTED_AXES)
    leading = np.ascontiguousarray(points[:, : max(spikes, 2)])
    compact = [compact_partitions(each, ks) for each in (points, leading)]
    fits: dict[int, Fit] = {}
    cuts: dict[int, dict[int, Labels]] = {}

    def offer(starts: list[Labels], k: int, axes: int) -> None:
        fit = fitter.best(starts, k, axes)
        if k not in fits or fit.evidence > fits[k].evidence:
            fits[k] = fit

    def retry_axes(k: int) -> None:
        offer([fits[k].labels], k, fitter.telling_axes(fits[k], most))

    for k in ks:
        fewer = fits.get(k - 1)
        for axes in np.unique(np.clip(_axes_to_try(fits, k, spikes), 1, most)).tolist():
            leading = np.ascontiguousarray(fitter.points[:, :axes])
            if axes not in cuts:
                cuts[axes] = ward_cuts(leading, ks)
            starts = [each[k] for each in (*compact, cuts[axes])]
            starts += _splits(leading, fewer.labels, k) if fewer else list((leading > 0).T * 1)
            offer(starts + ([fits[k].labels] if k in fits else []), k, axes)
        if fewer and k <= _peak(fits) + _PAST_THE_PEAK:
            white = fitter.points[:, : fewer.axes] @ fewer.whiten
            offer(list(_splits(white, fewer.labels, k)) or [fits[k].labels], k, fits[k].axes)
        retry_axes(k)
    for k in range(min(top - 1, _peak(fits) + 2), 1, -1):
        offer(list(_merges(fits[k + 1])), k, fits[k + 1].axes)
        retry_axes(k)
    return fits


def _peak(fits: dict[int, Fit]) -> int:
    return max(fits, key=lambda k: fits[k].evidence)


def _axes_to_try(fits: dict[int, Fit], k: int, spikes: int) -> tuple[int, ...]:
    if not fits:
        return _FIRST_AXES
    last = fits[k - 1].axes
    if k > _peak(fits) + _PAST_THE_PEAK:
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


def _merges(fit: Fit) -> Iterator[Labels]:
    """Join each of the closest pairs of clusters."""
    pairs = np.column_stack(np.triu_indices(len(fit.centres), 1))
    for kept, gone in pairs[np.argsort(pdist(fit.centres), kind="stable")[:_MERGES]]:
        labels = np.where(fit.labels == gone, kept, fit.labels)
        yield labels - (labels > gone)
