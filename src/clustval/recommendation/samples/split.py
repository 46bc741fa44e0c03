"""Gene by gene, do the samples fall into two groups, or only vary by degrees, if at all?

Principal components blur a split that rests on few genes. Here each sample has one score, and
most genes ignore it. Approximate message passing (Lesieur, Krzakala and Zdeborova 2017) fits that
model, and its Bethe free energy is the log evidence over pure noise.
"""

from collections.abc import Callable

import numpy as np
from scipy.special import expit, rel_entr

from clustval.arrays import Floats

_FEWEST_SAMPLES, _SMALLEST_GROUP = 24, 8
_STARTS = np.array([[0.8, 0, 0, 0.6, 0.6], [0, 0.8, 0, 0.6, -0.6], [0, 0, 0.8, 0, 0]])
_STEPS = 14
_FAINT = 0.04  # of the genes' variance, beyond chance

# Scores' means, their summed variance, and their divergence from the prior; a column per start.
Posterior = tuple[Floats, Floats, Floats]


def split_evidence(rows: Floats, axes: Floats) -> float:
    """Give the log Bayes factor of two groups over the better of a gradient and pure noise.

    The fits start from the samples' places on their leading `axes`. The model holds only for a
    faint split, and skewed noise can set a few samples apart, so any other split gives 0.
    """
    if len(rows) < _FEWEST_SAMPLES:
        return 0.0
    values = _standardised(rows)
    if not values.size:
        return 0.0
    leading = axes[:, : len(_STARTS)]
    starts = leading / leading.std(axis=0) @ _STARTS[: leading.shape[1]]
    starts = starts[:, starts.any(axis=0)]
    graded, scores = _fit(values, starts, _graded)
    starts = np.column_stack([starts, 0.8 * np.sign(scores[:, graded.argmax()])])
    grouped, scores = _fit(values, starts, _TwoLevels(starts))
    best, n = scores[:, grouped.argmax()], len(values)
    explained = ((best @ values) ** 2).mean() / (best @ best + 1e-300) / (n - 1) - 1 / n
    if explained > _FAINT or min((best > 0).sum(), (best < 0).sum()) < _SMALLEST_GROUP:
        return 0.0
    return float(grouped.max() - max(graded.max(), 0))


def _standardised(rows: Floats) -> Floats:
    """Give every gene, and nearly every sample, the same spread, so that no poor array leads."""
    values = rows.clip(*np.sort(rows, axis=0)[[1, -2]])
    values = values[:, np.ptp(values, axis=0) > 1e-9]
    for _ in range(2):
        values = (values - values.mean(axis=0)) / values.std(axis=0)
        values /= np.sqrt((values**2).sum(axis=1, keepdims=True) + 0.01 * values.shape[1])
    return (values - values.mean(axis=0)) / values.std(axis=0, ddof=1)


def _fit(
    values: Floats, scores: Floats, infer: Callable[[Floats, Floats], Posterior]
) -> tuple[Floats, Floats]:
    """Give the evidence and the scores from each start. The genes' prior is learnt on the way."""
    n, d = values.shape
    effects, doubt = np.zeros((d, scores.shape[1])), np.zeros(scores.shape[1])
    share, variance = np.full(len(doubt), 0.1), np.full(len(doubt), 3 / n)
    for _ in range(_STEPS):
        # Each side's field leaves out the echo of its own last estimate.
        fields, precision = values.T @ scores - effects * doubt, (scores**2).sum(axis=0)
        shrink = variance / (1 + variance * precision)
        odds = (fields**2 * shrink + np.log(shrink / variance)) / 2 + np.log(share / (1 - share))
        follows, none_follows = expit(odds), d * np.log1p(-share)
        effects = follows * fields * shrink
        energy = (follows * shrink * (fields**2 * shrink + 1)).sum(axis=0)
        share = ((follows.sum(axis=0) + 1) / (d + 5)).clip(0.005, 0.6)
        variance = ((energy + 6 / n) / (follows.sum(axis=0) + 2)).clip(1 / n)
        known, projected = (effects**2).sum(axis=0), values @ effects
        scores, doubt, score_cost = infer(projected - scores * (energy - known), known)
        scores -= scores.mean(axis=0)
    effect_cost = (fields * effects - np.logaddexp(0, odds)).sum(axis=0)
    effect_cost -= precision * energy / 2 + none_follows
    fit = (projected * scores - scores**2 * energy / 2).sum(axis=0) - doubt * known / 2
    return fit - score_cost - effect_cost, scores


def _graded(fields: Floats, precision: Floats) -> Posterior:
    """Infer standard normal scores."""
    means, free = fields / (1 + precision), len(fields) - 1
    doubt = free / (1 + precision)
    return means, doubt, ((means**2).sum(axis=0) + doubt + free * (np.log1p(precision) - 1)) / 2


class _TwoLevels:
    """Infers scores of two levels, with mean 0 and variance 1, and learns the groups' sizes."""

    def __init__(self, starts: Floats) -> None:
        self._share = (starts > 0).mean(axis=0).clip(0.1, 0.9)

    def __call__(self, fields: Floats, precision: Floats) -> Posterior:
        n, share = len(fields), self._share
        high, low = np.sqrt((1 - share) / share), -np.sqrt(share / (1 - share))
        odds = (high - low) * (fields - precision * (high + low) / 2)
        upper = expit(odds + np.log(share / (1 - share)))
        self._share = ((upper.sum(axis=0) + 2) / (n + 4)).clip(3 / n, 1 - 3 / n)
        doubt = (high - low) ** 2 * (upper * (1 - upper)).sum(axis=0)
        cost = (rel_entr(upper, share) + rel_entr(1 - upper, 1 - share)).sum(axis=0)
        return low + (high - low) * upper, doubt, cost
