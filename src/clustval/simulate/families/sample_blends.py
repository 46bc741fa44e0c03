"""Random blends of the faults that sets of samples have. For tuning only."""

import numpy as np
from numpy.random import Generator

from clustval.arrays import Floats, Labels, unit_rows
from clustval.simulate.families.gene_blends import blend_noise
from clustval.simulate.families.samples import free_variation


def blend_samples(rng: Generator) -> tuple[Floats, Labels]:
    """Draw unequal classes, which may nest, amid programmes, gradients or heavy tails."""
    k = max(1, int(rng.integers(-1, 9)))
    largest = rng.choice([12, 20, 40]) + 60 // k
    classes = np.repeat(np.arange(k), rng.integers(rng.choice([4, largest // 2]), largest, k))
    noise = free_variation(rng, len(classes), float(rng.choice([0, 0, 0, 0.5, 1])))
    noise = noise[:, : rng.choice([100, 300, 1000, 1000])]
    n, d = noise.shape
    heavy, skewed, graded, nested, graded_members, crowded = rng.random(6) < 0.2
    if heavy:
        noise /= np.sqrt(rng.chisquare(4, (n, d)) / 2)
    if skewed:
        noise = np.exp(0.4 * noise.clip(-5, 5)) / 0.45
    for _ in range(graded * rng.integers(1, 3)):
        noise += np.outer(_gradient(rng, n), rng.normal(0, rng.uniform(0.1, 0.5), d))
    for rank in range(1, 1 + crowded * rng.integers(5, 30)):
        loadings = rng.normal(0, 0.5 / np.sqrt(rank), d) * (rng.random(d) < rng.uniform(0.1, 0.6))
        noise += np.outer(rng.standard_normal(n), loadings)
    share = rng.choice([0.02, 0.05, 0.2, 0.6])
    informative = rng.random((rng.choice([1, k]), d)) < max(share, 8 / d)
    informative[:, 0] = True
    shifts = rng.standard_normal((k, d)) * informative * rng.uniform(0.7, 1.3, (k, 1))
    if nested:
        shifts += shifts[rng.permutation(k)][np.arange(k) // 2]
    shifts *= rng.uniform(0.9, 2.2) * (d * 2.5) ** 0.25 / np.sqrt(informative.sum(axis=1).mean())
    shifts = _in_order(rng, shifts) * rng.choice([1, 1, 1, 3])
    means = shifts[classes] * rng.lognormal(0, 0.15 * graded_members * (k > 1), (n, 1))
    return means + noise * rng.lognormal(0, rng.uniform(0, 0.35), d), classes


def blend_tables(rng: Generator) -> tuple[Floats, Labels]:
    """Draw samples with few features, as in a panel of marker genes."""
    k, d = max(1, int(rng.integers(-3, 9))), int(np.exp(rng.uniform(np.log(2), np.log(50))))
    classes = np.repeat(np.arange(k), rng.integers(8, rng.choice([25, 80]) + 100 // k, k))
    centres = _in_order(rng, rng.standard_normal((k, d)))
    gaps = np.linalg.norm(centres[:, None] - centres, axis=2) + 5 * np.eye(k)
    spreads = rng.lognormal(0, rng.choice([0, 0.25]), (k, 1))[classes]
    noise = spreads * blend_noise(rng, len(classes), d)
    if rng.random() < 0.3:
        noise = spreads * _gradient(rng, noise.size).reshape(noise.shape)
    return centres[classes] * rng.uniform(3.5, 12) / gaps.min() + noise / noise.std(), classes


def blend_replicates(rng: Generator) -> tuple[Floats, Labels]:
    """Draw a small experiment: a few conditions, each done two to five times."""
    k = max(1, int(rng.integers(-1, 7)))
    classes = np.repeat(np.arange(k), rng.integers(2, 6) if k > 1 else rng.integers(4, 20))
    noise = free_variation(rng, len(classes), float(rng.choice([0, 0.5, 1])))
    changed = rng.random((k, noise.shape[1])) < rng.uniform(0.05, 0.3)
    shifts = _in_order(rng, rng.normal(0, rng.uniform(1, 3), changed.shape) * changed)
    return shifts[classes] + noise, classes


def blend_stages(rng: Generator) -> tuple[Floats, Labels]:
    """Draw many classes that are clearly apart, yet lie on a line or in a plane."""
    k, rank = int(rng.integers(3, 11)), int(rng.integers(1, 3))
    classes = np.repeat(np.arange(k), rng.integers(6, rng.choice([12, 25]), k))
    noise = free_variation(rng, len(classes), float(rng.choice([0, 0, 0.5])))
    noise = noise[:, : rng.choice([200, 500, 1000])]
    places = np.column_stack([np.cumsum(rng.uniform(1, 1.5, k)), rng.normal(0, 1.5, k)])[:, :rank]
    axes = unit_rows(rng.standard_normal((rank, noise.shape[1])))
    return rng.uniform(6, 18) * (places @ axes)[classes] + noise, classes


def _gradient(rng: Generator, n: int) -> Floats:
    """Draw a standardised amount with one mode: flat, skewed or long-tailed."""
    amounts = rng.beta(rng.choice([1, 2]), rng.choice([1, 2, 4, 30]), n)
    amounts = rng.lognormal(0, rng.uniform(0.3, 0.8), n) if rng.random() < 0.25 else amounts
    return (amounts - amounts.mean()) / amounts.std()


def _in_order(rng: Generator, centres: Floats) -> Floats:
    """In one set of six, put the centres along a line, as doses or stages are."""
    if rng.random() > 1 / 6:
        return centres
    return np.outer(np.cumsum(rng.uniform(1, 2, len(centres))), centres[0])
