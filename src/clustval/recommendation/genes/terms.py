"""The terms from which logistic models tell whether K clusters of genes are separated."""

import numpy as np

from clustval.arrays import Floats
from clustval.recommendation.evidence import Evidence, GeneEvidence
from clustval.recommendation.genes.angles import unit_rows
from clustval.recommendation.genes.elbow import elbow
from clustval.recommendation.genes.mixture import Fit, Fitter
from clustval.recommendation.genes.occam import shape_cost
from clustval.recommendation.separation import neighbouring_pairs, weakest_humps, weakest_valley

_NATS = 8  # the unit in which differences of log evidence are measured
_SMALL_CLUSTER = 12
_FEWEST_FOR_SHAPE = 6


def weigh(fits: list[Fit], fitter: Fitter) -> Evidence:
    """Gather the evidence from the fits at each K from 1."""
    if len(fits) == 1:
        return Evidence.none()
    gains = np.array([fit.evidence - fits[0].evidence for fit in fits])
    records = np.maximum.accumulate(gains)
    rows = [_terms(fit, fitter.columns, gains[fit.k - 1], records[fit.k - 2]) for fit in fits[1:]]
    per_k, valleys = map(np.array, zip(*rows, strict=True))
    # Genes vary by degrees if many cuts gain evidence, yet find no valleys and leave long pieces.
    peak = gains[1:].argmax() + 1
    steps = np.diff(records)[:peak]
    depth = np.average(valleys[:peak].clip(-2, 6), weights=steps + steps.mean() + 1e-9)
    strength = np.log(records[-1] / len(fitter.points) + 0.01)
    overall = np.array([1, strength, depth, _elongation(fits[peak])])
    return GeneEvidence(gains[1:], valleys, per_k, overall, elbow(fitter.points, len(fits)))


def _terms(
    fit: Fit, columns: Floats, gain: float, best_of_fewer: float
) -> tuple[list[float], float]:
    """Give the terms, and the valley."""
    n, sizes, step = len(fit.shares), fit.shares.sum(axis=0) + 1e-9, gain - best_of_fewer
    places, in_first, in_second = _along_pairs(fit)
    valley = weakest_valley(places, in_first + in_second)
    humps = weakest_humps(places, in_first, in_second)
    purity = ((fit.shares**2).sum(axis=0) / sizes).min()
    price = max(shape_cost(fit.mixture.shapes, fit.resultants) / fit.k, 1)
    strays = n * fit.mixture.background[1:].sum()
    terms = [
        1,
        np.clip(step / _NATS, -6, 0),
        np.arcsinh(max(step, 0) / _NATS),
        np.tanh(max(step, 0) / price) * np.clip(valley, -3, 5),
        purity * np.clip(humps, -3, 6),
        # Long clusters gain evidence from being cut, and a crowd of strays has chance clumps.
        _elongation(fit),
        np.log(np.clip(sizes.min() / min(_SMALL_CLUSTER, n / 10), 0.15, 1)),
        np.log(np.clip(sizes.min() / (strays + 1), 0.02, 1)),
        # Skewed noise leaves a clump at each column.
        (1 - fit.mixture.tails[0]) * _share_of_spikes(fit, columns),
        # A faint cluster is more credible among many that are faint too.
        np.log(fit.k / 4),
        np.arcsinh(10 * gain / n),
    ]
    return terms, valley


def _along_pairs(fit: Fit) -> tuple[Floats, Floats, Floats]:
    """Give each gene's place on the arc through each neighbouring pair, and its shares in both."""
    shapes, r, pulls = fit.mixture.shapes, fit.resultants, fit.pulls
    cosines = fit.white @ shapes.T
    # Each gene is taken out of the shapes, which it would otherwise draw towards itself.
    rest = np.sqrt(np.maximum(r**2 - 2 * r * pulls * cosines + pulls**2, 1e-9))
    cosines = (cosines * r - pulls) / rest
    alike = np.clip(shapes @ shapes.T, -1 + 1e-9, 1 - 1e-9)
    a, b = neighbouring_pairs(1 - alike)
    angles = np.arctan2(
        (cosines[:, a] - cosines[:, b]) / np.sqrt(1 - alike[a, b]),
        (cosines[:, a] + cosines[:, b]) / np.sqrt(1 + alike[a, b]),
    )
    in_a, in_b = fit.shares[:, a] + 1e-12, fit.shares[:, b] + 1e-12
    start, end = (np.average(angles, axis=0, weights=members) for members in (in_b, in_a))
    return (angles - start) / np.maximum(end - start, 1e-9), in_a, in_b


def _elongation(fit: Fit) -> float:
    """Give 0 for round clusters, and else about the log of Bingham's z for their residuals."""
    d, scores = fit.white.shape[1] - 1, []
    for shape, shares in zip(fit.mixture.shapes, fit.shares.T, strict=True):
        members = fit.white[shares > 0.5]
        if (n := len(members)) >= _FEWEST_FOR_SHAPE and d > 1:
            residuals = unit_rows(members - np.outer(members @ shape, shape))
            excess = ((residuals.T @ residuals) ** 2).sum() - n - n * (n - 1) / d
            scores.append(excess / np.sqrt(4 * n * (n - 1) * (d - 1) / (d * d * (d + 2))))
    return max(np.arcsinh(sum(scores) / np.sqrt(max(len(scores), 1))) - 1, 0)


def _share_of_spikes(fit: Fit, columns: Floats) -> float:
    """Give the share of the clusters that rise or fall in just one column, softly counted."""
    white = unit_rows(columns @ fit.mixture.noise.whiten)
    closest = np.abs(fit.mixture.shapes @ white.T).max(axis=1)
    return np.interp(closest, [0.75, 0.95], [0, 1]).mean()
