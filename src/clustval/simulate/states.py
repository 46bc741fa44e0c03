"""S1: clusters of genes that move between four expression states (Thalamuthu et al. 2006)."""

import numpy as np

from clustval.arrays import Floats, Labels

_BLOCKS = 4
_SHORTEST_BLOCK = 3


def simulate_states(
    rng: np.random.Generator, noise: float, *, k: int = 11, n_samples: int = 50
) -> tuple[Floats, Labels]:
    """Draw log-scale genes and their clusters; `noise` is the added standard deviation."""
    clusters = []
    for _ in range(k):
        size = 0
        while size == 0:
            size = 4 * int(rng.poisson(10))
        levels = np.repeat(rng.normal(6, 1, _BLOCKS), _block_lengths(rng, n_samples))
        clusters.append(rng.normal(rng.normal(levels, 1.0), 0.1, (size, n_samples)))
    X = np.vstack(clusters)
    labels = np.repeat(np.arange(k), [len(genes) for genes in clusters])
    return X + rng.normal(0, noise, X.shape), labels


def _block_lengths(rng: np.random.Generator, n_samples: int) -> Labels:
    """Draw uniformly among the splits that leave no block too short (stars and bars)."""
    slots = n_samples - _BLOCKS * _SHORTEST_BLOCK + _BLOCKS - 1
    bars = np.sort(rng.choice(slots, _BLOCKS - 1, replace=False))
    return np.diff([-1, *bars, slots]) - 1 + _SHORTEST_BLOCK
