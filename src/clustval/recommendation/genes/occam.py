"""What a mixture's shapes and weights cost in log evidence: their Occam factors."""

import numpy as np
from scipy.special import gammaln, ive, xlogy

from clustval.arrays import Floats

_SMALLEST_CLUSTER = 5
_COST_PER_MISSING_MEMBER = 4
_LEAST_GAP = 2.5  # between two true clusters, in standard deviations of the noise
_COST_OF_KIN = 2.5  # for choosing how close


def shape_cost(shapes: Floats, resultants: Floats, sizes: Floats) -> float:
    """Integrate each shape over the sphere: a von Mises-Fisher normalising constant.

    Shapes that lie in the others' span, or close to another, are less of a coincidence.
    """
    order, r = shapes.shape[1] / 2 - 1, np.maximum(resultants, 1)
    costs = -(gammaln(order + 1) + order * np.log(2 / r) + np.log(ive(order, r)))
    return costs.sum() - max(_saved_by_span(shapes, r, costs), _saved_by_kin(shapes, r, sizes))


def _saved_by_span(shapes: Floats, r: Floats, costs: Floats) -> float:
    """Charge shapes such as the phases of one cycle for their place in a span, and the fit lost.

    A span of one axis earns nothing, since two opposite clusters would then be as cheap as one
    factor of the noise.
    """
    k, dimensions = shapes.shape
    ranks = np.arange(2, min(k - 1, dimensions))
    if not ranks.size:
        return 0
    spread = np.linalg.svd(shapes * np.sqrt(r)[:, None], compute_uv=False)
    lost = np.cumsum(spread[::-1] ** 2 / 2)[::-1][ranks]
    placing = ranks / 2 * (1 + np.log1p(r.mean() / ranks))
    # The cheapest are refunded, lest a tiny cluster earn what a large one costs.
    return (np.sort(costs).cumsum()[k - ranks - 1] - (k - ranks) * placing - lost).max()


def _saved_by_kin(shapes: Floats, r: Floats, sizes: Floats) -> float:
    """Let each shape be a variation on the nearest of those that are known more surely."""
    (k, dimensions), order = shapes.shape, np.argsort(-r)
    shapes, r, sizes = shapes[order], r[order], sizes[order]
    cosines = np.tril(shapes @ shapes.T, -1)[1:]
    kin, squares = cosines.argmax(axis=1), 1 - cosines.max(axis=1) ** 2
    least = dimensions * (1 / r[1:] + 1 / r[kin]) + _LEAST_GAP**2 * sizes[1:] / r[1:]
    expected = np.clip(least, squares + 1e-9, 1)
    saved = (dimensions - 1) / 2 * (1 - squares / expected - np.log(expected))
    return (saved - np.log(np.arange(1, k)) - _COST_OF_KIN).clip(0).sum()


def size_cost(sizes: Floats, strays: float) -> float:
    """Integrate the weights over a flat prior, count the K! labellings, and deter tiny clusters."""
    counts, k = np.append(sizes, strays), len(sizes)
    n = counts.sum()
    integral = (gammaln(counts + 1) - xlogy(counts, counts / n)).sum() - gammaln(n + k + 1)
    missing = np.maximum(min(_SMALLEST_CLUSTER, n / 12) - sizes, 0).sum()
    return _COST_PER_MISSING_MEMBER * missing - integral - 2 * gammaln(k + 1)
