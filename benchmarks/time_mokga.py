"""MOKGA's front beside the best of 100 scikit-learn k-means starts at each K"""

import os
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from measure import header, noisy_clusters, row
from sklearn.cluster import KMeans
from sklearn.datasets import load_digits

import clustval
from clustval.centroids import find_centroids, squared_residuals
from clustval.papers.design import EXPERIMENTS
from clustval.papers.real_data import prepare_real
from clustval.papers.tables import features
from clustval.pipeline.locations import ROOT
from clustval.pipeline.sources import read_sources
from clustval.simulate.states import simulate_states


def data_sets() -> Iterator[tuple[str, np.ndarray, int]]:
    if mirror := os.environ.get("DATA_MIRROR"):
        sources = read_sources(ROOT / "resources/real_data.tsv")
        for name in (*EXPERIMENTS, "cdc28"):
            X = features(prepare_real(name, Path(mirror, sources[name].file))).to_numpy()
            yield name, X, EXPERIMENTS[name].max_k if name in EXPERIMENTS else 15
    yield "digits", load_digits().data, 12
    yield "S1, noise 0.8", simulate_states(np.random.default_rng(21), 0.8)[0], 20
    yield "Gaussian, 5,000 x 20", noisy_clusters(5000, 20)[0], 12


def main() -> None:
    header(
        "data",
        "k-means, s",
        "refined: time ratio",
        "worst gap",
        "published: time ratio",
        "worst gap",
        "Ks off its front",
    )
    clustval.cluster(noisy_clusters(50, 5)[0], "mokga")
    for name, X, max_k in data_sets():
        X, ks, start = np.ascontiguousarray(X), range(2, max_k + 1), time.perf_counter()
        best = {k: KMeans(k, n_init=100, random_state=0).fit(X).inertia_ for k in ks}
        cells = [time.perf_counter() - start]
        for published in (False, True):
            start = time.perf_counter()
            front = clustval.cluster(X, "mokga", ks, published=published)
            cells.append((time.perf_counter() - start) / cells[0])
            gaps = [twcv(X, labels, k) / best[k] - 1 for k, labels in front.items()]
            cells.append(f"{max(gaps):+.2%}")
            assert published or not front.failures
        row(name, *cells, len(front.failures))


def twcv(X: np.ndarray, labels: np.ndarray, k: int) -> float:
    return squared_residuals(X, labels, find_centroids(X, labels, k)[0]).sum()
