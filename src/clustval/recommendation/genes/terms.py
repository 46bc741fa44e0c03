"""The terms from which logistic models tell whether K clusters of genes are separated."""

import numpy as np
from scipy.special import softmax

from clustval.arrays import Floats, Labels, unit_rows
from clustval.recommendation import separation
from clustval.recommendation.evidence import Evidence
from clustval.recommendation.genes.elbow import elbow
from clustval.recommendation.genes.evidence import GeneEvidence
from clustval.recommendation.genes.mixture import Fit, Fitter
from clustval.recommendation.genes.occam import shape_cost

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
    terms, valleys = map(np.array, zip(*rows, strict=True))
    # The K with the most evidence needs less of a valley than the others.
    per_k = np.column_stack([terms, softmax(gains / 2)[1:]])
    # Genes vary by degrees if many cuts gain evidence, yet find no valleys and leave long pieces.
    peak = gains[1:].argmax() + 1
    steps = np.diff(records)[:peak]
    depth = np.average(valleys[:peak].clip(-2, 6), weights=steps + steps.mean() + 1e-9)
    strength = np.log(records[-1] / len(fitter.points) + 0.01)
    overall = np.array([1, strength, depth, _elongation(fits[peak])])
    graded = np.r_[0, elbow(fitter.points, len(fits))]
    return GeneEvidence(gains[1:], valleys, per_k, overall, graded)


def _terms(
    fit: Fit, columns: Floats, gain: float, best_of_fewer: float
) -> tuple[list[float], float]:
    """Give the terms, and the shallowest valley."""
    n, sizes, step = len(fit.shares), fit.shares.sum(axis=0) + 1e-9, gain - best_of_fewer
    shapes = fit.mixture.shapes
    pairs = separation.neighbouring_pairs(1 - shapes @ shapes.T)
    places, in_first, in_second = _along_pairs(fit, *pairs)
    valleys = separation.valleys(places, in_first + in_second)
    humps = separation.humps(places, in_first, in_second)
    purity = ((fit.shares**2).sum(axis=0) / sizes).min()
    price = max(shape_cost(shapes, fit.resultants, sizes) / fit.k, 1)
    strays = n * fit.mixture.background[1:].sum()
    terms = [
        1,
        np.clip(gain / _NATS - 1, -3, 0),
        np.clip(step / _NATS, -6, 0),
        np.tanh(max(step, 0) / price) * np.clip(valleys.min(), -3, 5),
        purity * np.clip(humps.min(), -3, 6),
        # Long clusters gain evidence from being cut, and a crowd of strays has chance clumps.
        _elongation(fit),
        np.log(np.clip(sizes.min() / min(_SMALL_CLUSTER, n / 10), 0.15, 1)),
        np.log(np.clip(sizes.min() / (strays + 1), 0.02, 1)),
        *(1 - fit.mixture.tails[0]) * _spikes(fit, columns, int(sizes.argmin())),
        np.log(fit.k / 4),  # a faint cluster is more credible among many
        np.arcsinh(10 * gain / n),
    ]
    return terms, valleys.min()


def _along_pairs(fit: Fit, a: Labels, b: Labels) -> tuple[Floats, Floats, Floats]:
    """Give each gene's place on the arc through each neighbouring pair, and its shares in both."""
    shapes, r, pulls = fit.mixture.shapes, fit.resultants, fit.pulls
    cosines = fit.white @ shapes.T
    # Each gene is taken out of the shapes, which it would otherwise draw towards itself.
    rest = np.sqrt(np.maximum(r**2 - 2 * r * pulls * cosines + pulls**2, 1e-9))
    cosines = (cosines * r - pulls) / rest
    alike = np.clip(shapes @ shapes.T, -1 + 1e-9, 1 - 1e-9)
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
        members = fit.white[(shares > 0.5) & (fit.white @ shape < 1 - 1e-9)]
        if (n := len(members)) >= _FEWEST_FOR_SHAPE and d > 1:
            residuals = _aside(members, shape)
            excess = ((residuals.T @ residuals) ** 2).sum() - n - n * (n - 1) / d
            scores.append(excess / np.sqrt(4 * n * (n - 1) * (d - 1) / (d * d * (d + 2))))
    return max(np.arcsinh(sum(scores) / np.sqrt(max(len(scores), 1))) - 1, 0)


def _spikes(fit: Fit, columns: Floats, smallest: int) -> Floats:
    """Tell how far the clusters, and the smallest one's step from its neighbour, are one column.

    Skewed noise leaves a clump at each column, and lost values leave one beside a cluster.
    """
    shapes, white = fit.mixture.shapes, unit_rows(columns @ fit.mixture.noise.whiten)
    neighbour = shapes[np.argsort(shapes @ shapes[smallest])[-2]]
    aside = _aside(np.vstack([shapes[smallest], white]), neighbour)
    cosines = np.r_[np.abs(shapes @ white.T).max(axis=1), np.abs(aside[1:] @ aside[0]).max()]
    spikes = np.clip((cosines - 0.72) / 0.23, 0, 1)
    return np.array([spikes[:-1].mean(), spikes[-1]])


def _aside(rows: Floats, shape: Floats) -> Floats:
    """Give the direction in which each row leaves the shape."""
    return unit_rows(rows - np.outer(rows @ shape, shape))
