"""Random blends of the tuning families' faults, over a wider range of sizes. For tuning only."""

import numpy as np
from numpy.random import Generator

from clustval.arrays import UNCLUSTERED, Floats, Labels, standardise_rows
from clustval.simulate.families.parts import autoregressive, distinct_shapes, smooth_curves
from clustval.simulate.families.samples import free_variation


def blend_genes(rng: Generator) -> tuple[Floats, Labels]:
    """Draw up to about 2,000 genes, with each fault present in about a quarter of the sets."""
    k, d = max(1, int(rng.integers(0, 13))), int(np.exp(rng.uniform(np.log(7), np.log(50))))
    smooth, nested, sized, stretched, uneven, scattered, idle = rng.random(7) < 0.25

    def draw(n: int) -> Floats:
        return smooth_curves(rng, n, d) if smooth else rng.standard_normal((n, d))

    typical = np.exp(rng.uniform(np.log(20), np.log(130))) * (4 if k == 1 else 1)
    sizes = 8 + (typical * rng.dirichlet(np.full(k, rng.choice([1, 10, 100]))) * k).astype(int)
    classes = np.repeat(np.arange(k), sizes)
    n, groups = len(classes), nested * rng.uniform(1, 2) * draw(2 + k // 4)
    means = distinct_shapes(k, lambda: rng.choice(groups) + draw(1)[0])[classes]
    means *= rng.lognormal(0, 0.45 * sized, (n, 1)) * (k > 1 or rng.random() < 0.3)
    noise = _blend_noise(rng, 2 * n, d)
    for _ in range(stretched * rng.integers(1, 4)):
        noise[:n] += rng.standard_normal((n, 1)) * draw(k)[classes] * rng.uniform(0.1, 0.5)
    noise[:n] *= rng.lognormal(0, 0.3 * uneven, (k, 1))[classes]
    spread = rng.uniform(0.05, 0.3 - 0.1 * (nested or smooth)) * np.sqrt(d) / noise.std()
    strays = standardise_rows(draw(n)) * (rng.random((n, 1)) < scattered / (1 + idle))
    strays = strays[: int((k > 1 and (scattered or idle)) * n * rng.random())]
    X = np.vstack([means, strays]) + spread * noise[: n + len(strays)]
    return X, np.r_[classes, np.full(len(strays), UNCLUSTERED)]


def _blend_noise(rng: Generator, n: int, d: int) -> Floats:
    correlated, factored, heavy, skewed, spotted, patchy = rng.random(6) < 0.18
    noise = autoregressive(rng, n, d, correlated * rng.uniform(0.3, 0.85))
    if skewed:
        noise = rng.choice([-1, 1]) * (np.exp(rng.uniform(0.2, 0.6) * noise) - 1)
        noise = (noise - noise.mean()) / noise.std()
    if heavy:
        freedom = rng.uniform(3, 6)
        noise /= np.sqrt(rng.chisquare(freedom, (n, rng.choice([1, d]))) / freedom)
    if factored:
        noise += rng.standard_normal((n, 2)) @ rng.normal(0, rng.uniform(0, 0.8, (2, 1)), (2, d))
    if spotted:
        spots = rng.normal(rng.choice([-6, 0, 6]), 4, (n, d))
        noise += spots * (rng.random((n, d)) < rng.uniform(0.005, 0.04))
    return noise * rng.lognormal(0, 0.3 * patchy, d)


def blend_spikes(rng: Generator) -> tuple[Floats, Labels]:
    """Draw very skewed noise; in half the sets, each cluster is a marker of one column."""
    d, sign = int(rng.integers(5, 20)), rng.choice([-1, 1])
    k = int(rng.choice([1, rng.integers(2, min(d, 12) + 1)]))
    classes = rng.integers(k, size=int(rng.integers(200, 1500)))
    noise = rng.gamma(rng.uniform(0.7, 4), size=(len(classes), d))
    noise = sign * (np.log(noise) if rng.random() < 0.4 else noise)
    return (k > 1) * rng.uniform(4, 10) * np.eye(d)[classes] + noise / noise.std(), classes


def blend_gradients(rng: Generator) -> tuple[Floats, Labels]:
    """Draw a few large groups, within which profiles change by degrees along curved paths."""
    k, d = int(rng.integers(2, 7)), int(rng.integers(10, 30))
    classes = np.repeat(np.arange(k), np.exp(rng.uniform(np.log(60), np.log(600), k)).astype(int))
    means = distinct_shapes(k, lambda: rng.standard_normal(d))[classes]
    for _ in range(rng.integers(1, 4)):
        place = rng.beta(rng.choice([1, 2]), rng.choice([1, 3]), (len(classes), 1)) * 2 - 1
        along, bend = rng.standard_normal((2, k, d))[:, classes] * rng.uniform(0.1, 0.45)
        means += place * along + place**2 * bend
    means *= rng.lognormal(0, 0.3, (len(classes), 1))
    return rng.normal(means, rng.uniform(0.04, 0.16) * np.sqrt(d)), classes


def blend_samples(rng: Generator) -> tuple[Floats, Labels]:
    """Draw unequal classes, which may nest, amid programmes, gradients or heavy tails."""
    k = max(1, int(rng.integers(-1, 9)))
    largest = rng.choice([12, 20, 40]) + 60 // k
    classes = np.repeat(np.arange(k), rng.integers(rng.choice([4, largest // 2]), largest, k))
    noise = free_variation(rng, len(classes), float(rng.choice([0, 0, 0, 0.5, 1])))
    noise = noise[:, : rng.choice([100, 300, 1000, 1000])]
    n, d = noise.shape
    heavy, skewed, graded, nested, graded_members = rng.random(5) < 0.2
    if heavy:
        noise /= np.sqrt(rng.chisquare(4, (n, d)) / 2)
    if skewed:
        noise = np.exp(0.4 * noise.clip(-5, 5)) / 0.45
    for _ in range(graded * rng.integers(1, 3)):
        noise += rng.beta(rng.choice([1, 2]), rng.choice([1, 2, 4]), (n, 1)) * rng.normal(0, 0.9, d)
    share = rng.choice([0.02, 0.05, 0.2])
    informative = rng.random((rng.choice([1, k]), d)) < max(share, 8 / d)
    shifts = rng.standard_normal((k, d)) * informative * rng.uniform(0.7, 1.3, (k, 1))
    if nested:
        shifts += shifts[rng.permutation(k)][np.arange(k) // 2]
    shifts *= rng.uniform(0.9, 2.2) * (d * 2.5) ** 0.25 / np.sqrt(informative.sum(axis=1).mean())
    means = shifts[classes] * rng.lognormal(0, 0.2 * graded_members * (k > 1), (n, 1))
    return means + noise * rng.lognormal(0, rng.uniform(0, 0.35), d), classes


def blend_tables(rng: Generator) -> tuple[Floats, Labels]:
    """Draw samples with few features, as in a panel of marker genes."""
    k, d = max(1, int(rng.integers(-1, 9))), int(np.exp(rng.uniform(np.log(2), np.log(50))))
    classes = np.repeat(np.arange(k), rng.integers(8, rng.choice([25, 80]) + 100 // k, k))
    centres = rng.standard_normal((k, d))
    gaps = np.linalg.norm(centres[:, None] - centres, axis=2) + 5 * np.eye(k)
    spreads = rng.lognormal(0, rng.choice([0, 0.25]), (k, 1))[classes]
    noise = spreads * _blend_noise(rng, len(classes), d)
    return centres[classes] * rng.uniform(3.5, 9) / gaps.min() + noise / noise.std(), classes


def blend_replicates(rng: Generator) -> tuple[Floats, Labels]:
    """Draw a small experiment: a few conditions, each done two to five times."""
    k = max(1, int(rng.integers(-1, 7)))
    classes = np.repeat(np.arange(k), rng.integers(2, 6) if k > 1 else rng.integers(4, 20))
    noise = free_variation(rng, len(classes), float(rng.choice([0, 0.5, 1])))
    changed = rng.random((k, noise.shape[1])) < rng.uniform(0.05, 0.3)
    return (rng.normal(0, rng.uniform(1, 3), changed.shape) * changed)[classes] + noise, classes
