"""What a mixture's shapes and weights cost in log evidence: their Occam factors."""

import numpy as np
from scipy.special import gammaln, ive, xlogy

from clustval.arrays import Floats

_SMALLEST_CLUSTER = 5
_COST_PER_MISSING_MEMBER = 4


def shape_cost(shapes: Floats, resultants: Floats) -> float:
    """Integrate each shape over the sphere: a von Mises-Fisher normalising constant.

    Shapes that lie in the span of the others, as phases of one cycle do, pay only for their place
    in that span and for the fit that this loses. A span of one axis earns nothing, since two
    opposite clusters would then be as cheap as one factor of the noise.
    """
    k, dimensions = shapes.shape
    order, r = dimensions / 2 - 1, np.maximum(resultants, 1)
    costs = -(gammaln(order + 1) + order * np.log(2 / r) + np.log(ive(order, r)))
    ranks = np.arange(2, min(k - 1, dimensions))
    if not ranks.size:
        return costs.sum()
    spread = np.linalg.svd(shapes * np.sqrt(r)[:, None], compute_uv=False)
    lost = np.cumsum(spread[::-1] ** 2 / 2)[::-1][ranks]
    placing = ranks / 2 * (1 + np.log1p(r.mean() / ranks))
    saved = (k - ranks) * (np.median(costs) - placing) - lost
    return costs.sum() - max(saved.max(), 0)


def size_cost(sizes: Floats, strays: float) -> float:
    """Integrate the weights over a flat prior, count the K! labellings, and deter tiny clusters."""
    counts, k = np.append(sizes, strays), len(sizes)
    n = counts.sum()
    integral = (gammaln(counts + 1) - xlogy(counts, counts / n)).sum() - gammaln(n + k + 1)
    missing = np.maximum(min(_SMALLEST_CLUSTER, n / 12) - sizes, 0).sum()
    return _COST_PER_MISSING_MEMBER * missing - integral - 2 * gammaln(k + 1)
