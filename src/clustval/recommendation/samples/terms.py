"""The terms from which logistic models tell whether samples cluster, and into how many."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.spatial.distance import cdist

from clustval.arrays import Floats
from clustval.indices import score
from clustval.recommendation import separation
from clustval.recommendation.samples.evidence import SampleEvidence
from clustval.recommendation.samples.mixture import Fit
from clustval.recommendation.samples.rivals import Rivals

_NATS = 4  # the unit in which differences of log evidence are measured
_SMALL_CLUSTER = 8
_LASTING = 7


def weigh(
    fits: list[Fit],
    rivals: Rivals,
    points: Floats,
    standardised: Floats,
    spikes: int | None,
    split: float,
) -> SampleEvidence:
    """Gather the evidence from the fits at each K from 2; with few genes, `spikes` is None."""
    gains = np.array([fit.evidence for fit in fits])
    steps = np.diff(gains, prepend=0)
    valleys = np.array([_valley(fit, standardised) for fit in fits])
    sizes, ks = [fit.shares.sum(axis=0) for fit in fits], np.arange(2, len(fits) + 2)
    # Real classes are never quite the model's, so strong evidence grows with every further cut.
    # The stronger it is, the more the partitions' own look must decide.
    strength = np.arcsinh(max(gains.max(), 0) / len(points))
    smallest = np.array([each.min() for each in sizes])
    terms = [
        np.arcsinh((gains - gains.max()) / _NATS),
        np.arcsinh(np.r_[steps[1:], steps[-1]].clip(0) / _NATS),
        np.log(np.clip(smallest / np.clip(len(points) / 8, 2, _SMALL_CLUSTER), 0.12, 1)),
        np.clip(valleys / np.sqrt(smallest.clip(2)), -1, 2.3),
        strength * np.log(np.fmax(_silhouettes(points, fits, spikes is not None), 0.02)),
        strength * np.array([each.max() for each in sizes]) / len(points),
        # Each axis that stands out hints at a class, but many of them at graded variation.
        np.clip((spikes or 0) + 1 - ks, 0, 3),
        np.log1p(spikes or 0) * (1 + strength) * ks / 8,
    ]
    overall = [
        1,
        np.arcsinh(steps.max() / _NATS),
        min((np.arcsinh(steps.clip(0) / _NATS) * valleys.clip(0, 4)).max(), 6),
        np.log(len(points) / 60),
        np.log1p(min(spikes or 0, 4)),  # more of them would outvote the mixtures
        spikes is not None,
        np.arcsinh(_lasting(gains) / _NATS),
        np.clip(split / _NATS, 0, 2),
    ]
    per_k, no_clusters = np.column_stack(terms).astype(float), np.eye(len(fits) + 1)[0]
    return SampleEvidence(
        gains,
        valleys,
        per_k,
        np.array(overall),
        no_clusters,
        rivals,
        spikes or 0,
        points.shape[1],
        split,
    )


def _lasting(gains: Floats) -> float:
    """Give the best mean gain over a run of Ks. Chance gains do not last."""
    return sliding_window_view(gains, min(_LASTING, len(gains))).mean(axis=1).max()


def _silhouettes(points: Floats, fits: list[Fit], by_angle_too: bool) -> Floats:
    """Angles ignore how pure or how noisy a sample is, but cannot tell doses apart."""
    partitions = dict(enumerate(fit.labels for fit in fits))
    widths = score(points, partitions, "silhouette").to_numpy()
    if by_angle_too:
        padded = np.column_stack([points, np.full(len(points), 1e-9 * points.std())])
        mirrored = np.hstack([padded, -padded])  # with a mean of 0, correlations are cosines
        by_angle = score(mirrored, partitions, "silhouette", metric="correlation")
        widths = np.fmax(widths, by_angle.to_numpy())
    return widths[:, 0]


def _valley(fit: Fit, standardised: Floats) -> float:
    centres, white = fit.centres, standardised[:, : fit.axes] @ fit.whiten
    squares = cdist(centres, centres, "sqeuclidean")
    a, b = separation.neighbouring_pairs(squares)
    lines = centres[a] - centres[b]
    places = (white @ lines.T - (centres[b] * lines).sum(axis=1)) / (squares[a, b] + 1e-9)
    return separation.valleys(places, fit.shares[:, a] + fit.shares[:, b]).min()
