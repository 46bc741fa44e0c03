"""Random blends of the tuning families' faults, over a wider range of sizes. For tuning only."""

import numpy as np
from numpy.random import Generator

from clustval.arrays import UNCLUSTERED, Floats, Labels, standardise_rows
from clustval.simulate.families.parts import autoregressive, distinct_shapes, smooth_curves
from clustval.simulate.families.samples import free_variation


def blend_genes(rng: Generator) -> tuple[Floats, Labels]:
    """Draw up to about 2,000 genes, with each fault present in about a third of the sets."""
    k, d = int(rng.integers(1, 13)), int(np.exp(rng.uniform(np.log(8), np.log(45))))
    smooth, sized, stretched, uneven, correlated, heavy, scattered = rng.random(7) < 0.35

    def draw(n: int) -> Floats:
        return smooth_curves(rng, n, d) if smooth else rng.standard_normal((n, d))

    typical = np.exp(rng.uniform(np.log(25), np.log(150)))
    sizes = 8 + (typical * rng.dirichlet(np.full(k, rng.choice([1, 10]))) * k).astype(int)
    classes = np.repeat(np.arange(k), sizes)
    n = len(classes)
    means = distinct_shapes(k, lambda: draw(1)[0])[classes]
    means *= rng.lognormal(0, 0.45 * sized, (n, 1))
    noise = autoregressive(rng, n, d, correlated * rng.uniform(0.3, 0.8))
    for _ in range(stretched * rng.integers(1, 4)):
        noise += rng.standard_normal((n, 1)) * draw(k)[classes] * rng.uniform(0.1, 0.4)
    noise *= rng.lognormal(0, 0.3 * uneven, (k, 1))[classes]
    if heavy:
        noise /= np.sqrt(rng.chisquare(4, (n, rng.choice([1, d]))) / 4)
    spread = rng.uniform(0.05, 0.27) * np.sqrt(d) / noise.std()
    strays = rng.normal(standardise_rows(draw(n)), spread)[: int(scattered * n * rng.random())]
    X = np.vstack([means + spread * noise, strays])
    return X, np.r_[classes, np.full(len(strays), UNCLUSTERED)]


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
    classes = np.repeat(np.arange(k), rng.integers(5, 20 + 60 // k, k))
    noise = free_variation(rng, len(classes), float(rng.choice([0, 0, 0.5, 1])))
    n, d = noise.shape
    heavy, graded = rng.random(2) < 0.25
    if heavy:
        noise /= np.sqrt(rng.chisquare(4, (n, d)) / 2)
    for _ in range(graded * rng.integers(1, 3)):
        noise += rng.beta(1, rng.choice([1, 3]), (n, 1)) * rng.normal(0, 0.7, d)
    informative = rng.random((rng.choice([1, k]), d)) < 0.05
    shifts = rng.standard_normal((k, d)) * informative * rng.uniform(0.7, 1.3, (k, 1))
    if rng.random() < 0.25:
        shifts += shifts[rng.permutation(k)][np.arange(k) // 2]
    return shifts[classes] * rng.uniform(0.7, 2) + noise, classes
