"""The terms from which logistic models tell whether samples cluster, and into how many."""

import numpy as np
from scipy.spatial.distance import cdist

from clustval.arrays import Floats
from clustval.indices import score
from clustval.recommendation.evidence import Evidence, SampleEvidence
from clustval.recommendation.samples.mixture import Fit
from clustval.recommendation.separation import neighbouring_pairs, weakest_valley

_NATS = 4  # the unit in which differences of log evidence are measured
_SMALL_CLUSTER = 8


def weigh(fits: list[Fit], points: Floats, standardised: Floats, spikes: int | None) -> Evidence:
    """Gather the evidence from the fits at each K from 2; with few genes, `spikes` is None."""
    if not fits:
        return Evidence.none()
    gains = np.array([fit.evidence for fit in fits])
    steps = np.diff(gains, prepend=0)
    valleys = np.array([_valley(fit, standardised) for fit in fits])
    sizes, ks = [fit.shares.sum(axis=0) for fit in fits], np.arange(2, len(fits) + 2)
    # Real classes are never quite the model's, so strong evidence grows with every further cut.
    # The stronger it is, the more the partitions' own look must decide.
    strength = np.arcsinh(max(gains.max(), 0) / len(points))
    terms = [
        np.arcsinh((gains - gains.max()) / _NATS),
        np.arcsinh(np.r_[steps[1:], steps[-1]].clip(0) / _NATS),
        np.log([each.min().clip(1, _SMALL_CLUSTER) for each in sizes]),
        strength * valleys.clip(-2, 4),
        strength * np.log(np.fmax(_silhouettes(points, fits, spikes is not None), 0.02)),
        strength * np.array([each.max() for each in sizes]) / len(points),
        # Each axis that stands out hints at a class, but many of them at graded variation.
        np.clip((spikes or 0) + 1 - ks, 0, 3),
        np.log1p(spikes or 0) * ks / 4,
    ]
    clustered = [
        1,
        np.arcsinh(gains.max() / _NATS),
        np.clip(valleys.max(), -2, 5),
        np.log1p(spikes or 0),
        spikes is not None,
    ]
    no_elbow = np.zeros(len(fits))
    return SampleEvidence(gains, valleys, np.column_stack(terms), np.array(clustered), no_elbow)


def _silhouettes(points: Floats, fits: list[Fit], by_angle: bool) -> Floats:
    """Among many genes, angles serve better: they ignore how pure or how noisy a sample is."""
    if by_angle:
        padded = np.column_stack([points, np.full(len(points), 1e-9 * points.std())])
        points = np.hstack([padded, -padded])  # with a mean of 0, correlations are cosines
    partitions = dict(enumerate(fit.labels for fit in fits))
    widths = score(points, partitions, "silhouette", metric="correlation" if by_angle else None)
    return widths["silhouette"].to_numpy()


def _valley(fit: Fit, standardised: Floats) -> float:
    centres, white = fit.centres, standardised[:, : fit.axes] @ fit.whiten
    squares = cdist(centres, centres, "sqeuclidean")
    a, b = neighbouring_pairs(squares)
    lines = centres[a] - centres[b]
    places = (white @ lines.T - (centres[b] * lines).sum(axis=1)) / (squares[a, b] + 1e-9)
    return weakest_valley(places, fit.shares[:, a] + fit.shares[:, b])
