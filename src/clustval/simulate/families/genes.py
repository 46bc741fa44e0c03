"""Families whose objects are genes. Each function takes a random stream, the noise and K."""

import numpy as np
from numpy.random import Generator

from clustval.arrays import UNCLUSTERED, Floats, standardise_rows
from clustval.simulate.cycles import simulate_cycles
from clustval.simulate.families.parts import (
    Drawn,
    autoregressive,
    classes_of,
    distinct_shapes,
    logged_counts,
    random_shapes,
    smooth_curves,
    width,
)
from clustval.simulate.states import simulate_states


def states(rng: Generator, noise: float, k: int) -> Drawn:
    """S1, with 30 samples."""
    return simulate_states(rng, noise, k=k, n_samples=30)


def cycles(rng: Generator, noise: float, k: int) -> Drawn:
    """S2, with 50 genes a cluster."""
    return simulate_cycles(rng, noise, k=k, size=50)


def time_courses(rng: Generator, noise: float, k: int) -> Drawn:
    """Smooth curves, with a baseline and an amplitude for each gene."""
    d, classes = width(rng), classes_of(rng, k)
    shapes = distinct_shapes(k, lambda: smooth_curves(rng, 1, d)[0])
    baseline = rng.normal(8, 2, (len(classes), 1))
    amplitude = rng.lognormal(0, 0.4, baseline.shape)
    return rng.normal(baseline + amplitude * shapes[classes], noise), classes


def unequal_sizes(rng: Generator, noise: float, k: int) -> Drawn:
    """Sizes that fall geometrically from 160 genes to 8."""
    classes = np.repeat(np.arange(k), np.geomspace(160, 8, k).round().astype(int))
    return rng.normal(random_shapes(rng, k)[classes], noise), classes


def unequal_spread(rng: Generator, noise: float, k: int) -> Drawn:
    """Each cluster has its own spread, and is stretched along a direction of its own."""
    classes, shapes = classes_of(rng, k), random_shapes(rng, k)
    stretch = rng.standard_normal(shapes.shape) * rng.uniform(0, 0.6, (k, 1))
    scatter = rng.normal(rng.standard_normal((len(classes), 1)) * stretch[classes])
    return shapes[classes] + noise * rng.uniform(0.5, 1.4, (k, 1))[classes] * scatter, classes


def heavy_tails(rng: Generator, noise: float, k: int) -> Drawn:
    """Student's t noise, with three degrees of freedom, on every value."""
    classes = classes_of(rng, k)
    means = random_shapes(rng, k)[classes]
    return means + noise * rng.standard_t(3, means.shape), classes


def scattered(rng: Generator, noise: float, k: int) -> Drawn:
    """A fifth to a half of the genes have a profile of their own, smooth in half the sets."""
    d, classes, smooth = width(rng), classes_of(rng, k, 15, 40), rng.random() < 0.5

    def draw(n: int) -> Floats:
        return smooth_curves(rng, n, d) if smooth else rng.standard_normal((n, d))

    strays = standardise_rows(draw(int(len(classes) * rng.uniform(0.25, 1))))
    means = np.vstack([distinct_shapes(k, lambda: draw(1)[0])[classes], strays])
    return rng.normal(means, noise), np.r_[classes, np.full(len(strays), UNCLUSTERED)]


def counts(rng: Generator, noise: float, k: int) -> Drawn:
    """Logged negative-binomial counts, from weakly to strongly expressed genes."""
    classes = classes_of(rng, k)
    depth = rng.uniform(1.5, 7, (len(classes), 1))
    return logged_counts(rng, depth + 0.7 * random_shapes(rng, k)[classes], noise), classes


def nested(rng: Generator, noise: float, k: int) -> Drawn:
    """Clusters in groups of about three, within which profiles correlate by about 0.8."""
    classes, groups = classes_of(rng, k), -(-k // 3)
    shapes = rng.normal(random_shapes(rng, groups)[np.arange(k) % groups], 0.5)
    return rng.normal(shapes[classes], noise), classes


def correlated(rng: Generator, noise: float, k: int) -> Drawn:
    """Autoregressive noise, and in half the sets a batch that affects each gene differently."""
    classes = classes_of(rng, k)
    means = random_shapes(rng, k)[classes]
    n, d = means.shape
    batch = rng.integers(2) * rng.normal(0, 0.6, (n, 1)) * rng.choice([-1, 1], d)
    return means + noise * (autoregressive(rng, n, d, rng.uniform(0.4, 0.85)) + batch), classes


def pulses(rng: Generator, noise: float, k: int) -> Drawn:
    """Transient rises and falls, which each gene starts a little early or late."""
    classes, time = classes_of(rng, k), np.linspace(0, 1, width(rng))
    peak = np.linspace(0.1, 0.9, k)[classes] + rng.normal(0, 0.015, len(classes))
    height = rng.choice([-3, 3], k)[classes] * rng.uniform(0.7, 1.3, len(classes))
    means = height[:, None] * np.exp(-0.5 * ((time - peak[:, None]) / 0.09) ** 2)
    return rng.normal(means, noise), classes


def modules(rng: Generator, noise: float, k: int) -> Drawn:
    """Genes follow their module's profile from closely to barely; a fifth follow none."""
    classes = classes_of(rng, k, 20, 50)
    means = random_shapes(rng, k)[classes] * rng.uniform(0.5, 2, (len(classes), 1))
    idle = len(classes) // 4
    means = np.vstack([means, np.zeros((idle, means.shape[1]))])
    return rng.normal(means, noise), np.r_[classes, np.full(idle, UNCLUSTERED)]


def designs(rng: Generator, noise: float, k: int) -> Drawn:
    """Up, down or unchanged in six conditions, in triplicate, on arrays of uneven quality."""
    classes = classes_of(rng, k)
    shapes = distinct_shapes(k, lambda: rng.permutation([1.0, 0, *rng.integers(-1, 2, 4)]))
    responses = rng.normal(shapes[classes], 0.3 * noise)
    return rng.normal(np.repeat(responses, 3, axis=1), noise * rng.lognormal(0, 0.3, 18)), classes


def dropouts(rng: Generator, noise: float, k: int) -> Drawn:
    """Skewed noise, a detection floor, and one value in 25 lost to that floor."""
    classes = classes_of(rng, k)
    means = random_shapes(rng, k)[classes] + rng.uniform(1, 3, (len(classes), 1))
    X = np.maximum(means + noise * (rng.exponential(1, means.shape) - 1), 0)
    return X * (rng.random(X.shape) > 0.04), classes
