"""Gaussian mixtures by R's mclust, with the ten models and the start of its version 4."""

from pathlib import Path

import numpy as np

from clustval.arrays import Labels
from clustval.geometry import Geometry
from clustval.rbridge import call_r, require_r
from clustval.seeds import rng_for

DIAGONAL_MODELS = ["EII", "VII", "EEI", "VEI", "EVI", "VVI"]
FULL_MODELS = ["EEE", "EEV", "VEV", "VVV"]
_START_OBJECTS = 2000  # mclust's own limit on its hierarchical start
_PROBE_STEPS = 3
_MARGIN = 1000  # BIC units per 500 objects


def mclust(
    geometry: Geometry, ks: list[int], seed: int, *, exhaustive: bool = False
) -> dict[int, Labels]:
    """Give the partition of the best model by BIC at each K that some model fits.

    Unless `exhaustive`, a full-covariance model is finished only if a few EM steps bring it near
    the best so far.
    """
    require_r()
    n, p = geometry.n, geometry.p
    # mclust finds no fit, or a degenerate one, on data without full rank.
    reduced = geometry.principal_scores
    X = geometry.points if reduced.shape[1] == p else reduced
    wide = p >= n
    models = ["E", "V"] if X.shape[1] == 1 else DIAGONAL_MODELS + ([] if wide else FULL_MODELS)

    rows = np.arange(n)
    if n > _START_OBJECTS:
        by_rank = geometry.euclidean.squared_radii.argsort()
        rows = by_rank[rng_for("mclust", seed).choice(n, _START_OBJECTS, replace=False)]
    # Identical objects start in one group, as in mclust.
    seen: dict[bytes, int] = {}
    groups = [seen.setdefault(row.tobytes(), len(seen) + 1) for row in geometry.points[rows] + 0.0]

    partitions = {1: np.zeros(n, np.int64)} if 1 in ks else {}
    possible = [k for k in ks if 1 < k <= len(seen)]
    if possible:
        labels = call_r(
            Path(__file__).with_suffix(".R").read_text(),
            X,
            possible,
            "EII" if wide else "VVV",
            rows + 1,
            groups,
            models,
            [""] if exhaustive else FULL_MODELS,
            _MARGIN * max(1, n / 500),
            _PROBE_STEPS,
            purpose="mclust",
        )
        columns = np.array(labels, np.int64).reshape((n, -1), order="F").T
        partitions |= {k: found for k, found in zip(possible, columns, strict=True) if found.any()}
    return partitions
