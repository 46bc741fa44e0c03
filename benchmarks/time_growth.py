"""Each feature at the usual size and at ten times it (24 features, K = 2 to 10)"""

from collections.abc import Callable
from functools import partial

import numpy as np
from measure import best_time, header, noisy_clusters, row

import clustval
from clustval.algorithms import ALGORITHMS


def features(n: int) -> dict[str, Callable[[], object]]:
    X = noisy_clusters(n, 24)[0]
    sweep, votes = clustval.cluster(X), np.random.default_rng(0).integers(20, size=(5, n))
    return {name: partial(clustval.cluster, X, name) for name in ALGORITHMS} | {
        "all indices": partial(clustval.score, X, sweep),
        "FOM with K-means": partial(clustval.adjusted_fom, X),
        "Bi-CoPaM": partial(clustval.bicopam, votes, 0.6),
    }


def main() -> None:
    header("work", "N = 500, ms", "N = 5,000, ms", "growth")
    usual, large = features(500), features(5000)
    for name, work in usual.items():
        work()
        small, big = best_time(work, 0.3), best_time(large[name], 0.3)
        row(name, 1e3 * small, 1e3 * big, big / small)
